package pegbar.model.image;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;

/**
 * The pixels of a page's polygon frames, each copied out without the neighbours that reach into its rectangle. Renderers
 * draw a cutout like any other page, so they all agree, and smoothing cannot blend a neighbour in. Any thread.
 */
public final class PolygonCutouts {
    /** The cutouts that are kept may have this many times the pixels of their page. */
    private static final int BUDGET = 2;

    private record Key(IntRect source, List<Vec2> corners) {}

    private final Page page;
    private final Map<Key, Page> cutouts = new LinkedHashMap<>(16, 0.75f, true);
    private long bytes;
    private int revision;

    PolygonCutouts(Page page) {
        this.page = page;
    }

    /**
     * Returns a sprite with only the texels whose centres lie in some triangles. It waits until those texels are decoded.
     *
     * @param corners points of the sprite's box, three for each triangle; with none, the sprite is returned as it is
     */
    public static Sprite masked(Sprite sprite, List<Vec2> corners) {
        IntRect source = sprite.source();
        if (corners.isEmpty() || source.isEmpty()) return sprite;
        List<Vec2> stored = corners.stream()
                .map(corner -> asStored(corner.minus(sprite.offset()), source, sprite.turn()))
                .toList();
        sprite.page().awaitRows(source.bottom());
        Page cutout = sprite.page().cutouts().get(new Key(source, stored));
        return new Sprite(
                cutout, cutout.bounds(), sprite.turn(), sprite.offset(), sprite.boxWidth(), sprite.boxHeight());
    }

    /** Converts a point of the upright pixels to a point of the rectangle in which they are stored. */
    public static Vec2 asStored(Vec2 upright, IntRect source, Turn turn) {
        return switch (turn) {
            case NONE -> upright;
            case CLOCKWISE -> new Vec2(source.width() - upright.y(), upright.x());
            case ANTICLOCKWISE -> new Vec2(upright.y(), source.height() - upright.x());
        };
    }

    private synchronized Page get(Key key) {
        if (revision != page.revision()) {
            revision = page.revision();
            cutouts.clear();
            bytes = 0;
        }
        Page known = cutouts.get(key);
        if (known != null) return known;
        Page cutout = cut(key.source, key.corners);
        bytes += cutout.bytes();
        for (Iterator<Page> oldest = cutouts.values().iterator(); bytes > BUDGET * page.bytes(); oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
        cutouts.put(key, cutout);
        return cutout;
    }

    private Page cut(IntRect source, List<Vec2> corners) {
        int[] out = new int[source.width() * source.height()];
        for (int i = 0; i + 2 < corners.size(); i += 3) {
            copyTriangle(source, corners.get(i), corners.get(i + 1), corners.get(i + 2), out);
        }
        return Page.of(source.width(), source.height(), out);
    }

    /** A texel whose centre lies on an edge is copied, so that there is no gap between two triangles. */
    private void copyTriangle(IntRect source, Vec2 a, Vec2 b, Vec2 c, int[] out) {
        double turning = Math.signum(side(a, b, c.x(), c.y()));
        if (turning == 0) return;
        int left = (int) Math.max(0, Math.min(a.x(), Math.min(b.x(), c.x())));
        int top = (int) Math.max(0, Math.min(a.y(), Math.min(b.y(), c.y())));
        double right = Math.min(source.width(), Math.max(a.x(), Math.max(b.x(), c.x())));
        double bottom = Math.min(source.height(), Math.max(a.y(), Math.max(b.y(), c.y())));
        int[] pixels = page.pixels();
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                if (turning * side(a, b, x + 0.5, y + 0.5) >= 0
                        && turning * side(b, c, x + 0.5, y + 0.5) >= 0
                        && turning * side(c, a, x + 0.5, y + 0.5) >= 0) {
                    out[y * source.width() + x] = pixels[(source.y() + y) * page.width() + source.x() + x];
                }
            }
        }
    }

    private static double side(Vec2 from, Vec2 to, double x, double y) {
        return (to.x() - from.x()) * (y - from.y()) - (to.y() - from.y()) * (x - from.x());
    }
}
