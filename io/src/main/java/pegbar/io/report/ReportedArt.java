package pegbar.io.report;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.look.ClipKey;
import pegbar.model.raster.Thumbnail;

/** One version of a character, with the pixels that can be read. */
public record ReportedArt(PlayableCharacter playable, IntFunction<Page> pages, Predicate<Frame> canDraw) {
    /** The colour behind the art in every report. Both black and white art show on it. */
    static final int BACKGROUND = 0xFFAEB4BF;

    /** One clip of this version. */
    record PlayedClip(ReportedArt art, Timeline timeline, List<Pose> poses) {}

    /** Returns a clip. It is empty if a frame cannot be drawn, because that frame would look as if it had been erased. */
    Optional<PlayedClip> clip(ClipKey key) {
        PlayableCharacter turned = playable.withFacing(requireNonNullElse(key.facing(), Facing.DOWN));
        Optional<Clip> clip = playable.character().clipNamed(key.clip());
        return clip.map(own -> new PlayedClip(this, turned.timeline(own), turned.poses(own)))
                .filter(played -> !played.poses.isEmpty()
                        && played.poses.stream()
                                .map(Pose::frame)
                                .allMatch(frame -> frame.isBlank() || canDraw.test(frame)));
    }

    boolean isPixelArt() {
        return playable.filter() == Filter.NEAREST;
    }

    /** Draws a pose on a clear picture, whose top left corner is that of {@code area}. */
    Page draw(Pose pose, Rect area, double scale, boolean sharp) {
        int width = pixels(area.width(), scale);
        int height = pixels(area.height(), scale);
        int[] pixels = Thumbnail.of(
                painter -> {
                    painter.setFilter(sharp ? Filter.NEAREST : Filter.LINEAR);
                    if (!pose.frame().isBlank()) pose.paint(painter, pages, Argb.WHITE);
                },
                new Rect(area.x(), area.y(), width / scale, height / scale),
                width,
                height,
                false);
        for (int i = 0; i < pixels.length; i++) pixels[i] = Argb.unpremultiply(pixels[i]);
        return Page.of(width, height, pixels);
    }

    /** Returns how many pixels a length needs. A rounding error does not add a pixel. */
    static int pixels(double length, double scale) {
        return (int) Math.max(1, Math.ceil(length * scale - 1e-6));
    }
}
