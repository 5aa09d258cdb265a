package pegbar.model.raster;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;
import pegbar.testing.RandomDrawLists;
import pegbar.testing.RandomSprites;

/** The fast methods of encoding and filling quads give what the plain rules give. */
class ShortCutsTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private final CpuRenderer cpu = new CpuRenderer(3);

    private static int[] draw(Renderer renderer, DrawList scene) {
        return RandomDrawLists.draw(renderer, RandomSprites.WIDTH, RandomSprites.HEIGHT, BLUE, scene);
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void scaledTintedAndTurnedSpritesFollowTheRules(Filter filter) {
        for (int seed = 1; seed <= 20; seed++) {
            DrawList scene = RandomSprites.crowd(seed, filter);
            assertArrayEquals(draw(new PlainRenderer(), scene), draw(cpu, scene), "scene " + seed);
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void skippingHiddenAndClearPartsChangesNoPixel(Filter filter) {
        for (int seed = 1; seed <= 12; seed++) {
            DrawList scene = RandomSprites.layers(seed, filter);
            assertArrayEquals(draw(new PlainRenderer(), scene), draw(cpu, scene), "scene " + seed);
        }
    }

    @Test
    void aPageThatWasClearShowsAfterItChanges() {
        Page page = Page.of(300, 300, new int[300 * 300]);
        DrawList scene = painter -> painter.draw(Sprite.of(page), 0, 0);
        assertEquals(BLUE, draw(cpu, scene)[0]);
        page.pixels()[0] = RED;
        page.markChanged();
        assertEquals(RED, draw(cpu, scene)[0]);
    }

    @Test
    void rowsThatArriveLaterAreNotRememberedAsClear() {
        Page page = Page.loading(300, 300, 200);
        page.publishRows(200);
        assertEquals(BLUE, draw(cpu, painter -> painter.draw(Sprite.of(page, new IntRect(0, 0, 300, 200)), 0, 0))[0]);
        page.makeRoom();
        page.pixels()[201 * 300] = RED;
        page.publishRows(300);
        assertEquals(RED, draw(cpu, painter -> painter.draw(Sprite.of(page), 0, 0))[201 * RandomSprites.WIDTH]);
    }

    @Test
    void moreQuadsThanTheQueueHoldsKeepTheirOrder() {
        DrawList scene = painter -> {
            Random random = new Random(2);
            for (int i = 0; i < 40_000; i++) {
                painter.fillRect(random.nextInt(50), random.nextInt(100), 3, 3, Argb.premultiply(random.nextInt()));
            }
        };
        assertArrayEquals(draw(new PlainRenderer(), scene), draw(cpu, scene));
    }

    /** The matrix is written out here, so it takes the general method. Round numbers give ties, which must agree too. */
    @Test
    void aPlacedSpriteHasThePixelsOfTheSameMatrix() {
        Random random = new Random(6);
        Page page = RandomDrawLists.noise(random, 40, 40);
        int drawn = 0;
        int different = 0;
        for (int i = 0; i < 1500; i++) {
            IntRect source = new IntRect(3, 5, 1 + random.nextInt(30), 1 + random.nextInt(30));
            Sprite sprite = new Sprite(page, source, Turn.values()[random.nextInt(3)], new Vec2(2, -3), 25, 20);
            boolean round = i % 2 == 0;
            double x = random.nextInt(160) / 2.0 - 20 + (round ? 0 : random.nextDouble());
            double y = random.nextInt(160) / 2.0 - 20 + (round ? 0 : random.nextDouble());
            double scale = round ? (1 + random.nextInt(14)) / 2.0 : 0.07 + 3 * random.nextDouble();
            Flip flip = Flip.values()[random.nextInt(4)];
            int degrees = random.nextBoolean() ? 0 : round ? 90 * random.nextInt(4) : random.nextInt(360);
            double cos = round ? Math.rint(Math.cos(Math.toRadians(degrees))) : Math.cos(Math.toRadians(degrees));
            double sin = round ? Math.rint(Math.sin(Math.toRadians(degrees))) : Math.sin(Math.toRadians(degrees));
            Matrix3x2d matrix = new Matrix3x2d(cos, sin, -sin, cos, x + 12.5 * scale, y + 10 * scale)
                    .scale(
                            degrees == 0 && (flip == Flip.HORIZONTAL || flip == Flip.BOTH) ? -scale : scale,
                            degrees == 0 && (flip == Flip.VERTICAL || flip == Flip.BOTH) ? -scale : scale)
                    .translate(-12.5, -10);
            int[] expected = RandomDrawLists.draw(
                    cpu, 70, 70, 0, painter -> painter.draw(sprite, matrix, ColourTransform.NONE, Argb.WHITE));
            int[] placed = RandomDrawLists.draw(cpu, 70, 70, 0, painter -> {
                if (degrees == 0) painter.draw(sprite, x, y, scale, flip, Argb.WHITE);
                if (degrees != 0) painter.drawTurned(sprite, x, y, scale, degrees, Argb.WHITE);
            });
            if (round) assertArrayEquals(expected, placed, "sprite " + i);
            for (int at = 0; at < placed.length && !round; at++) {
                drawn += expected[at] != 0 ? 1 : 0;
                different += expected[at] != placed[at] ? 1 : 0;
            }
        }
        // Only a pixel centre within a 2,000th of a texel's edge, on either axis, can get the next texel.
        assertTrue(drawn > 100_000 && different < drawn / 1000, different + " of " + drawn);
    }

    /** The reference is the inverse matrix in doubles, at each pixel's centre. */
    @Test
    void aSpriteUnderAnyMatrixShowsTheTexelUnderEachPixel() {
        Random random = new Random(8);
        Page page = Page.of(
                256, 256, IntStream.range(0, 1 << 16).map(i -> Argb.BLACK | i).toArray());
        int drawn = 0;
        for (int i = 0; i < 600; i++) {
            int most = i % 3 == 0 ? 256 : 30;
            IntRect source = new IntRect(0, 0, 1 + random.nextInt(most), 1 + random.nextInt(most));
            Sprite sprite = new Sprite(page, source, Turn.values()[random.nextInt(3)], new Vec2(2, -3), 25, 20);
            Matrix3x2d matrix = new Matrix3x2d()
                    .translate(random.nextDouble() * 90, random.nextDouble() * 90)
                    .rotate(i % 4 == 0 ? 0 : random.nextDouble() * 7)
                    .scale(Math.exp(random.nextGaussian() - 0.5), Math.exp(random.nextGaussian() - 0.5))
                    .scale(random.nextBoolean() ? 1 : -1, random.nextBoolean() ? 1 : -1)
                    .rotate(i % 4 == 0 ? 0 : random.nextDouble() * 7);
            int[] pixels = RandomDrawLists.draw(
                    cpu, 90, 90, 0, painter -> painter.draw(sprite, matrix, ColourTransform.NONE, Argb.WHITE));
            Matrix3x2d inverse = matrix.invert(new Matrix3x2d());
            for (int at = 0; at < pixels.length; at++) {
                Vec2 point = new Vec2(at % 90 + 0.5, Math.floorDiv(at, 90) + 0.5).under(inverse);
                Vec2 toEdges = point.minus(point.rint());
                if (Math.min(Math.abs(toEdges.x()), Math.abs(toEdges.y())) < 0.002) continue;
                if (sprite.colourAt(point) != pixels[at]) fail("sprite " + i + ", pixel " + at);
                drawn += pixels[at] != 0 ? 1 : 0;
            }
        }
        assertTrue(drawn > 100_000, drawn + " pixels");
    }

    @Test
    void smoothSpritesFollowTheRulesUpToTheirEdgesAtEveryScale() {
        Random random = new Random(9);
        Page page = RandomDrawLists.noise(random, 2600, 40);
        for (int i = 0; i < 150; i++) {
            Sprite sprite = Sprite.of(page, new IntRect(3, 2, 30 + random.nextInt(i % 5 == 0 ? 2500 : 300), 20));
            double scale = i % 7 == 0 ? 1.0 / (1 + random.nextInt(2)) : 0.3 + random.nextDouble() * 1.5;
            Matrix3x2d matrix = new Matrix3x2d()
                    .translate(550 + random.nextInt(8) / 8.0, 100 + random.nextDouble())
                    .scale(random.nextBoolean() ? scale : -scale, 2 * random.nextGaussian())
                    .translate(-sprite.boxWidth() / 2, 0);
            ColourTransform transform = i % 4 == 0 ? ColourTransform.multiply(2, 1, 0.5, 0.7) : ColourTransform.NONE;
            int tint = i % 3 == 0 ? random.nextInt() : Argb.WHITE;
            DrawList scene = painter -> {
                painter.setFilter(Filter.LINEAR);
                painter.draw(sprite, matrix, transform, tint);
            };
            assertArrayEquals(draw(new PlainRenderer(), scene), draw(cpu, scene), "sprite " + i);
        }
    }

    @ParameterizedTest
    @EnumSource(Blend.class)
    void aRowOfAGroupIsBlendedAsEachOfItsPixelsIs(Blend blend) {
        Random random = new Random(10);
        int[] few = {Argb.CLEAR, Argb.WHITE, 0x80808080, 0x00FF0000, 0x7F7F7F7F};
        IntSupplier colour = () -> random.nextBoolean() ? few[random.nextInt(few.length)] : random.nextInt();
        int[] group = IntStream.generate(colour).limit(3003).toArray();
        int[] backdrop = IntStream.generate(colour).limit(3007).toArray();
        int[] expected = group.clone();
        for (int i = 0; i < 3000; i++) expected[i + 2] = blend.of(group[i + 2], backdrop[i + 5]);
        new GroupBlender().blendRow(blend, group, 2, backdrop, 5, 3000);
        assertArrayEquals(expected, group);
    }

    /** A clipped quad takes the general method. These matrices put many pixel centres exactly on the edges of texels. */
    @Test
    void aSpriteKeepsItsPixelsWhenTheViewStartsToClipIt() {
        Random random = new Random(4);
        Sprite sprite = Sprite.of(RandomDrawLists.noise(random, 16, 8));
        double[][] matrices = {
            {1, 1, -1, 1}, {-1, 1, -1, -1}, {1, -1, -1, -1}, {-2, 2, 2, 2}, {-2, 0, 0, 0.5}, {1, 0, 0, -4}
        };
        for (int i = 0; i < 120; i++) {
            double[] m = matrices[i % matrices.length];
            Matrix3x2d matrix =
                    new Matrix3x2d(m[0], m[1], m[2], m[3], 60 + random.nextInt(4) / 2.0, 60 + random.nextInt(4) / 2.0);
            int[] whole = RandomDrawLists.draw(
                    cpu, 120, 120, 0, painter -> painter.draw(sprite, matrix, ColourTransform.NONE, Argb.WHITE));
            int cut = 55 + random.nextInt(10);
            int[] halves = RandomDrawLists.draw(cpu, 120, 120, 0, painter -> {
                for (IntRect half : new IntRect[] {new IntRect(0, 0, cut, 120), new IntRect(cut, 0, 120, 120)}) {
                    painter.setView(new View(1, 0, 0, half));
                    painter.draw(sprite, matrix, ColourTransform.NONE, Argb.WHITE);
                }
            });
            assertTrue(Arrays.stream(whole).anyMatch(pixel -> pixel != 0));
            assertArrayEquals(whole, halves, matrix.toString());
        }
    }
}
