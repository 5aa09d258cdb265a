package pegbar.model.atlas;

import pegbar.model.geom.Rect;

/** Very small frames count as pixel art when their pixels are not known, and no file says whether to smooth them. */
public final class SmallFrames {
    private static final int LONGEST_SIDE = 64;

    private SmallFrames() {}

    /** Whether all the frames of an atlas are very small. */
    public static boolean areAllOf(Atlas atlas) {
        return !atlas.frames().isEmpty()
                && !atlas.isComposed()
                && atlas.frames().stream().map(Frame::rect).allMatch(SmallFrames::isSmall);
    }

    /** Whether a frame that is stored in this rectangle is very small. */
    public static boolean isSmall(Rect stored) {
        return Math.max(stored.width(), stored.height()) <= LONGEST_SIDE;
    }
}
