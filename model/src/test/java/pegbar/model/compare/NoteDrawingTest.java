package pegbar.model.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.testing.LongRun;

class NoteDrawingTest {
    private static final int SIDE = 64;

    private static Page painted(NoteDrawing.Kind kind, double zoom, int art, int colour) {
        NoteDrawing drawing =
                new NoteDrawing(kind, List.of(new Vec2(12, 12).times(1 / zoom), new Vec2(50, 50).times(1 / zoom)));
        return new Painter(new CpuRenderer()).picture(SIDE, SIDE, art, painter -> {
            painter.setView(View.pixels(SIDE, SIDE));
            drawing.paint(painter, new View(zoom, 0, 0, new IntRect(0, 0, SIDE, SIDE)), 1, colour);
        });
    }

    /** The relative luminance of WCAG 2, plus the 0.05 of its contrast ratio. */
    private static double light(int colour) {
        double[] weights = {0.0722, 0.7152, 0.2126};
        return 0.05
                + IntStream.range(0, 3)
                        .mapToDouble(channel -> {
                            double value = (colour >> 8 * channel & 255) / 255.0;
                            return weights[channel]
                                    * (value <= 0.04045 ? value / 12.92 : Math.pow((value + 0.055) / 1.055, 2.4));
                        })
                        .sum();
    }

    @Test
    @LongRun
    void everyMarkHasThreeToOneContrastOnArtOfAnyColour() {
        Random random = new Random(22);
        for (int i = 0; i < 256; i++) {
            for (NoteSeverity severity : NoteSeverity.values()) {
                int art = Argb.BLACK | (severity.ordinal() == i % 4 ? random.nextInt() : 0x010101 * i);
                NoteDrawing.Kind kind = NoteDrawing.Kind.values()[random.nextInt(4)];
                long clear = IntStream.of(
                                painted(kind, 1, art, severity.colour()).pixels())
                        .filter(pixel -> Math.max(light(pixel) / light(art), light(art) / light(pixel)) >= 3)
                        .count();
                assertTrue(clear > 120, severity + " " + kind + " on " + Argb.toHex(art) + ": " + clear);
            }
        }
    }

    @Test
    void aBoxHasTheSameLinesAtAnyZoom() {
        for (double zoom : new double[] {0.125, 1, 16}) {
            int[] pixels =
                    painted(NoteDrawing.Kind.BOX, zoom, Argb.WHITE, 0xFFFFDD33).pixels();
            assertEquals(
                    List.of(Argb.WHITE, Argb.BLACK, 0xFFFFDD33, Argb.BLACK, Argb.WHITE),
                    IntStream.of(7, 9, 11, 14, 30)
                            .mapToObj(x -> pixels[30 * SIDE + x])
                            .toList());
        }
    }
}
