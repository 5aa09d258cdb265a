package pegbar.io.font;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.image.BufferedImage;
import java.util.Optional;
import pegbar.model.draw.Glyph;
import pegbar.model.draw.Typeface;
import pegbar.model.image.Page;

/** The system's sans-serif font, which falls back on its other fonts for other scripts. It needs no display. */
public final class SystemTypeface implements Typeface {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

    private final Font font;

    private SystemTypeface(Font font) {
        this.font = font;
    }

    /** The system's font, or {@link Typeface#NONE} on a machine that has no fonts or font libraries. */
    public static Typeface load() {
        try {
            Typeface typeface = new SystemTypeface(new Font(Font.SANS_SERIF, Font.PLAIN, 1));
            return typeface.glyph('a', 12).isPresent() ? typeface : Typeface.NONE;
        } catch (RuntimeException | LinkageError | InternalError e) {
            return Typeface.NONE;
        }
    }

    @Override
    public Optional<Glyph> glyph(int codePoint, int size) {
        if (!font.canDisplay(codePoint)) return Optional.empty();
        Font sized = font.deriveFont((float) size);
        GlyphVector shape = sized.createGlyphVector(SMOOTH, Character.toChars(codePoint));
        Rectangle ink = shape.getPixelBounds(SMOOTH, 0, 0);
        int width = Math.max(1, ink.width);
        int height = Math.max(1, ink.height);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.drawGlyphVector(shape, (float) -ink.x, (float) -ink.y);
        graphics.dispose();
        Page page = Page.of(width, height, image.getRGB(0, 0, width, height, null, 0, width));
        int ascent = Math.round(sized.getLineMetrics("a", SMOOTH).getAscent());
        float advance =
                (float) Math.rint(shape.getGlyphPosition(shape.getNumGlyphs()).getX());
        return Optional.of(new Glyph(
                page, page.bounds(), (float) ink.x, (float) (ascent + ink.y), advance - (float) (ink.x + width)));
    }

    @Override
    public int lineSpacing(int size) {
        return Math.round(
                font.deriveFont((float) size).getLineMetrics("a", SMOOTH).getHeight());
    }
}
