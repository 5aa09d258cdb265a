package pegbar.io.font;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Glyph;
import pegbar.model.draw.Typeface;
import pegbar.model.image.Page;

/** The bundled Inter font, with the system's fonts for the scripts that Inter lacks. It needs no display. */
public final class SystemTypeface implements Typeface {
    private static final FontRenderContext SMOOTH = new FontRenderContext(null, true, false);

    private static final String INTER = "/com/formdev/flatlaf/fonts/inter/Inter-Regular.otf";

    private static @Nullable Font inter;

    private final Font font;
    private final Font fallback = new Font(Font.SANS_SERIF, Font.PLAIN, 1);

    private SystemTypeface(Font font) {
        this.font = font;
    }

    /** The font, or {@link Typeface#NONE} on a machine that has no fonts or font libraries. */
    public static Typeface load() {
        try {
            Typeface typeface = new SystemTypeface(inter());
            return typeface.glyph('a', 12).isPresent() ? typeface : Typeface.NONE;
        } catch (RuntimeException | LinkageError | InternalError e) {
            return Typeface.NONE;
        }
    }

    private static synchronized Font inter() {
        if (inter != null) return inter;
        try (InputStream file = SystemTypeface.class.getResourceAsStream(INTER)) {
            if (file == null) throw new IOException(INTER + " is not on the class path");
            inter = Font.createFont(Font.TRUETYPE_FONT, file);
            return inter;
        } catch (IOException | FontFormatException e) {
            // Java copies the font to the temporary folder first, which may be full.
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the system's font is used in place of Inter", e);
            return new Font(Font.SANS_SERIF, Font.PLAIN, 1);
        }
    }

    @Override
    public Optional<Glyph> glyph(int codePoint, int size) {
        return fontFor(codePoint).map(chosen -> draw(chosen, codePoint, size));
    }

    /** On Windows, Java's own fallback knows only a fixed list of fonts, so the other installed fonts are asked last. */
    private Optional<Font> fontFor(int codePoint) {
        if (font.canDisplay(codePoint)) return Optional.of(font);
        if (fallback.canDisplay(codePoint)) return Optional.of(fallback);
        // The search opens every font, so only a letter is worth it.
        if (!Character.isAlphabetic(codePoint)) return Optional.empty();
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(installed -> installed.canDisplay(codePoint))
                .findFirst();
    }

    private Glyph draw(Font chosen, int codePoint, int size) {
        Font sized = chosen.deriveFont((float) size);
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
        int ascent = Math.round(
                font.deriveFont((float) size).getLineMetrics("a", SMOOTH).getAscent());
        float advance =
                (float) Math.rint(shape.getGlyphPosition(shape.getNumGlyphs()).getX());
        return new Glyph(
                page, page.bounds(), (float) ink.x, (float) (ascent + ink.y), advance - (float) (ink.x + width));
    }

    @Override
    public int lineSpacing(int size) {
        return Math.round(
                font.deriveFont((float) size).getLineMetrics("a", SMOOTH).getHeight());
    }
}
