package pegbar.model.compare;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/** Finds defects in one picture, from its groups of touching pixels and from the pixels just outside its rectangle. */
final class PixelDefectFinder {
    /** Pixels with a lower alpha than this count as invisible. */
    private static final int VISIBLE = 48;

    private static final int FAINT = 16;
    private static final int SOLID = 200;
    private static final int SPECK = 4;

    /** More specks than this are assumed to be intended particles. */
    private static final int MOST_SPECKS = 2;

    /**
     * This many solid pixels in a row at the edge of soft art show that the art is cut off, unless they are all its
     * outline.
     */
    private static final int FLAT_EDGE = 24;

    /** One defect. {@code point} is in the frame's box. */
    record Defect(SuspectFrame.Kind kind, Vec2 point, String message) {}

    /**
     * A group of touching pixels. {@code crossings} counts its pixels at the rectangle's edge where the art continues
     * outside.
     */
    private static final class Island {
        int size;
        int crossings;
        int point;
    }

    private final Sprite sprite;
    private final IntRect rect;
    private final boolean inSheet;
    private final List<Island> islands = new ArrayList<>();
    private int soft;

    private PixelDefectFinder(Sprite sprite, boolean inSheet) {
        this.sprite = sprite;
        this.inSheet = inSheet;
        rect = sprite.source();
    }

    /**
     * Returns a sprite's defects. A composed picture is not {@code inSheet}, and has no rectangle that could cut it
     * off.
     */
    static List<Defect> of(Sprite sprite, boolean inSheet) {
        return new PixelDefectFinder(sprite, inSheet).find();
    }

    private int pixel(int x, int y) {
        int across = rect.x() + x;
        int down = rect.y() + y;
        return across < 0
                        || down < 0
                        || across >= sprite.page().width()
                        || down >= sprite.page().height()
                ? 0
                : sprite.page().pixel(across, down);
    }

    private List<Defect> find() {
        findIslands();
        int mass = islands.stream().mapToInt(island -> island.size).sum();
        List<Defect> found = new ArrayList<>();
        List<Island> crossing =
                islands.stream().filter(island -> island.crossings >= 2).toList();
        boolean isSoft = soft * 100 > mass;
        crossing.stream()
                .filter(island -> island.size * 4 > mass)
                .findFirst()
                .map(island ->
                        at(SuspectFrame.Kind.CUT, island.point, "its art is cut off at the edge of its rectangle"))
                .or(() -> inSheet && isSoft
                        ? flatEdge()
                                .map(at -> at(
                                        SuspectFrame.Kind.CUT, at, "its art ends in a flat edge, as if it was cut off"))
                        : Optional.empty())
                .ifPresent(found::add);
        crossing.stream()
                .filter(island -> island.size * 4 <= mass)
                .findFirst()
                .ifPresent(island -> found.add(at(
                        SuspectFrame.Kind.BLEED,
                        island.point,
                        "other art reaches " + island.size + " pixels into its rectangle")));
        List<Island> specks = islands.stream()
                .filter(island -> island.size <= SPECK && island.size * 50 < mass && island.crossings == 0)
                .toList();
        int far = 3 + Math.max(rect.width(), rect.height()) / 64;
        // In soft art, the loose end of a line fades out. A solid speck with no soft rim was not drawn with the art.
        stray(
                        specks,
                        speck -> isSoft && isSolid(speck) && isAlone(speck, 1, FAINT),
                        "it has stray pixels that are solid, unlike the soft edges of the art")
                .or(() -> stray(
                        specks, speck -> isAlone(speck, far, VISIBLE), "it has stray pixels, apart from the rest"))
                .ifPresent(found::add);
        return found;
    }

    private Optional<Defect> stray(List<Island> specks, Predicate<Island> isStray, String message) {
        List<Island> strays =
                specks.stream().filter(isStray).limit(MOST_SPECKS + 1).toList();
        return strays.isEmpty() || strays.size() > MOST_SPECKS
                ? Optional.empty()
                : Optional.of(at(SuspectFrame.Kind.STRAY, strays.get(0).point, message));
    }

    private boolean isSolid(Island island) {
        return pixel(island.point % rect.width(), island.point / rect.width()) >>> 24 >= SOLID;
    }

    private void findIslands() {
        int width = rect.width();
        BitSet left = new BitSet();
        int[] pixels = sprite.page().pixels();
        for (int y = 0; y < rect.height(); y++) {
            for (int x = 0, at = (rect.y() + y) * sprite.page().width() + rect.x(); x < width; x++, at++) {
                int alpha = pixels[at] >>> 24;
                if (alpha >= VISIBLE) left.set(y * width + x);
                if (alpha > 0 && alpha < 255) soft++;
            }
        }
        Deque<Integer> starts = new ArrayDeque<>();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            Island island = new Island();
            island.point = first;
            islands.add(island);
            for (starts.push(first); !starts.isEmpty(); ) takeRun(starts.pop(), left, island, starts);
        }
    }

    /**
     * Adds the horizontal run that contains a pixel to the island, and queues the runs above and below that touch it.
     */
    private void takeRun(int at, BitSet left, Island island, Deque<Integer> starts) {
        if (!left.get(at)) return;
        int width = rect.width();
        int y = at / width;
        int from = at % width;
        int to = from;
        while (from > 0 && left.get(y * width + from - 1)) from--;
        while (to < width && left.get(y * width + to)) to++;
        left.clear(y * width + from, y * width + to);
        island.size += to - from;
        if (from == 0) countCrossing(island, 0, y, -1, 0);
        if (to == width) countCrossing(island, width - 1, y, 1, 0);
        for (int way = -1; way <= 1; way += 2) {
            boolean inside = y + way >= 0 && y + way < rect.height();
            for (int x = from; x < to && !inside; x++) countCrossing(island, x, y, 0, way);
            for (int x = Math.max(0, from - 1); inside && x <= Math.min(width - 1, to); x++) {
                int next = (y + way) * width + x;
                if (left.get(next) && (x < from || x == 0 || !left.get(next - 1))) starts.push(next);
            }
        }
    }

    /**
     * Counts a crossing if the art continues past the edge. Extrusion repeats the edge for only a pixel or two, and a
     * close neighbour has other colours, so neither counts.
     */
    private void countCrossing(Island island, int x, int y, int dx, int dy) {
        int inner = pixel(x, y);
        if (inSheet
                && inner >>> 24 >= SOLID
                && Argb.difference(inner, pixel(x + dx, y + dy)) <= 24
                && pixel(x + 3 * dx, y + 3 * dy) >>> 24 >= SOLID
                && pixel(x + 2 * dx, y + 2 * dy) >>> 24 >= SOLID) {
            island.crossings++;
            island.point = y * rect.width() + x;
        }
    }

    private Optional<Integer> flatEdge() {
        int width = rect.width();
        int[][] edges = {
            {0, 1, width},
            {0, width, rect.height()},
            {width - 1, width, rect.height()},
            {(rect.height() - 1) * width, 1, width}
        };
        for (int[] edge : edges) {
            for (int i = 0, run = 0, first = 0, others = 0; i < edge[2]; i++) {
                int at = edge[0] + i * edge[1];
                int colour = pixel(at % width, at / width);
                run = colour >>> 24 == 255 ? run + 1 : 0;
                if (run <= 1) first = colour;
                others = run <= 1 ? 0 : others + (Argb.difference(first, colour) > 64 ? 1 : 0);
                if (run >= Math.max(FLAT_EDGE, edge[2] / 12) && others * 2 > run) return Optional.of(at);
            }
        }
        return Optional.empty();
    }

    /** Returns true if no other pixel near an island has some alpha or more. */
    private boolean isAlone(Island island, int reach, int alpha) {
        int x = island.point % rect.width();
        int y = island.point / rect.width();
        int near = 0;
        for (int j = Math.max(0, y - reach); j <= Math.min(rect.height() - 1, y + reach); j++) {
            for (int i = Math.max(0, x - reach); i <= Math.min(rect.width() - 1, x + reach); i++) {
                near += pixel(i, j) >>> 24 >= alpha ? 1 : 0;
            }
        }
        return near <= island.size;
    }

    private Defect at(SuspectFrame.Kind kind, int point, String message) {
        double u = point % rect.width() + 0.5;
        double v = Math.floorDiv(point, rect.width()) + 0.5;
        Vec2 upright =
                switch (sprite.turn()) {
                    case NONE -> new Vec2(u, v);
                    case CLOCKWISE -> new Vec2(v, rect.width() - u);
                    case ANTICLOCKWISE -> new Vec2(rect.height() - v, u);
                };
        return new Defect(kind, upright.plus(sprite.offset()), message);
    }
}
