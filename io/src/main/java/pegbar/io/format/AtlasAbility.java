package pegbar.io.format;

/** What an atlas file can hold, besides names and rectangles. */
public enum AtlasAbility {
    /** It can be changed at all. */
    EDITS,
    TRIM,
    TURNS,
    PIVOTS,
    DURATIONS,
    /** Several pages in one file. */
    PAGES,
    /** Frames of no area. */
    BLANKS
}
