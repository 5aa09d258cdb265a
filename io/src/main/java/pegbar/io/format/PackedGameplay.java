package pegbar.io.format;

import java.util.List;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.Vec2;

/**
 * A character's gameplay, with what ties it to the frames of a packed atlas.
 *
 * @param frames for each of the gameplay's animations, its name and its frames' names in the atlas
 * @param frameSize the size of the box that all the frames share, in atlas pixels
 * @param origin the point of that box that stands on the character's origin
 * @param spriteScale the stage pixels of one atlas pixel
 */
public record PackedGameplay(
        Gameplay gameplay, List<NamedFrames> frames, Vec2 frameSize, Vec2 origin, double spriteScale) {
    /** One animation as the atlas names it. */
    public record NamedFrames(String animation, List<String> frames) {}
}
