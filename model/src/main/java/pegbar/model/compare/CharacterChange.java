package pegbar.model.compare;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import pegbar.model.clip.Facing;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * One change that a player would see, or one thing that could not be compared.
 *
 * @param movement how far the frame moved, in world pixels
 * @param area the bounds of the pixels that changed, in world coordinates
 * @param key the name of a setting
 */
public record CharacterChange(Kind kind, Location location, String message, Vec2 movement, Rect area, String key) {
    /** The kind of change. */
    public enum Kind {
        ADDED,
        REMOVED,
        PIXELS,
        MOVED,
        TIMING,
        SETTING,
        /** An image, an atlas or the file itself could not be read, so the comparison is not complete. */
        MISSING;

        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * The place of a change. The frames of a removal are counted in the old version, and all others in the new.
     *
     * @param clip null for a character as a whole
     * @param facing null unless the clip is directional
     * @param frames the number of consecutive frames; 0 for a clip as a whole
     */
    public record Location(
            String character,
            @Nullable String clip,
            @Nullable Facing facing,
            int frame,
            int frames) {
        public static Location of(String character) {
            return new Location(character, null, null, 0, 0);
        }

        Location at(int first, int count) {
            return new Location(character, clip, facing, first, count);
        }

        /** Returns true if this location includes a frame. */
        public boolean containsFrame(int index) {
            return index >= frame && index < frame + frames;
        }

        /** Returns a text such as "walk (left), frames 2–3". */
        public String title() {
            return (clip == null ? character : clip)
                    + (facing == null ? "" : " (" + facing.id() + ")")
                    + (frames == 0
                            ? ""
                            : frames == 1 ? ", frame " + frame : ", frames " + frame + "–" + (frame + frames - 1));
        }
    }

    public static CharacterChange of(Kind kind, Location location, String message) {
        return new CharacterChange(kind, location, message, Vec2.ZERO, Rect.EMPTY, "");
    }

    CharacterChange at(Location other) {
        return new CharacterChange(kind, other, message, movement, area, key);
    }
}
