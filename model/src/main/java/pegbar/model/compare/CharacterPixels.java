package pegbar.model.compare;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;
import pegbar.model.atlas.Frame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/** A character with its pixels. Each distinct picture is measured once. Any thread. */
public final class CharacterPixels {
    private final PlayableCharacter playable;
    private final Function<Frame, Optional<Page>> pages;
    private final Predicate<Frame> readable;
    private final boolean hasEveryAtlas;
    private final Map<Pose, DisplayedFrame> measured = new ConcurrentHashMap<>();

    /**
     * @param pages returns the page that {@link Frame#sprite} needs, or empty if the image is missing
     */
    public CharacterPixels(PlayableCharacter playable, Function<Frame, Optional<Page>> pages) {
        this(playable, pages, frame -> pages.apply(frame).isPresent(), true);
    }

    /**
     * Creates a character whose pixels may be partly missing.
     *
     * @param readable says whether {@code pages} has a frame's pixels, without drawing a composed frame
     * @param hasEveryAtlas false if an atlas could not be read, so that a clip may lack frames which it really has
     */
    public CharacterPixels(
            PlayableCharacter playable,
            Function<Frame, Optional<Page>> pages,
            Predicate<Frame> readable,
            boolean hasEveryAtlas) {
        this.playable = playable;
        this.pages = pages;
        this.readable = readable;
        this.hasEveryAtlas = hasEveryAtlas;
    }

    boolean hasEveryAtlas() {
        return hasEveryAtlas;
    }

    /** Returns true if the pixels of all these poses can be read. If not, nothing can be said about how they look. */
    public boolean canReadPixels(List<Pose> poses) {
        return poses.isEmpty()
                ? hasEveryAtlas
                : poses.stream().map(Pose::frame).allMatch(frame -> frame.isBlank() || readable.test(frame));
    }

    public PlayableCharacter playable() {
        return playable;
    }

    Optional<Sprite> sprite(Frame frame) {
        return frame.isBlank() ? Optional.empty() : pages.apply(frame).map(frame::sprite);
    }

    VisiblePixels visiblePixels(Pose pose) {
        return sprite(pose.frame())
                .map(sprite -> VisiblePixels.of(sprite, pose.matrix()))
                .orElse(VisiblePixels.NONE);
    }

    /** Returns a copy of a pose's visible pixels, turned and flipped as they are displayed. */
    public Page visiblePicture(Pose pose) {
        VisiblePixels visible = visiblePixels(pose);
        int width = Math.max(1, visible.width);
        int[] copy = new int[width * Math.max(1, visible.height)];
        Arrays.setAll(copy, i -> visible.pixel(i % width, i / width));
        return Page.of(width, copy.length / width, copy);
    }

    /** Measures a pose. A frame whose image is missing is identified by its name and its rectangle. */
    public DisplayedFrame displayedFrame(Pose pose) {
        Frame frame = pose.frame();
        Matrix3x2dc m = pose.matrix();
        if (frame.isBlank()) return DisplayedFrame.BLANK;
        Pose atOrigin = new Pose(frame.withoutIdentity(), new Matrix3x2d(m.m00(), m.m01(), m.m10(), m.m11(), 0, 0));
        DisplayedFrame known = measured.get(atOrigin);
        if (known == null) {
            known = sprite(frame)
                    .map(sprite -> VisiblePixels.of(sprite, atOrigin.matrix()).displayedFrame())
                    .orElse(null);
            if (known == null) {
                return new DisplayedFrame(
                        frame.name().hashCode(),
                        pose.drawnBounds(),
                        pose.drawnBounds().centre(),
                        pose.drawnBounds().centre());
            }
            measured.put(atOrigin, known);
        }
        return known.moved(new Vec2(m.m20(), m.m21()));
    }

    /** Returns a hash of a frame's pixels that does not depend on how the frame is played. */
    public long pixelHash(Frame frame) {
        return displayedFrame(new Pose(frame, new Matrix3x2d())).hash();
    }
}
