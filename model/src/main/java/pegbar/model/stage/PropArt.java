package pegbar.model.stage;

import java.util.List;
import pegbar.model.geom.Vec2;

/** What a prop shows. Images are named by their paths under {@code images}, without an ending. */
public sealed interface PropArt {
    /** The image or atlas that the prop names. It is empty for a solid colour. */
    String image();

    /** A whole image. */
    record Still(String image) implements PropArt {}

    /** A rectangle of one straight {@code 0xAARRGGBB} colour. Its size is multiplied by the prop's scale. */
    record Solid(Vec2 size, int colour) implements PropArt {
        @Override
        public String image() {
            return "";
        }
    }

    /**
     * Frames of an atlas.
     *
     * @param endings what the game puts after the image's name to find the atlas, best first; {@code .png} among them
     *     means that a whole image will do
     * @param first the animation that plays from the start; if there is none of that name, the first frame shows
     * @param cell if it is not zero, the image has no atlas and is cut into cells of this size
     */
    record Animated(
            String image, List<String> endings, List<PropAnimation> animations, String first, Dance dance, Vec2 cell)
            implements PropArt {
        public Animated {
            endings = List.copyOf(endings);
            animations = List.copyOf(animations);
        }

        /** A prop of Psych Engine, which never dances by itself. */
        public Animated(String image, List<PropAnimation> animations, String first) {
            this(image, List.of(".xml", ".json", ".txt"), animations, first, Dance.NONE);
        }

        /** A prop whose frames are those of an atlas. */
        public Animated(String image, List<String> endings, List<PropAnimation> animations, String first, Dance dance) {
            this(image, endings, animations, first, dance, Vec2.ZERO);
        }

        /** An image that is cut into cells. A side of 0 stands for the image's shorter side. */
        public static Animated ofCells(String image, Vec2 cell) {
            return new Animated(image, List.of(".png"), List.of(), "", Dance.NONE, cell);
        }

        /** The same frames with other animations. */
        public Animated playing(List<PropAnimation> others, String start, Dance otherDance) {
            return new Animated(image, endings, others, start, otherDance, cell);
        }
    }

    /**
     * The animations that a prop starts in turn, on every {@code interval}-th beat.
     *
     * @param offset the beats that are added to the song's beat before it is divided
     */
    record Dance(List<String> turns, double interval, double offset) {
        public static final Dance NONE = new Dance(List.of(), 0, 0);

        public Dance {
            turns = List.copyOf(turns);
        }

        public boolean dances() {
            return interval > 0 && !turns.isEmpty();
        }
    }
}
