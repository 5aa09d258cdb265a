package pegbar.model.align;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

class ColourOverlapTest {
    private static final int HEIGHT = 320;
    private static final int RED = 0xFFC02020;
    private static final int BLUE = 0xFF2020C0;

    /** A figure 300 pixels high with two legs, which stands some pixels right of and below its usual place. */
    private static Sprite figure(int width, int dx, int dy, int colour, boolean striped) {
        int[] pixels = new int[width * HEIGHT];
        for (int y = 0; y < 300; y++) {
            for (int x = 0; x < 120; x++) {
                boolean stripe = striped && (x + y) % 12 < 2;
                if (y < 200 || x < 40 || x >= 70) pixels[(y + dy) * width + 20 + x + dx] = stripe ? 0xFFFFFFFF : colour;
            }
        }
        return Sprite.of(Page.of(width, HEIGHT, pixels));
    }

    @Test
    void theSameFigureOverlapsWhollyInItsOwnPlaceOnly() {
        ColourOverlap overlap = new ColourOverlap(new FrameEdgePixels(figure(200, 0, 0, RED, false)));
        Random random = new Random(3);
        for (int round = 0; round < 10; round++) {
            int dx = random.nextInt(41) - 20;
            int dy = random.nextInt(20);
            FrameEdgePixels moved = new FrameEdgePixels(figure(200, dx, dy, RED, false));
            assertEquals(1, overlap.at(moved, dx, dy), 1e-4);
            assertEquals(0, overlap.at(moved, dx + 12, dy));
        }
    }

    @Test
    void feetWithOtherLinesAreFoundOnlyIfTheirColoursAgree() {
        FootPositions feet = new FootPositions(figure(200, 0, 0, RED, false), List.of());
        FootMatch red = feet.find(figure(220, 30, 8, RED, true)).get(0);
        assertTrue(red.shift().minus(new Vec2(30, 8)).length() < 2, red.toString());
        assertTrue(red.confidence() >= AlignmentResult.MIN_CONFIDENCE, red.toString());
        FootMatch blue = feet.find(figure(220, 30, 8, BLUE, true)).get(0);
        assertTrue(blue.confidence() < AlignmentResult.MIN_CONFIDENCE, blue.toString());
    }
}
