package pegbar.model.compare;

import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Vec2;

/**
 * A frame that may be wrong.
 *
 * @param frame the frame's position in its clip
 * @param point where to look, in world coordinates
 */
public record SuspectFrame(Kind kind, int frame, Vec2 point, String message) {
    /** What seems to be wrong, with its problem code and its remedy. */
    public enum Kind {
        JUMP(ProblemCode.FRAME_JUMPS, "check its trim values or its offset"),
        SEAM(ProblemCode.LOOP_SEAM, "bring the last frame nearer to the first"),
        BLANK(ProblemCode.BLANK_FRAME, "export it again, or leave it out"),
        CUT(ProblemCode.ART_CUT, "make its rectangle or its canvas larger"),
        STRAY(ProblemCode.STRAY_PIXELS, "erase them"),
        BLEED(ProblemCode.NEIGHBOUR_BLEEDS, "make its rectangle smaller, or pack the sheet again");

        private final ProblemCode code;
        private final String remedy;

        Kind(ProblemCode code, String remedy) {
            this.code = code;
            this.remedy = remedy;
        }

        public ProblemCode code() {
            return code;
        }

        public String remedy() {
            return remedy;
        }
    }
}
