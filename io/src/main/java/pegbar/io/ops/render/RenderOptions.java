package pegbar.io.ops.render;

import java.util.List;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;

/**
 * The options that say what to draw. A null component means the file's default.
 *
 * @param frame null for the first frame of a still, and for every frame of a folder
 * @param scale multiplies the size of the whole picture
 * @param background straight ARGB
 * @param rect a rectangle of the engine's default stage; null for the smallest box that holds the clip
 */
public record RenderOptions(
        @Nullable String character,
        @Nullable String clip,
        @Nullable Integer frame,
        Facing facing,
        StageSide side,
        double scale,
        @Nullable Filter filter,
        int background,
        List<Effect> effects,
        @Nullable Rect rect) {
    /** Returns the default options for one clip. */
    public static RenderOptions of(@Nullable String character, @Nullable String clip) {
        return new RenderOptions(
                character, clip, null, Facing.DOWN, StageSide.OPPONENT, 1, null, Argb.CLEAR, List.of(), null);
    }

    RenderOptions ofClip(String name) {
        return new RenderOptions(character, name, frame, facing, side, scale, filter, background, effects, rect);
    }

    /** Returns the same options for no particular frame. */
    public RenderOptions withoutFrame() {
        return new RenderOptions(character, clip, null, facing, side, scale, filter, background, effects, rect);
    }

    RenderOptions atScale(double other) {
        return new RenderOptions(character, clip, frame, facing, side, other, filter, background, effects, rect);
    }

    RenderOptions inRect(Rect other) {
        return new RenderOptions(character, clip, frame, facing, side, scale, filter, background, effects, other);
    }
}
