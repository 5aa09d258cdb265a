package pegbar.model.pack;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameAttributes;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * A frame's pixels and box, copied out of its sheet.
 *
 * @param left with {@code top}, the position of the pixels in the box; they may overhang the box
 * @param width with {@code height}, the size of the box
 */
public record FrameImage(
        String name, PixelBlock block, int left, int top, int width, int height, FrameAttributes attributes) {
    /** The fields that only make sense for a frame with its whole box. */
    private static final Set<String> NINE_PATCH = Set.of("split", "borders", "scale9Borders");

    /** The fields whose numbers are all distances in pixels. */
    private static final Set<String> DISTANCES = Set.of("split", "pad", "borders", "scale9Borders");

    /** A number that is not negative. A negative one means "not set" in libGDX. */
    private static final Pattern DISTANCE = Pattern.compile("(?<![-\\w.])\\d{1,9}(\\.\\d+)?");

    /** Returns the frame image for a whole page. */
    public static FrameImage of(String name, Page page) {
        return new FrameImage(name, PixelBlock.of(page), 0, 0, page.width(), page.height(), FrameAttributes.NONE);
    }

    /** Returns the pixels that a game would draw for a frame, unchanged. */
    public static FrameImage of(Frame frame, Page page) {
        Sprite sprite = frame.sprite(page);
        PixelBlock cut = frame.isBlank()
                ? PixelBlock.EMPTY
                : sprite.source().isEmpty() ? PixelBlock.CLEAR : PixelBlock.of(sprite);

        return new FrameImage(
                frame.name(),
                cut,
                (int) sprite.offset().x(),
                (int) sprite.offset().y(),
                roundSide(sprite.boxWidth(), frame),
                roundSide(sprite.boxHeight(), frame),
                frame.attributes().withoutMask().withRig(null));
    }

    /** Rounds a side of a box. A composed frame's box is rounded up, so that it holds every pixel. */
    private static int roundSide(double side, Frame frame) {
        return frame.rig().isPresent() ? new Rect(0, 0, side, 1).outer().width() : (int) Math.round(side);
    }

    public FrameImage withName(String other) {
        return new FrameImage(other, block, left, top, width, height, attributes);
    }

    public FrameImage with(FrameAttributes other) {
        return new FrameImage(name, block, left, top, width, height, other);
    }

    /** Returns this image without one of its extra fields. */
    public FrameImage withoutField(String key) {
        Map<String, String> extras = new LinkedHashMap<>(attributes.extras());
        return extras.remove(key) == null ? this : with(attributes.withExtras(extras));
    }

    FrameImage with(PixelBlock other, int x, int y) {
        return new FrameImage(name, other, x, y, width, height, attributes);
    }

    /** Returns the bounds of the box and of any pixels that overhang it. A blank frame has empty bounds. */
    public Rect bounds() {
        return block.isEmpty()
                ? Rect.EMPTY
                : new Rect(0, 0, width, height).union(new Rect(left, top, block.width(), block.height()));
    }

    /** Returns true if the frame has stretchable borders. Games need such a frame untrimmed and unrotated. */
    boolean isNinePatch() {
        return attributes.extras().keySet().stream().anyMatch(NINE_PATCH::contains);
    }

    /** Returns this image without its transparent edges, except for a margin. An invisible frame keeps one pixel. */
    public FrameImage trimmed(int margin) {
        if (block.isEmpty() || isNinePatch()) return this;
        IntRect visible = block.visibleBounds();
        if (visible.isEmpty()) return with(PixelBlock.CLEAR, left, top);
        IntRect kept = visible.toRect().grown(margin, margin).outer().intersection(block.bounds());
        return with(block.crop(kept), left + kept.x(), top + kept.y());
    }

    /** Returns this image with pixels that fill its whole box. */
    public FrameImage untrimmed() {
        IntRect all = bounds().outer();
        return block.isEmpty()
                ? this
                : with(
                        block.crop(new IntRect(all.x() - left, all.y() - top, all.width(), all.height())),
                        all.x(),
                        all.y());
    }

    /** Returns the same pixels in another box, which is given in the coordinates of the current box. */
    public FrameImage withBox(IntRect box) {
        Vec2 pivot = attributes.pivot();
        return new FrameImage(
                name,
                block.isEmpty() ? PixelBlock.CLEAR : block,
                block.isEmpty() ? 0 : left - box.x(),
                block.isEmpty() ? 0 : top - box.y(),
                box.width(),
                box.height(),
                pivot == null ? attributes : attributes.withPivot(pivot.minus(new Vec2(box.x(), box.y()))));
    }

    /** Returns this image mirrored inside its box. */
    public FrameImage flipped(boolean across, boolean down) {
        return with(
                block.flipped(across, down),
                across ? width - left - block.width() : left,
                down ? height - top - block.height() : top);
    }

    /**
     * Returns this image resampled, so that the coordinates of every point of its box are multiplied by {@code factor}.
     */
    public FrameImage scaled(double factor) {
        IntRect area =
                new Rect(left, top, block.width(), block.height()).times(factor).outer();
        IntUnaryOperator side = old -> old <= 0 ? old : (int) Math.max(1, Math.round(old * factor));
        FrameImage sized = new FrameImage(
                name, block, left, top, side.applyAsInt(width), side.applyAsInt(height), scaledAttributes(factor));
        if (block.isEmpty()) return sized;
        // Rounding the box must not leave a sliver of pixels hanging out of it.
        boolean inside = bounds().equals(new Rect(0, 0, width, height));
        IntRect kept = inside ? area.intersection(new IntRect(0, 0, sized.width, sized.height)) : area;
        return kept.isEmpty()
                ? sized.with(PixelBlock.CLEAR, 0, 0)
                : sized.with(Resampler.of(block, left, top, factor, kept), kept.x(), kept.y());
    }

    private FrameAttributes scaledAttributes(double factor) {
        Vec2 pivot = attributes.pivot();
        Map<String, String> extras = new LinkedHashMap<>(attributes.extras());
        extras.replaceAll((key, value) -> DISTANCES.contains(key)
                ? DISTANCE.matcher(value)
                        .replaceAll(number -> Long.toString(Math.round(Double.parseDouble(number.group()) * factor)))
                : value);
        return attributes.withExtras(extras).withPivot(pivot == null ? null : pivot.times(factor));
    }

    /** Returns the whole box as a page. */
    public Page picture() {
        PixelBlock whole = block.isEmpty() ? PixelBlock.CLEAR : untrimmed().block;
        return Page.of(whole.width(), whole.height(), whole.pixels);
    }

    /** Returns the frame that describes this image after its pixels are placed at a point of a page. */
    public Frame frame(int id, int page, int x, int y, Turn turn) {
        Rect trim = new Rect(-left, -top, width, height);
        boolean turned = turn != Turn.NONE;
        return new Frame(
                id,
                name,
                page,
                new Rect(x, y, turned ? block.height() : block.width(), turned ? block.width() : block.height()),
                turn,
                trim.equals(block.bounds().toRect()) ? null : trim,
                attributes);
    }
}
