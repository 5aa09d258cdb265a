package pegbar.model.atlas;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.PolygonCutouts;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;
import pegbar.model.rig.ComposedFrame;
import pegbar.model.rig.NodeAppearance;

/**
 * A named rectangle of a page, with the numbers that its author wrote.
 *
 * @param id its position in the file that it was read from; edits keep it, and new frames get later ones
 * @param rect as it lies in the image
 * @param turn how it is stored
 * @param frame Sparrow's trim: minus the position of the upright pixels in the box, and the box's size; null if untrimmed
 */
public record Frame(
        int id,
        String name,
        int page,
        Rect rect,
        Turn turn,
        @Nullable Rect frame,
        FrameAttributes attributes) {
    /** Makes a frame without attributes, which is stored upright or turned clockwise. */
    public Frame(int id, String name, int page, Rect rect, boolean rotated, @Nullable Rect frame) {
        this(id, name, page, rect, rotated ? Turn.CLOCKWISE : Turn.NONE, frame, FrameAttributes.NONE);
    }

    /**
     * Makes a frame that is composed of parts, with a box of the given size. Its rectangle has the size of the image
     * that drawing the parts gives.
     */
    public static Frame of(ComposedFrame composed, double width, double height) {
        Rect bounds = composed.tree().bounds(NodeAppearance.DEFAULT.matrix());
        IntRect drawn = bounds.isEmpty() ? IntRect.EMPTY : bounds.outer();
        return new Frame(
                0,
                "",
                0,
                new Rect(0, 0, drawn.width(), drawn.height()),
                Turn.NONE,
                new Rect(-drawn.x(), -drawn.y(), width, height),
                FrameAttributes.NONE.withRig(composed));
    }

    public Optional<ComposedFrame> rig() {
        return Optional.ofNullable(attributes.composed());
    }

    /** The pages of the combined atlas that this frame draws from. */
    public IntStream pages() {
        return attributes.composed() == null
                ? IntStream.of(page)
                : attributes.composed().tree().pages().map(own -> page + own);
    }

    public boolean isRotated() {
        return turn != Turn.NONE;
    }

    /** Whether both are the same entry of an atlas, even if edits have changed their values. */
    public boolean isSameEntry(Frame other) {
        return id == other.id && page == other.page;
    }

    /**
     * This frame without its id, name, pivot and timing. Two frames that show the same pixels in the same box are then
     * equal.
     */
    public Frame withoutIdentity() {
        return new Frame(
                0,
                "",
                page,
                rect,
                turn,
                frame,
                new FrameAttributes(null, 0, attributes.mask(), Map.of(), attributes.composed()));
    }

    public Frame withName(String other) {
        return new Frame(id, other, page, rect, turn, frame, attributes);
    }

    public Frame withId(int other) {
        return new Frame(other, name, page, rect, turn, frame, attributes);
    }

    public Frame with(FrameAttributes other) {
        return new Frame(id, name, page, rect, turn, frame, other);
    }

    /** The same frame over other pixels of its page. A polygon becomes a plain rectangle. */
    public Frame withRect(Rect place, Turn stored) {
        return place.equals(rect) && stored == turn
                ? this
                : new Frame(id, name, page, place, stored, frame, attributes.withoutMask());
    }
    /**
     * Whether the frame has no area. A blank frame still takes its time in a clip, but its other numbers may be
     * meaningless.
     */
    public boolean isBlank() {
        return rect.isEmpty();
    }

    /** The untrimmed box, with its corner at the origin. Games cut trim values to integers. */
    public Rect box() {
        if (frame != null && attributes.composed() != null) return new Rect(0, 0, frame.width(), frame.height());
        if (frame != null) return new Rect(0, 0, (int) frame.width(), (int) frame.height());
        return isRotated() ? new Rect(0, 0, rect.height(), rect.width()) : new Rect(0, 0, rect.width(), rect.height());
    }

    /** The frame's rectangle, rounded to whole texels. */
    public IntRect texels() {
        int left = (int) Math.rint(rect.x());
        int top = (int) Math.rint(rect.y());
        return new IntRect(left, top, (int) (Math.rint(rect.right()) - left), (int) (Math.rint(rect.bottom()) - top));
    }

    /** Where the upright pixels lie in the box. Nothing is clipped to the box. */
    public Rect drawnBounds() {
        IntRect texels = texels();
        return new Rect(
                frame == null ? 0 : -(int) frame.x(),
                frame == null ? 0 : -(int) frame.y(),
                isRotated() ? texels.height() : texels.width(),
                isRotated() ? texels.width() : texels.height());
    }

    /**
     * The frame's pixels. The parts outside the page are cut off, as in games. A polygon frame has only the pixels of its
     * triangles, and waits until they are decoded.
     */
    public Sprite sprite(Page pixels) {
        Rect box = box();
        return PolygonCutouts.masked(
                new Sprite(pixels, texels(), turn, corner(), box.width(), box.height()), attributes.mask());
    }

    /** Whether the frame's rows of a page are decoded, so that drawing it will not wait. */
    public boolean isReady(Page pixels) {
        return Sprite.of(pixels, texels()).isReady();
    }

    /** The corners of a polygon frame's triangles, measured from the corner of its upright pixels. */
    public List<Vec2> maskInPixels() {
        return attributes.mask().stream().map(point -> point.minus(corner())).toList();
    }

    /** Where the top left corner of the upright pixels lies in the box. */
    private Vec2 corner() {
        return frame == null ? Vec2.ZERO : new Vec2(-(int) frame.x(), -(int) frame.y());
    }

    public Frame withPage(int index) {
        return index == page ? this : new Frame(id, name, index, rect, turn, frame, attributes);
    }

    /**
     * Where the corner of the box is, seen from the frame's pivot, or from its centre if it has none. This is a whole pixel,
     * so that the art stays sharp. Half a pixel is rounded to the right and down.
     */
    public Vec2 cornerFromPivot() {
        Vec2 pivot = Objects.requireNonNullElse(attributes.pivot(), new Vec2(box().width() / 2, box().height() / 2));
        return new Vec2(Math.floor(0.5 - pivot.x()), Math.floor(0.5 - pivot.y()));
    }

    /** The same pixels with other trim values. The triangles of a polygon move with its pixels. */
    public Frame withTrim(@Nullable Rect trim) {
        if (Objects.equals(trim, frame)) return this;
        Frame moved = new Frame(id, name, page, rect, turn, trim, attributes);
        return moved.with(attributes.withMask(
                maskInPixels().stream().map(moved.corner()::plus).toList()));
    }

    /** The frame's trim values. For an untrimmed frame, these are the values that would change nothing. */
    public Rect trim() {
        return frame == null ? box() : frame;
    }
}
