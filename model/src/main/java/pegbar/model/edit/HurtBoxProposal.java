package pegbar.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Sprite;

/** Proposes a hurt box from the solid pixels. It covers the body, and leaves out thin parts such as a sword or a tail. */
public final class HurtBoxProposal {
    /** The name of the proposed box. Proposing again replaces the boxes of this name. */
    public static final String NAME = "hurt";

    private static final int SOLID_ALPHA = 128;

    /** A column belongs to the body if it has this part of the fullest column's pixels. */
    private static final double BODY_COLUMN = 0.35;

    /** The same for rows. It is lower, because legs are thin. */
    private static final double BODY_ROW = 0.12;

    /** Neighbouring frames share one box while their edges differ by no more than this part of its longer side. */
    private static final double STEADY = 0.15;

    private HurtBoxProposal() {}

    /** Gives a clip its proposed boxes. {@code bodies} has the result of {@link #bodyOf} for each frame that it finds. */
    public static Clip putIn(Clip clip, List<Optional<Rect>> bodies) {
        List<@Nullable Rect> areas = new ArrayList<>();
        while (areas.size() < bodies.size()) {
            Rect first = bodies.get(areas.size()).orElse(null);
            if (first == null) {
                areas.add(null);
                continue;
            }
            List<Rect> run = bodies.subList(areas.size(), bodies.size()).stream()
                    .takeWhile(body -> body.isPresent() && isNear(first, body.get()))
                    .flatMap(Optional::stream)
                    .toList();
            Rect shared = Rect.ofEdges(
                    median(run, Rect::x), median(run, Rect::y), median(run, Rect::right), median(run, Rect::bottom));
            run.forEach(body -> areas.add(shared));
        }
        return MarkerCopies.replace(clip, FieldRole.BOXES, NAME, "hurt", areas);
    }

    /** The body in a frame's box. Empty if the frame has no solid pixel. */
    public static Optional<Rect> bodyOf(Sprite sprite) {
        IntRect area = sprite.drawn().outer();
        int[] columns = new int[area.width()];
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) columns[x] += solid(sprite, area.x() + x, area.y() + y);
        }
        Span across = heaviestSpan(columns, BODY_COLUMN);
        if (across.start == across.end) return Optional.empty();
        int[] rows = new int[area.height()];
        for (int y = 0; y < area.height(); y++) {
            for (int x = across.start; x < across.end; x++) rows[y] += solid(sprite, area.x() + x, area.y() + y);
        }
        Span down = heaviestSpan(rows, BODY_ROW);
        return Optional.of(Rect.ofEdges(
                area.x() + across.start, area.y() + down.start, area.x() + across.end, area.y() + down.end));
    }

    private record Span(int start, int end) {}

    /** The stretch of full enough lines that has the most pixels. A narrow gap, such as a neck, does not end a stretch. */
    private static Span heaviestSpan(int[] counts, double share) {
        double least = Math.max(1, share * IntStream.of(counts).max().orElse(0));
        int widestGap = Math.max(
                1, (int) IntStream.of(counts).filter(count -> count > 0).count() / 24);
        Span best = new Span(0, 0);
        long bestWeight = 0;
        long weight = 0;
        int start = 0;
        int previous = -widestGap - 2;
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] < least) continue;
            if (i - previous - 1 > widestGap) {
                start = i;
                weight = 0;
            }
            previous = i;
            weight += counts[i];
            if (weight > bestWeight) {
                bestWeight = weight;
                best = new Span(start, i + 1);
            }
        }
        return best;
    }

    private static int solid(Sprite sprite, int x, int y) {
        return sprite.colourAt(new Vec2(x, y)) >>> 24 >= SOLID_ALPHA ? 1 : 0;
    }

    private static boolean isNear(Rect a, Rect b) {
        double most = Math.max(1, STEADY * Math.max(a.width(), a.height()));
        return Math.abs(a.x() - b.x()) <= most
                && Math.abs(a.y() - b.y()) <= most
                && Math.abs(a.right() - b.right()) <= most
                && Math.abs(a.bottom() - b.bottom()) <= most;
    }

    private static double median(List<Rect> rects, ToDoubleFunction<Rect> edge) {
        return rects.stream().mapToDouble(edge).sorted().toArray()[rects.size() / 2];
    }
}
