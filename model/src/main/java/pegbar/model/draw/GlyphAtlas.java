package pegbar.model.draw;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Packs glyphs into shared pages as text first needs them, so that a line of text is one draw call. */
final class GlyphAtlas {
    /** Larger text is scaled up from this size. */
    static final int MAX_SIZE = 256;

    private static final int SIDE = 1024;
    private static final int MAX_PAGES = 8;

    /** Receives a string's glyphs with their pen positions. */
    interface Sink {
        void accept(Glyph glyph, float penX, float penY);
    }

    private final Typeface typeface;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();
    private final List<Page> pages = new ArrayList<>();
    private int rowX;
    private int rowY;
    private int rowHeight;

    GlyphAtlas(Typeface typeface) {
        this.typeface = typeface;
    }

    /** Lays out a string, passes each glyph to the sink, and returns the string's size. */
    Vec2 layOut(String text, int size, Sink sink) {
        float spacing = typeface.lineSpacing(size);
        float x = 0;
        float y = 0;
        float width = 0;
        float height = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            if (c == '\n') {
                x = 0;
                y += spacing;
            } else if (c != '\r') {
                Glyph glyph = glyph(c, size);
                IntRect source = glyph.source();
                x = Math.max(0, x + glyph.xOffset());
                boolean space = Character.isWhitespace(c);
                if (!space || source.width() > 1 || source.height() > 1) {
                    sink.accept(glyph, x, y);
                    width = Math.max(width, x + source.width());
                    height = Math.max(
                            height, y + (space ? spacing : Math.max(source.height() + glyph.yOffset(), spacing)));
                }
                x += source.width() + glyph.xAdvance();
            }
        }
        return new Vec2(width, height);
    }

    /** Discards all glyphs if they fill too many pages. Call it only between frames. */
    void trim(Renderer renderer) {
        if (pages.size() <= MAX_PAGES) return;
        pages.forEach(renderer::release);
        pages.clear();
        glyphs.clear();
    }

    private Glyph glyph(int codePoint, int size) {
        return glyphs.computeIfAbsent(
                codePoint << 9 | size,
                key -> store(typeface.glyph(codePoint, size).orElseGet(() -> placeholder(codePoint, size))));
    }

    private Glyph store(Glyph loose) {
        IntRect from = loose.source();
        int w = Math.min(from.width(), SIDE);
        int h = Math.min(from.height(), SIDE);
        if (rowX + w > SIDE) {
            rowX = 0;
            rowY += rowHeight;
            rowHeight = 0;
        }
        if (pages.isEmpty() || rowY + h > SIDE) {
            pages.add(Page.of(SIDE, SIDE, new int[SIDE * SIDE]));
            rowX = 0;
            rowY = 0;
            rowHeight = 0;
        }
        Page page = pages.get(pages.size() - 1);
        for (int row = 0; row < h; row++) {
            System.arraycopy(
                    loose.page().pixels(),
                    (from.y() + row) * loose.page().width() + from.x(),
                    page.pixels(),
                    (rowY + row) * SIDE + rowX,
                    w);
        }
        page.markChanged();
        IntRect place = new IntRect(rowX, rowY, w, h);
        rowX += w;
        rowHeight = Math.max(rowHeight, h);
        return new Glyph(page, place, loose.xOffset(), loose.yOffset(), loose.xAdvance());
    }

    /** Returns the placeholder for a missing glyph: a hollow box, or a gap for white space. */
    private static Glyph placeholder(int codePoint, int size) {
        if (Character.isWhitespace(codePoint)) {
            Page nothing = Page.of(1, 1, new int[1]);
            return new Glyph(nothing, nothing.bounds(), 0, 0, size / 4f);
        }
        int line = Math.max(1, size / 14);
        int w = Math.max(3, size / 2);
        int h = Math.max(3, size * 3 / 4);
        int[] pixels = new int[w * h];
        for (int y = 0; y < h; y++) {
            for (int x = 0; x < w; x++) {
                if (x < line || y < line || x >= w - line || y >= h - line) pixels[y * w + x] = Argb.WHITE;
            }
        }
        Page box = Page.of(w, h, pixels);
        return new Glyph(box, box.bounds(), line, (float) (size - h), line);
    }
}
