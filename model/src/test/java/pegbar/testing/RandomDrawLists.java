package pegbar.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Random;
import org.joml.Matrix3x2d;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Effect;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Quad;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/** Seeded random scenes that exercise everything a painter can draw. */
public final class RandomDrawLists {
    public static final int WIDTH = 317;
    public static final int HEIGHT = 211;

    private RandomDrawLists() {}

    /** Noise with clear, opaque and soft texels, in runs. */
    public static Page noise(Random random, int width, int height) {
        int[] pixels = new int[width * height];
        int kind = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (random.nextInt(5) == 0) kind = random.nextInt(4);
            int colour = random.nextInt();
            pixels[i] = kind == 0
                    ? colour & 0xFFFFFF
                    : kind == 1 ? colour | Argb.BLACK : kind == 2 || i == 0 ? colour : pixels[i - 1];
        }
        return Page.of(width, height, pixels);
    }

    /** Overlapping sprites that are turned, sheared, scaled, flipped, tinted and recoloured, among shapes and text. */
    public static DrawList random(long seed, Filter filter, List<Effect> effects) {
        Random art = new Random(seed);
        List<Page> pages = List.of(noise(art, 150, 140), noise(art, 37, 61));
        return painter -> {
            Random random = new Random(seed * 31);
            painter.setFilter(filter);
            if (seed % 3 == 0) painter.setView(View.letterbox(200, 100, WIDTH, HEIGHT));
            Page page = pages.get(0);
            int kinds = 2 + (int) (seed % 9); // few kinds leave batches that need only the simpler shaders
            for (int i = 0; i < 80; i++) {
                if (random.nextInt(6) == 0) page = pages.get(random.nextInt(2));
                drawOne(painter, random, sprite(random, page), random.nextInt(kinds));
            }
            for (int i = 0; i < seed % 5; i++) {
                Page own = page;
                painter.group(
                        new Rect(random.nextInt(200) - 20, random.nextInt(100) - 20, 150, 120),
                        Blend.values()[random.nextInt(Blend.values().length)],
                        inner -> {
                            for (int j = 0; j < 20; j++) {
                                drawOne(inner, random, sprite(random, own), random.nextInt(kinds));
                            }
                            inner.group(
                                    new Rect(50, 40, 200, 90),
                                    Blend.MASK,
                                    mask -> mask.fillEllipse(new Rect(60, 30, 170, 110), 0xC0C0C0C0));
                        });
            }
            painter.text("Ag\n?", 20, 30, 17, 0xC0C08040);
            painter.applyEffects(effects);
        };
    }

    /** The largest difference in any channel. */
    public static int worstDifference(int[] a, int[] b) {
        assertEquals(a.length, b.length);
        int worst = 0;
        for (int i = 0; i < a.length; i++) {
            for (int bits = 0; bits < 32 && a[i] != b[i]; bits += 8) {
                worst = Math.max(worst, Math.abs((a[i] >>> bits & 255) - (b[i] >>> bits & 255)));
            }
        }
        return worst;
    }

    /** A frame's premultiplied bytes. */
    public static int[] draw(Renderer renderer, int width, int height, int background, DrawList list) {
        Painter painter = new Painter(renderer);
        painter.begin(width, height, background);
        list.paint(painter);
        painter.end();
        int[] pixels = new int[width * height];
        renderer.readBack().into(IntBuffer.wrap(pixels));
        return pixels;
    }

    private static Sprite sprite(Random random, Page page) {
        IntRect source = new IntRect(
                random.nextInt(page.width() - 1),
                random.nextInt(page.height() - 1),
                1 + random.nextInt(70),
                1 + random.nextInt(70));
        return new Sprite(
                page,
                source,
                List.of(Turn.CLOCKWISE, Turn.ANTICLOCKWISE, Turn.NONE, Turn.NONE)
                        .get(random.nextInt(4)),
                new Vec2(random.nextInt(9) - 2, random.nextInt(9) - 2),
                60,
                50);
    }

    private static void drawOne(Painter painter, Random random, Sprite sprite, int kind) {
        double x = random.nextInt(WIDTH + 60)
                - 50
                + (random.nextBoolean() ? random.nextInt(2) / 2.0 : random.nextDouble());
        double y = random.nextInt(HEIGHT + 60)
                - 50
                + (random.nextBoolean() ? random.nextInt(2) / 2.0 : random.nextDouble());
        double scale = random.nextInt(20) == 0 ? 40 * random.nextDouble() : 0.1 + 3 * random.nextDouble();
        int colour = random.nextBoolean() ? Argb.premultiply(random.nextInt()) : random.nextInt();
        Flip flip = Flip.values()[random.nextInt(4)];
        switch (kind) {
            case 0 -> painter.draw(sprite, x, y);
            case 1 -> painter.draw(sprite, x, y, scale, flip, Argb.WHITE);
            case 2 -> painter.drawTurned(sprite, x, y, scale, random.nextDouble() * 360, Argb.WHITE);
            case 3 -> painter.draw(sprite, x, y, scale, flip, colour);
            case 4, 5 ->
                painter.draw(
                        sprite,
                        new Matrix3x2d(
                                random.nextGaussian(),
                                random.nextGaussian(),
                                random.nextGaussian(),
                                random.nextGaussian(),
                                x,
                                y),
                        ColourTransform.multiply(
                                        2 * random.nextDouble(),
                                        random.nextDouble(),
                                        -random.nextDouble(),
                                        random.nextDouble())
                                .then(ColourTransform.add(
                                        random.nextGaussian() / 4, 0.2, 0.7, random.nextDouble() / 4)),
                        kind == 4 ? Argb.WHITE : colour);
            case 6 ->
                painter.draw(
                        sprite.page(),
                        new Quad()
                                .sprite(
                                        new Rect(x, y, 30 * scale, 20),
                                        sprite.source(),
                                        random.nextFloat() * 7,
                                        new Vec2(3, 9),
                                        flip),
                        colour);
            case 7 -> painter.line(x, y, random.nextInt(WIDTH), random.nextInt(HEIGHT), scale, colour);
            case 8 -> painter.strokeEllipse(new Rect(x, y, 50, 30), scale * 4, colour);
            default -> painter.fillRect(x, y, 20 * scale, 13.5, colour);
        }
    }
}
