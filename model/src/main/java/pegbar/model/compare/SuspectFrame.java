package pegbar.model.compare;

import pegbar.model.geom.Vec2;

/**
 * A frame that may be wrong.
 *
 * @param frame its position in its clip
 * @param point where to look, on the stage
 */
public record SuspectFrame(Kind kind, int frame, Vec2 point, String message) {
    /** What seems to be wrong, with its problem code and its remedy. */
    public enum Kind {
        JUMP("frame-jumps", "check its trim values or its offset"),
        SEAM("loop-seam", "bring the last frame nearer to the first"),
        BLANK("blank-frame", "export it again, or leave it out"),
        CUT("art-cut", "make its rectangle or its canvas larger"),
        STRAY("stray-pixels", "erase them"),
        BLEED("neighbour-bleeds", "make its rectangle smaller, or pack the sheet again");

        private final String code;
        private final String remedy;

        Kind(String code, String remedy) {
            this.code = code;
            this.remedy = remedy;
        }

        public String code() {
            return code;
        }

        public String remedy() {
            return remedy;
        }
    }
}
