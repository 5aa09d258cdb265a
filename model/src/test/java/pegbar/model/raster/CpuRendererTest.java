package pegbar.model.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;
import pegbar.testing.RandomDrawLists;

class CpuRendererTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private static Sprite dot(int colour) {
        return Sprite.of(Page.of(1, 1, new int[] {colour}));
    }

    private static int[] draw(int width, int height, int background, DrawList list) {
        return RandomDrawLists.draw(new CpuRenderer(), width, height, background, list);
    }

    private static int tinted(int texel, int tint, int background) {
        return draw(1, 1, background, painter -> painter.draw(dot(texel), 0, 0, 1, Flip.NONE, tint))[0];
    }

    private static int colourAfterEffect(Effect.Kind kind, int colour) {
        return draw(1, 1, colour, painter -> painter.applyEffects(List.of(new Effect(kind, 1))))[0];
    }

    @Test
    void colourFollowsTheContract() {
        assertEquals(0xFF80007F, tinted(0x80FF0000, Argb.WHITE, BLUE));
        assertEquals(Argb.BLACK, tinted(RED, 0xFF00FF00, BLUE));
        assertEquals(Argb.WHITE, tinted(Argb.WHITE, 0x80FFFFFF, Argb.BLACK));
        assertEquals(0xFF808080, tinted(Argb.WHITE, 0x80808080, Argb.BLACK));
    }

    @Test
    void colourTransformsCollapseInOrder() {
        ColourTransform half = ColourTransform.multiply(0.5, 1, 1, 1);
        ColourTransform lift = ColourTransform.add(0.2, 0, 0, 0);
        assertEquals(
                151,
                draw(1, 1, 0, p -> p.draw(dot(0xFFC80000), new Matrix3x2d(), half.then(lift), Argb.WHITE))[0] >> 16
                        & 255);
        assertEquals(126, lift.then(half).apply(0xFFC80000) >> 16 & 255);
    }

    @Test
    void aStoredTurnedTrimmedFrameComesOutUprightAndMirrorsInItsBox() {
        int[] stored = IntStream.rangeClosed(1, 6).map(i -> Argb.BLACK | i).toArray();
        Sprite sprite =
                new Sprite(Page.of(2, 3, stored), new IntRect(0, 0, 2, 3), Turn.CLOCKWISE, new Vec2(0, 1), 4, 3);
        Function<Flip, int[]> blues =
                flip -> Arrays.stream(draw(4, 3, 0, p -> p.draw(sprite, 0, 0, 1, flip, Argb.WHITE)))
                        .map(c -> c & 255)
                        .toArray();
        assertArrayEquals(new int[] {0, 0, 0, 0, 2, 4, 6, 0, 1, 3, 5, 0}, blues.apply(Flip.NONE));
        assertArrayEquals(new int[] {0, 0, 0, 0, 0, 6, 4, 2, 0, 5, 3, 1}, blues.apply(Flip.HORIZONTAL));
        assertArrayEquals(new int[] {1, 3, 5, 0, 2, 4, 6, 0, 0, 0, 0, 0}, blues.apply(Flip.VERTICAL));
        assertEquals(Argb.BLACK | 5, sprite.colourAt(new Vec2(2.5, 2.5)));
    }

    @Test
    void onHalfPixelsEveryTexelGetsTheSameShareFlippedOrNot() {
        Sprite strip = Sprite.of(
                Page.of(200, 1, IntStream.range(0, 200).map(i -> Argb.BLACK | i).toArray()));
        for (int scale : new int[] {1, 3, 6, 7}) {
            for (Flip flip : List.of(Flip.NONE, Flip.HORIZONTAL)) {
                int[] row = draw(200 * scale, 1, 0, p -> p.draw(strip, 0.5, 0, scale, flip, Argb.WHITE));
                assertArrayEquals(
                        IntStream.range(0, row.length)
                                .map(x -> Argb.BLACK | (flip == Flip.NONE ? x / scale : 199 - x / scale))
                                .toArray(),
                        row);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void noNeighbourBleedsInAtAnyZoom(Filter filter) {
        int[] cells = new int[36];
        Arrays.setAll(cells, i -> i % 6 / 2 == 1 && i / 12 == 1 ? RED : BLUE);
        Sprite red = Sprite.of(Page.of(6, 6, cells), new IntRect(2, 2, 2, 2));
        Random random = new Random(3);
        for (int i = 0; i < 300; i++) {
            double scale = i == 0 ? 1.37 : 0.8 + random.nextDouble() * 30;
            int[] pixels = draw(64, 64, 0, p -> {
                p.setFilter(filter);
                p.drawTurned(
                        red,
                        5 + random.nextDouble(),
                        5 + random.nextDouble(),
                        scale,
                        random.nextBoolean() ? 0 : random.nextInt(360),
                        Argb.WHITE);
            });
            assertEquals(Set.of(0, RED), Arrays.stream(pixels).boxed().collect(Collectors.toSet()));
        }
    }

    @Test
    void filteringIsPremultipliedSoHiddenColourLeavesNoFringe() {
        Sprite edge = Sprite.of(Page.of(2, 1, new int[] {RED, 0x0000FF00}));
        assertArrayEquals(new int[] {RED, 0xBFBF0000, 0x40400000, 0}, draw(4, 1, 0, p -> {
            p.setFilter(Filter.LINEAR);
            p.draw(edge, 0, 0, 2, Flip.NONE, Argb.WHITE);
        }));
    }

    @Test
    void anyMatrixSamplesTheTexelThatPlainInversionFinds() {
        Random random = new Random(11);
        Sprite sprite = Sprite.of(Page.of(
                40, 30, IntStream.range(0, 1200).map(i -> Argb.BLACK | i).toArray()));
        int covered = 0;
        for (int trial = 0; trial < 200; trial++) {
            double zoom = trial % 4 == 0 ? 20 : 1.5;
            Matrix3x2d m = new Matrix3x2d()
                    .translate(random.nextDouble() * 80, random.nextDouble() * 60)
                    .rotate(trial % 3 == 0 ? 0 : random.nextDouble() * 7)
                    .scale(zoom * (0.2 + random.nextDouble()), zoom * (random.nextBoolean() ? 1 : -0.7))
                    .translate(-20, -15);
            int[] pixels = draw(80, 60, 0, p -> p.draw(sprite, m, ColourTransform.NONE, Argb.WHITE));
            Matrix3x2d inverse = m.invert(new Matrix3x2d());
            for (int i = 0; i < pixels.length; i++) {
                Vector2d at = inverse.transformPosition(new Vector2d(i % 80 + 0.5, i / 80 + 0.5));
                if (Math.abs(at.x - Math.rint(at.x)) < 1e-3 || Math.abs(at.y - Math.rint(at.y)) < 1e-3) {
                    continue; // a tie
                }
                boolean inside = at.x > 0 && at.x < 40 && at.y > 0 && at.y < 30;
                covered += inside ? 1 : 0;
                assertEquals(inside ? Argb.BLACK | ((int) at.y * 40 + (int) at.x) : 0, pixels[i], "trial " + trial);
            }
        }
        assertTrue(covered > 100_000);
    }

    @Test
    void theShortCutsDrawWhatTheGeneralWayDraws() {
        Random random = new Random(8);
        Sprite sprite = new Sprite(
                RandomDrawLists.noise(random, 60, 50), new IntRect(3, 2, 40, 30), Turn.NONE, new Vec2(2, -1), 50, 40);
        for (int i = 0; i < 200; i++) {
            double x = random.nextInt(400) / 4.0 - 10;
            double y = random.nextInt(400) / 4.0 - 10;
            assertArrayEquals(
                    draw(99, 99, BLUE, p -> p.draw(sprite, x, y, 1, Flip.NONE, Argb.WHITE)),
                    draw(99, 99, BLUE, p -> p.draw(sprite, x, y)));
        }
    }

    /** A strip is too narrow for the short cuts, so it is drawn pixel by pixel. */
    @ParameterizedTest
    @EnumSource(Filter.class)
    void aWidePictureIsTheSameWholeAndInStrips(Filter filter) {
        Random random = new Random(9);
        for (int round = 0; round < 60; round++) {
            int[] pixels = RandomDrawLists.noise(random, 400, 12).pixels().clone();
            for (int i = 0; i < 400 * 8; i++) pixels[i] = i < 400 * 4 ? pixels[i] | Argb.BLACK : pixels[i] & 0xFFFFFF;
            Sprite sprite = Sprite.of(Page.of(400, 12, pixels));
            // Each strip rounds its own start, so the steps are ones that need no rounding.
            double scale = 64.0 / (19 + random.nextInt(200));
            double x = -scale * (random.nextInt(200) / 16.0 + 1 / 256.0);
            Flip flip = Flip.values()[random.nextInt(Flip.values().length)];
            int tint = round % 3 == 0 ? 0x80402010 : Argb.WHITE;
            IntFunction<int[]> inStrips = width -> draw(300, 40, BLUE, painter -> {
                painter.setFilter(filter);
                for (int left = 0; left < 300; left += width) {
                    painter.setView(new View(1, 0, 0, new IntRect(left, 0, width, 40)));
                    painter.draw(sprite, x, 0.3, scale, flip, tint);
                }
            });
            assertArrayEquals(inStrips.apply(20), inStrips.apply(300), "round " + round);
        }
    }

    @Test
    void bandsOnManyThreadsGiveTheSamePicture() {
        for (int seed = 1; seed < 10; seed++) {
            DrawList scene = RandomDrawLists.random(
                    seed, Filter.LINEAR, List.of(new Effect(Effect.Kind.CHROMATIC_ABERRATION, 1)));
            assertArrayEquals(
                    RandomDrawLists.draw(new CpuRenderer(1), 640, 480, BLUE, scene),
                    RandomDrawLists.draw(new CpuRenderer(5), 640, 480, BLUE, scene));
        }
    }

    @Test
    void shapesCoverThePixelsWhoseCentresTheyHold() {
        assertEquals(".##./####/####/.##.", picture(p -> p.fillEllipse(new Rect(0, 0, 4, 4), RED)));
        assertEquals(".##./#..#/#..#/.##.", picture(p -> p.strokeEllipse(new Rect(0, 0, 4, 4), 1, RED)));
        assertEquals("###./#.#./###./....", picture(p -> p.strokeRect(new Rect(0, 0, 3, 3), 1, RED)));
        assertEquals("#.../.#../..#./...#", picture(p -> p.line(0, 0, 4, 4, 1, RED)));
        assertEquals("..../####/####/....", picture(p -> {
            p.setView(View.letterbox(1280, 720, 4, 4));
            p.fillRect(-5000, -5000, 9000, 9000, RED);
        }));
    }

    @Test
    void effectsDoWhatTheirNamesSay() {
        assertEquals(0xFF7F7F7F, colourAfterEffect(Effect.Kind.GRAYSCALE, RED)); // luminance 0.2126
        assertEquals(0xFF6D5F00, colourAfterEffect(Effect.Kind.PROTANOPIA, RED));
        assertEquals(0xFFA39000, colourAfterEffect(Effect.Kind.DEUTERANOPIA, RED));
        assertEquals(0xFF006B96, colourAfterEffect(Effect.Kind.TRITANOPIA, BLUE));
        for (int grey = 0; grey < 256; grey++) {
            assertEquals(
                    Argb.BLACK | grey * 0x010101,
                    colourAfterEffect(Effect.Kind.PROTANOPIA, Argb.BLACK | grey * 0x010101));
        }
        assertArrayEquals(
                new int[] {RED, 0xFF800000},
                draw(1, 2, RED, p -> p.applyEffects(List.of(new Effect(Effect.Kind.SCANLINES, 0.5)))));
        int[] vignette = draw(101, 101, Argb.WHITE, p -> p.applyEffects(List.of(new Effect(Effect.Kind.VIGNETTE, 1))));
        assertEquals(List.of(Argb.BLACK, Argb.WHITE), List.of(vignette[0], vignette[50 * 101 + 50]));
        int[] parted = draw(401, 1, Argb.BLACK, p -> {
            p.fillRect(350, 0, 1, 1, Argb.WHITE);
            p.applyEffects(List.of(new Effect(Effect.Kind.CHROMATIC_ABERRATION, 1)));
        });
        assertTrue((parted[347] >> 16 & 255) > 200 && parted[350] == 0xFF00FF00 && (parted[353] & 255) > 200);
    }

    @Test
    void guidesAndTextAfterTheChainKeepTheirColour() {
        int[] pixels = draw(30, 30, BLUE, p -> {
            p.text("x", 10, 10, 14, RED);
            p.applyEffects(List.of(new Effect(Effect.Kind.GRAYSCALE, 1)));
            p.fillRect(0, 0, 1, 1, BLUE);
        });
        assertEquals(
                Set.of(BLUE, RED, 0xFF4C4C4C), Arrays.stream(pixels).boxed().collect(Collectors.toSet()));
    }

    private static String picture(DrawList list) {
        int[] pixels = draw(4, 4, 0, list);
        return IntStream.range(0, 16)
                .mapToObj(i -> (i > 0 && i % 4 == 0 ? "/" : "") + (pixels[i] == 0 ? "." : "#"))
                .collect(Collectors.joining());
    }
}
