package pegbar.io.font;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Typeface;
import pegbar.model.image.Argb;
import pegbar.model.raster.CpuRenderer;

class SystemTypefaceTest {
    private static int[] draw(Typeface typeface, String text) {
        return new Painter(new CpuRenderer(), typeface)
                .picture(60, 40, Argb.CLEAR, painter -> painter.text(text, 4, 4, 24, Argb.WHITE))
                .pixels();
    }

    /** Inter's own tables give an ascent of 0.969 em and a descent of 0.241 em. DejaVu Sans has 1.164 together, and Arial 1.149. */
    @Test
    void theFontIsInterOnEverySystem() {
        Typeface typeface = SystemTypeface.load();
        Assumptions.assumeTrue(typeface != Typeface.NONE, "this machine has no fonts");
        assertEquals(1210, typeface.lineSpacing(1000), 2);
    }

    @Test
    void lettersComeFromTheFontAndAMissingOneGetsTheStandIn() {
        Typeface typeface = SystemTypeface.load();
        Assumptions.assumeTrue(typeface != Typeface.NONE, "this machine has no fonts");
        ToLongFunction<String> ink = text ->
                Arrays.stream(draw(typeface, text)).filter(pixel -> pixel != 0).count();
        assertTrue(ink.applyAsLong("W") > 3 * ink.applyAsLong(".") && ink.applyAsLong(".") > 0);
        assertEquals(0, ink.applyAsLong(" "));
        String unassigned = Character.toString(0xE0FFF + 1);
        assertArrayEquals(draw(Typeface.NONE, unassigned), draw(typeface, unassigned));
        assertTrue(ink.applyAsLong(unassigned) > 0);
    }
}
