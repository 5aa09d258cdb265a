package pegbar.io.format;

/** What is true of every file of a format, or of the games that read it. {@link AtlasAbility} is about one file. */
public enum FormatTrait {
    /** Its games find frames by the start of their names, and load the image with the atlas's name, as Flixel does. */
    FRAMES_BY_PREFIX,
    /** Its frames are composed of parts, and are not rectangles of an image. */
    COMPOSED_FRAMES,
    /** The file holds its own pixels. */
    OWN_IMAGE,
    /** Frames of no area are kept when an atlas is packed to it. */
    BLANK_FRAMES,
    /** It cannot say where a trimmed frame lies in its box, so frames are packed whole. */
    NO_TRIM,
    /** Its games place a frame by the frame's pivot. */
    USES_PIVOTS,
    /** It holds pivots, but its games ignore them. */
    IGNORES_PIVOTS,
    /** It holds slices, and the user data of tags. */
    SLICES,
    /** Its games centre every frame, so all frames must share one box. */
    ONE_BOX,
    /** It holds the borders of nine-patch images, as the extra fields {@code split} and {@code pad} of a frame. */
    NINE_PATCHES,
    /** A file holds a list of characters. */
    SEVERAL_CHARACTERS,
    /** Its clips are blocks of cells in a grid sheet. */
    GRID_CLIPS,
    /** A character can be made of layers. */
    LAYERS,
    /** It can hold the clips that are suggested for an atlas with {@link #FRAMES_BY_PREFIX}. */
    SUGGESTED_PREFIX_CLIPS,
    /** It can hold the clips that are suggested for any other atlas, over a sheet of any format. */
    SUGGESTED_TAG_CLIPS,
    /** A character names its atlases by their paths from its own file. */
    RELATIVE_SHEET_PATHS,
    /** A character that names no sheet uses the sheet that has the name of its file. */
    SHEET_NAMED_AFTER_FILE,
    /** Its game loads only the first image of an atlas with {@link #COMPOSED_FRAMES}. */
    ONE_SPRITE_MAP,
    /** A character finds its images by ids that move with them, so moving an image never loses it. */
    IMAGES_BY_ID,
    /** A character finds a nearby atlas by the names of its frames, unless another file gives the atlas's path. */
    ATLASES_BY_FRAME_NAMES
}
