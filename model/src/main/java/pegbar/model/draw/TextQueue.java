package pegbar.model.draw;

import java.util.ArrayList;
import java.util.List;
import pegbar.model.geom.Vec2;

/** Holds a frame's text until the frame ends, so that it lies above every sprite. */
final class TextQueue {
    private record Text(String text, Vec2 position, double size, int colour, View view) {}

    private final List<Text> queued = new ArrayList<>();
    private final GlyphAtlas atlas;
    private final Quad quad = new Quad();

    TextQueue(Typeface typeface) {
        atlas = new GlyphAtlas(typeface);
    }

    void begin(Renderer renderer) {
        queued.clear();
        atlas.trim(renderer);
    }

    void add(String text, Vec2 position, double size, int colour, View view) {
        queued.add(new Text(text, position, size, colour, view));
    }

    Vec2 measure(String text, double size, View view) {
        int em = em(size * view.scale());
        return atlas.layOut(text, em, (glyph, x, y) -> {}).times(scale(size * view.scale(), em) / view.scale());
    }

    /**
     * Draws the queued text. Glyphs are drawn at their size in the target, starting on a whole pixel, which keeps them
     * sharp under any view.
     */
    void drawInto(Batcher batcher) {
        for (int i = 0; i < queued.size(); i++) {
            Text item = queued.get(i);
            double size = item.size * item.view.scale();
            int em = em(size);
            float scale = scale(size, em);
            Vec2 exact = item.view.toPixel(item.position);
            Vec2 position = new Vec2(Math.rint(exact.x()), Math.rint(exact.y()));
            batcher.setView(new View(1, 0, 0, item.view.clip()));
            Vec2 measured = atlas.layOut(item.text, em, (glyph, x, y) -> {});
            if (!batcher.sees(
                    Bounds.textQuad(position, scale, measured, 0, Vec2.ZERO).grown(size, size))) {
                continue;
            }
            atlas.layOut(
                    item.text,
                    em,
                    (glyph, x, y) -> batcher.add(
                            quad.glyph(position, scale, 0, Vec2.ZERO, glyph, x, y),
                            glyph.page(),
                            Filter.LINEAR,
                            item.colour,
                            null));
        }
        queued.clear();
    }

    private static int em(double size) {
        return (int) Math.max(1, Math.min(GlyphAtlas.MAX_SIZE, Math.round(size)));
    }

    private static float scale(double size, int em) {
        return size > GlyphAtlas.MAX_SIZE ? (float) (size / em) : 1;
    }
}
