package pegbar.model.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Traits;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * A frame that has been cut out of its sheet.
 *
 * @param left with {@code top}, where the pixels lie in the box; they may overhang it
 * @param width with {@code height}, the size of the box
 */
public record Piece(String name, Cut cut, int left, int top, int width, int height, Traits traits) {
    /** The fields that only make sense for a frame with its whole box. */
    private static final Set<String> NINE_PATCH = Set.of("split", "borders", "scale9Borders");

    /** The fields whose numbers are all distances in pixels. */
    private static final Set<String> DISTANCES = Set.of("split", "pad", "borders", "scale9Borders");

    /** A number that is not negative. A negative one means "not set" in libGDX. */
    private static final Pattern DISTANCE = Pattern.compile("(?<![-\\w.])\\d{1,9}(\\.\\d+)?");

    /** A whole image. */
    public static Piece of(String name, Page page) {
        return new Piece(name, Cut.of(page), 0, 0, page.width(), page.height(), Traits.NONE);
    }

    /** The pixels that a game would draw for a frame, untouched. */
    public static Piece of(Frame frame, Page page) {
        Sprite sprite = frame.sprite(page);
        Cut cut = frame.isBlank() ? Cut.NOTHING : sprite.source().isEmpty() ? Cut.CLEAR : Cut.of(sprite);
        List<Vec2> mask = frame.traits().mask().stream()
                .map(corner -> corner.minus(sprite.offset()))
                .toList();
        return new Piece(
                frame.name(),
                mask.isEmpty() ? cut : cut.masked(mask),
                (int) sprite.offset().x(),
                (int) sprite.offset().y(),
                whole(sprite.boxWidth(), frame),
                whole(sprite.boxHeight(), frame),
                frame.traits().unmasked().composedOf(null));
    }

    /** A composed frame's box is rounded up, so that it holds every pixel. */
    private static int whole(double side, Frame frame) {
        return frame.rig().isPresent() ? new Rect(0, 0, side, 1).outer().width() : (int) Math.round(side);
    }

    public Piece named(String other) {
        return new Piece(other, cut, left, top, width, height, traits);
    }

    public Piece with(Traits other) {
        return new Piece(name, cut, left, top, width, height, other);
    }

    /** The same piece without one of its extra fields. */
    public Piece withoutField(String key) {
        Map<String, String> extras = new LinkedHashMap<>(traits.extras());
        return extras.remove(key) == null ? this : with(traits.withExtras(extras));
    }

    Piece with(Cut other, int x, int y) {
        return new Piece(name, other, x, y, width, height, traits);
    }

    /** Its box, and any pixels that overhang it. A blank has none. */
    public Rect bounds() {
        return cut.isEmpty()
                ? Rect.EMPTY
                : new Rect(0, 0, width, height).union(new Rect(left, top, cut.width(), cut.height()));
    }

    /** Whether it has stretchable borders. Games need such a frame whole and upright. */
    boolean isNinePatch() {
        return traits.extras().keySet().stream().anyMatch(NINE_PATCH::contains);
    }

    /** Without its clear edges, but for a margin of them. An invisible frame keeps one pixel. */
    public Piece trimmed(int margin) {
        if (cut.isEmpty() || isNinePatch()) return this;
        IntRect visible = cut.visible();
        if (visible.isEmpty()) return with(Cut.CLEAR, left, top);
        IntRect kept = visible.toRect().grown(margin, margin).outer().intersection(cut.bounds());
        return with(cut.part(kept), left + kept.x(), top + kept.y());
    }

    /** With pixels all over its box. */
    public Piece untrimmed() {
        IntRect all = bounds().outer();
        return cut.isEmpty()
                ? this
                : with(
                        cut.part(new IntRect(all.x() - left, all.y() - top, all.width(), all.height())),
                        all.x(),
                        all.y());
    }

    /** The same pixels in another box, given in the coordinates of this one. */
    public Piece boxed(IntRect box) {
        Vec2 pivot = traits.pivot();
        return new Piece(
                name,
                cut.isEmpty() ? Cut.CLEAR : cut,
                cut.isEmpty() ? 0 : left - box.x(),
                cut.isEmpty() ? 0 : top - box.y(),
                box.width(),
                box.height(),
                pivot == null ? traits : traits.withPivot(pivot.minus(new Vec2(box.x(), box.y()))));
    }

    /** Mirrored inside its box. */
    public Piece flipped(boolean across, boolean down) {
        return with(
                cut.flipped(across, down),
                across ? width - left - cut.width() : left,
                down ? height - top - cut.height() : top);
    }

    /** Resampled, so that every point of its box moves to {@code factor} times its place. */
    public Piece scaled(double factor) {
        IntRect area =
                new Rect(left, top, cut.width(), cut.height()).times(factor).outer();
        IntUnaryOperator side = old -> old <= 0 ? old : (int) Math.max(1, Math.round(old * factor));
        Piece sized =
                new Piece(name, cut, left, top, side.applyAsInt(width), side.applyAsInt(height), scaledTraits(factor));
        if (cut.isEmpty()) return sized;
        // Rounding the box must not leave a sliver of pixels hanging out of it.
        boolean inside = bounds().equals(new Rect(0, 0, width, height));
        IntRect kept = inside ? area.intersection(new IntRect(0, 0, sized.width, sized.height)) : area;
        return kept.isEmpty()
                ? sized.with(Cut.CLEAR, 0, 0)
                : sized.with(Resampler.of(cut, left, top, factor, kept), kept.x(), kept.y());
    }

    private Traits scaledTraits(double factor) {
        Vec2 pivot = traits.pivot();
        Map<String, String> extras = new LinkedHashMap<>(traits.extras());
        extras.replaceAll((key, value) -> DISTANCES.contains(key)
                ? DISTANCE.matcher(value)
                        .replaceAll(number -> Long.toString(Math.round(Double.parseDouble(number.group()) * factor)))
                : value);
        return traits.withExtras(extras).withPivot(pivot == null ? null : pivot.times(factor));
    }

    /** Its whole box as an image. */
    public Page picture() {
        Cut whole = cut.isEmpty() ? Cut.CLEAR : untrimmed().cut;
        return Page.of(whole.width(), whole.height(), whole.pixels);
    }

    /** The frame that it is once its pixels lie at a point of a page. */
    public Frame frame(int id, int page, int x, int y, Turn turn) {
        Rect trim = new Rect(-left, -top, width, height);
        boolean turned = turn != Turn.NONE;
        return new Frame(
                id,
                name,
                page,
                new Rect(x, y, turned ? cut.height() : cut.width(), turned ? cut.width() : cut.height()),
                turn,
                trim.equals(cut.bounds().toRect()) ? null : trim,
                traits);
    }
}
