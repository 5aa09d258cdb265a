package pegbar.model.draw;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/** The nineteen worked cases of the pixel contract. */
class PixelContractTest {
    private static final double CLOSE = 0.001;
    private static final IntRect TEN = new IntRect(0, 0, 10, 10);

    private static double[] numbers(String text) {
        return Stream.of(text.trim().split(" +"))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    private static void assertCorners(String expected, Quad quad) {
        assertArrayEquals(
                numbers(expected),
                IntStream.range(0, 8)
                        .mapToDouble(i -> i % 2 == 0 ? quad.x(i / 2) : quad.y(i / 2))
                        .toArray(),
                CLOSE);
    }

    private static void assertBox(String expected, Rect box) {
        assertArrayEquals(numbers(expected), new double[] {box.x(), box.y(), box.width(), box.height()}, CLOSE);
    }

    @ParameterizedTest(name = "case {0}")
    @CsvSource({
        "1,  10 20 8 4,        2 2,   0 0,   0,  10 20 18 20 10 24 18 24",
        "2,  10.9 0 8 4,       2 2,   0 0,   0,  10 0 18 0 10 4 18 4",
        "3,  10.6 5.5 7.6 3.5, 2 2,   0 0,   0,  10 5 18 5 10 9 18 9",
        "4,  10.1 0 0.8 4,     2 2,   0 0,   0,  10 0 10 0 10 4 10 4",
        "5,  10.9 0 0.2 4,     2 2,   0 0,   0,  10 0 11 0 10 4 11 4",
        "6,  -3.7 -3.7 8 8,    2 2,   0 0,   0,  -3 -3 4 -3 -3 4 4 4",
        "7,  -10.9 0 8 4,      2 2,   0 0,   0,  -10 0 -2 0 -10 4 -2 4",
        "8,  100 0 20 20,      10 10, 10 0,  0,  80 0 100 0 80 20 100 20",
        "9,  8 8 8 8,          2 2,   2 2,   0,  0 0 8 0 0 8 8 8",
        "10, 10 10 5 5,        2 2,   1 1,   0,  7.5 7.5 12.5 7.5 7.5 12.5 12.5 12.5",
        "12, 32 32 16 4,       2 2,   0 0,   90, 32 32 32 48 28 32 28 48",
        "13, 50 50 20 10,      20 10, 10 5,  45, 46.464 39.393 60.607 53.536 39.393 46.464 53.536 60.607",
        "14, 100 100 32 32,    16 16, -8 24, 30, 137.856 66.431 165.569 82.431 121.856 94.144 149.569 110.144",
    })
    void spriteQuads(int number, String destination, String source, String origin, double degrees, String corners) {
        double[] d = numbers(destination);
        double[] s = numbers(source);
        double[] o = numbers(origin);
        assertCorners(
                corners,
                new Quad()
                        .sprite(
                                new Rect(d[0], d[1], d[2], d[3]),
                                new IntRect(0, 0, (int) s[0], (int) s[1]),
                                (float) Math.toRadians(degrees),
                                new Vec2(o[0], o[1]),
                                Flip.NONE));
    }

    @Test
    void boundsOfCases8And12And13() {
        assertBox("80 0 20 20", Bounds.spriteQuad(new Rect(100, 0, 20, 20), TEN, 0, new Vec2(10, 0)));
        assertBox(
                "28 32 4 16",
                Bounds.spriteQuad(new Rect(32, 32, 16, 4), new IntRect(0, 0, 2, 2), (float) Math.PI / 2, Vec2.ZERO));
        assertBox(
                "39.393 39.393 21.213 21.213",
                Bounds.spriteQuad(
                        new Rect(50, 50, 20, 10), new IntRect(0, 0, 20, 10), (float) Math.PI / 4, new Vec2(10, 5)));
    }

    @Test
    void case11AFlipMovesOnlyTheTexels() {
        Quad quad = new Quad()
                .sprite(new Rect(100, 100, 64, 64), new IntRect(0, 0, 32, 32), 0, new Vec2(8, 32), Flip.HORIZONTAL);
        assertCorners("84 36 148 36 84 100 148 100", quad);
        assertArrayEquals(numbers("32 0 0 0 32 32 0 32"), coordinates(quad, 1, 1));
    }

    @Test
    void case15AScaledQuadIsNotTruncated() {
        assertCorners(
                "7.5 14.25 19.5 14.25 7.5 32.25 19.5 32.25",
                new Quad().scaled(10.5f, 20.25f, 1.5f, new IntRect(0, 0, 8, 12), 0, 2, 4));
    }

    @Test
    void case16AGlyphTakesPenAndBearing() {
        Glyph glyph = new Glyph(Page.of(7, 9, new int[63]), new IntRect(0, 0, 7, 9), 0, 3, 0);
        assertCorners(
                "117 84 131 84 117 102 131 102",
                new Quad().glyph(new Vec2(100, 50), 2, 0, new Vec2(4, 2), glyph, 12.5f, 16));
    }

    @Test
    void case17TextureCoordinates() {
        Rect anywhere = new Rect(0, 0, 4, 4);
        IntRect source = new IntRect(16, 32, 16, 8);
        assertArrayEquals(
                numbers(".25 .25 .5 .25 .25 .3125 .5 .3125"),
                coordinates(new Quad().sprite(anywhere, source, 0, Vec2.ZERO, Flip.NONE), 64, 128));
        assertArrayEquals(
                numbers(".5 .3125 .25 .3125 .5 .25 .25 .25"),
                coordinates(new Quad().sprite(anywhere, source, 0, Vec2.ZERO, Flip.BOTH), 64, 128));
    }

    @Test
    void case18TextBounds() {
        assertBox(
                "40 42 64 80",
                Bounds.textQuad(new Vec2(100, 50), 2, new Vec2(40, 32), (float) Math.PI / 2, new Vec2(4, 2)));
    }

    @Test
    void case19WorldBounds() {
        assertBox("80.5 0 20 20", Bounds.spriteWorld(new Rect(100.5, 0, 20, 20), TEN, 0, new Vec2(10, 0), 0));
        assertBox("79 -1.5 23 23", Bounds.spriteWorld(new Rect(100.5, 0, 20, 20), TEN, 0, new Vec2(10, 0), 0.5f));
    }

    @Test
    void edgesAreAddedAsFloats() {
        assertEquals(
                8,
                new Quad()
                        .sprite(new Rect(2.3f, 0, 5.7f, 1), TEN, 0, Vec2.ZERO, Flip.NONE)
                        .x(1));
    }

    @Test
    void worldBoundsAlwaysHoldTheTruncatedQuad() {
        Random random = new Random(19);
        for (int i = 0; i < 5000; i++) {
            Rect destination = new Rect(
                    random.nextGaussian() * 50,
                    random.nextGaussian() * 50,
                    random.nextDouble() * 60,
                    random.nextDouble() * 60);
            Vec2 origin = new Vec2(random.nextGaussian() * 15, random.nextGaussian() * 15);
            float turn = random.nextFloat() * 7;
            Rect world = Bounds.spriteWorld(destination, TEN, turn, origin, 1);
            Rect tight = Bounds.spriteQuad(destination, TEN, turn, origin);
            assertTrue(world.x() <= tight.x()
                    && world.y() <= tight.y()
                    && world.right() >= tight.right()
                    && world.bottom() >= tight.bottom());
        }
    }

    private static double[] coordinates(Quad quad, int width, int height) {
        return IntStream.range(0, 8)
                .mapToDouble(i -> i % 2 == 0 ? quad.u(i / 2, width) : quad.v(i / 2, height))
                .toArray();
    }
}
