package pegbar.model.image;

/** How a frame's pixels are rotated in its page. */
public enum Turn {
    NONE,
    /** A quarter turn, as in Sparrow and TexturePacker. */
    CLOCKWISE,
    /** A quarter turn, as in libGDX. */
    ANTICLOCKWISE
}
