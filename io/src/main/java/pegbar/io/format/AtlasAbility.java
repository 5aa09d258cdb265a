package pegbar.io.format;

/** What an atlas file can hold, besides names and rectangles. */
public enum AtlasAbility {
    /** Pegbar can edit and save the file. */
    EDITS,
    TRIM,
    TURNS,
    PIVOTS,
    DURATIONS,
    /** The file can describe several pages. */
    PAGES,
    /** Frames of no area. */
    BLANKS
}
