package pegbar.gl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.glEnable;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pegbar.gl.context.GlException;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.PolygonCutouts;
import pegbar.model.image.Sprite;
import pegbar.model.raster.CpuRenderer;
import pegbar.testing.RandomDrawLists;
import pegbar.testing.RandomSprites;
import pegbar.testing.TestRequirements;

class GlRendererTest {
    private static final int RED = 0xFFFF0000;

    private static GlRenderer open(GlOptions options) {
        return TestRequirements.gl(() -> GlRenderer.open(options));
    }

    private static void assertSameAsCpu(GlRenderer gl, int scenes, Filter filter, List<Effect> effects) {
        for (int seed = 1; seed <= scenes; seed++) {
            DrawList scene = RandomDrawLists.random(seed, filter, effects);
            int background = seed % 2 == 0 ? Argb.CLEAR : 0xFF204060;
            assertArrayEquals(
                    RandomDrawLists.draw(
                            new CpuRenderer(), RandomDrawLists.WIDTH, RandomDrawLists.HEIGHT, background, scene),
                    RandomDrawLists.draw(gl, RandomDrawLists.WIDTH, RandomDrawLists.HEIGHT, background, scene),
                    "scene " + seed);
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void randomScenesEqualTheCpuInEveryByte(Filter filter) {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            assertSameAsCpu(gl, 90, filter, List.of());
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void scaledTintedAndTurnedSpritesAndLargeLayersEqualTheCpu(Filter filter) {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            for (int seed = 1; seed <= 30; seed++) {
                DrawList scene = seed <= 25 ? RandomSprites.crowd(seed, filter) : RandomSprites.layers(seed, filter);
                assertArrayEquals(
                        RandomDrawLists.draw(new CpuRenderer(), RandomSprites.WIDTH, RandomSprites.HEIGHT, RED, scene),
                        RandomDrawLists.draw(gl, RandomSprites.WIDTH, RandomSprites.HEIGHT, RED, scene),
                        "scene " + seed);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Effect.Kind.class)
    void effectsEqualTheCpuInEveryByte(Effect.Kind kind) {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            assertSameAsCpu(gl, 6, Filter.NEAREST, List.of(new Effect(kind, 1), new Effect(kind, 0.37)));
        }
    }

    @Test
    void blendingFromACopyIsExactToo() {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            gl.blendBy(Blending.SHADER_COPY);
            assertSameAsCpu(gl, 9, Filter.NEAREST, List.of());
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void pagesLargerThanTheTextureLimitStillDrawExactly(Filter filter) {
        long budget = 4 * 33 * 33 * 3;
        try (GlRenderer gl = open(new GlOptions(true, budget, 33))) {
            assertSameAsCpu(gl, 9, filter, List.of());
            assertTrue(gl.textureBytes() > 0 && gl.textureBytes() <= budget, gl.textureBytes() + " bytes");
        }
    }

    @Test
    void deepZoomIntoTheWidestPageEqualsTheCpu() {
        Sprite strip = Sprite.of(RandomDrawLists.noise(new Random(5), Page.MAX_SIDE, 4));
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            for (double zoom : new double[] {0.009, 1, 63.7}) {
                DrawList scene = painter -> {
                    painter.setFilter(Filter.LINEAR);
                    painter.setView(new View(zoom, 300 - Page.MAX_SIDE * zoom, 0.49, new IntRect(0, 0, 320, 200)));
                    painter.draw(strip, 0, 0);
                };
                int[] expected = RandomDrawLists.draw(new CpuRenderer(), 320, 200, 0, scene);
                assertTrue(Arrays.stream(expected).anyMatch(pixel -> pixel != 0));
                assertArrayEquals(expected, RandomDrawLists.draw(gl, 320, 200, 0, scene));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Filter.class)
    void aPolygonEqualsTheCpuInEveryByte(Filter filter) {
        Sprite whole = Sprite.of(RandomDrawLists.noise(new Random(7), 40, 40), new IntRect(3, 5, 30, 20));
        Sprite polygon = PolygonCutouts.masked(whole, List.of(new Vec2(0, 0), new Vec2(30, 4), new Vec2(9, 20)));
        DrawList scene = painter -> {
            painter.setFilter(filter);
            painter.drawTurned(polygon, 10.3, 20.6, 2.7, 31, Argb.WHITE);
        };
        int[] expected = RandomDrawLists.draw(new CpuRenderer(), 100, 100, 0, scene);
        assertTrue(Arrays.stream(expected).anyMatch(pixel -> pixel != 0));
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            assertArrayEquals(expected, RandomDrawLists.draw(gl, 100, 100, 0, scene));
        }
    }

    @Test
    void aBatchIsOneDrawCall() {
        Sprite dot = Sprite.of(Page.of(1, 1, new int[] {RED}));
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            long before = gl.drawCalls();
            int[] pixels = RandomDrawLists.draw(gl, 100, 100, 0, painter -> {
                for (int i = 0; i < 10_000; i++) painter.draw(dot, i % 100, i / 100);
            });
            assertEquals(3, gl.drawCalls() - before);
            assertTrue(Arrays.stream(pixels).allMatch(pixel -> pixel == RED));
        }
    }

    @Test
    void releasingAPageFreesItsTextureAndAChangedPageIsUploadedAgain() {
        Page page = Page.of(8, 4, new int[32]);
        DrawList scene = painter -> painter.draw(Sprite.of(page), 0, 0);
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            assertEquals(0, RandomDrawLists.draw(gl, 8, 4, 0, scene)[0]);
            page.pixels()[0] = RED;
            page.markChanged();
            assertEquals(RED, RandomDrawLists.draw(gl, 8, 4, 0, scene)[0]);
            assertEquals(128, gl.textureBytes());
            gl.release(page);
            assertEquals(0, gl.textureBytes());
        }
    }

    @Test
    void aFrameCanBeCollectedAfterTheNextOneIsDrawnAtAnotherSize() {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            Painter painter = new Painter(gl);
            painter.begin(1, 2, RED);
            painter.end();
            Renderer.Readback first = gl.readBack();
            painter.begin(3, 1, Argb.WHITE);
            painter.end();
            Renderer.Readback second = gl.readBack();
            int[] pixels = new int[3];
            first.into(IntBuffer.wrap(pixels));
            assertArrayEquals(new int[] {RED, RED, 0}, pixels);
            second.into(IntBuffer.wrap(pixels));
            assertArrayEquals(new int[] {Argb.WHITE, Argb.WHITE, Argb.WHITE}, pixels);
        }
    }

    @Test
    void aGlErrorEndsTheFrameWithAReason() {
        try (GlRenderer gl = open(GlOptions.EXACT)) {
            GlException failure =
                    assertThrows(GlException.class, () -> RandomDrawLists.draw(gl, 4, 4, 0, painter -> glEnable(-1)));
            assertEquals("the graphics driver reported error 0x500", failure.getMessage());
        }
    }
}
