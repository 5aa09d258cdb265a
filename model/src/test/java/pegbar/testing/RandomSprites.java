package pegbar.testing;

import java.util.List;
import java.util.Random;
import org.joml.Matrix3x2d;
import pegbar.model.draw.ColourTransform;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Flip;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/** Seeded scenes for the renderers' short cuts: crowds of scaled, tinted and turned sprites, and stacks of large layers. */
public final class RandomSprites {
    public static final int WIDTH = 1111;
    public static final int HEIGHT = 333;

    private RandomSprites() {}

    /** Sprites from under a pixel to 300 pixels wide. Many have round numbers, which put edges on pixel centres. */
    public static DrawList crowd(long seed, Filter filter) {
        Page page = RandomDrawLists.noise(new Random(seed), 120, 100);
        return painter -> {
            Random random = new Random(seed * 37);
            painter.setFilter(filter);
            if (seed % 4 == 0) painter.setView(View.letterbox(900, 300, WIDTH, HEIGHT));
            for (int i = 0; i < 300; i++) {
                if (seed % 7 == 0 && i % 100 == 50) painter.setView(new View(0.8, i, 0, new IntRect(i, 9, 500, 250)));
                int side = random.nextInt(10) == 0 ? 100 : 16;
                IntRect source = new IntRect(
                        random.nextInt(100), random.nextInt(80), 1 + random.nextInt(side), 1 + random.nextInt(side));
                Turn turn = seed % 2 == 0 && random.nextInt(5) == 0 ? Turn.CLOCKWISE : Turn.NONE;
                Sprite sprite = new Sprite(page, source, turn, Vec2.ZERO, 16, 16);
                boolean round = random.nextInt(3) == 0;
                double x = round ? random.nextInt(2 * WIDTH) / 2.0 : random.nextDouble() * WIDTH;
                double y = round ? random.nextInt(2 * HEIGHT) / 2.0 : random.nextDouble() * HEIGHT;
                double scale =
                        round ? (1 + random.nextInt(6)) / 2.0 : (seed % 5 < 3 ? 0.1 : 0.03) + 3 * random.nextDouble();
                double degrees = round ? 15 * random.nextInt(24) : 720 * random.nextDouble() - 360;
                int tint = seed % 3 == 0 ? Argb.WHITE : Argb.premultiply(random.nextInt());
                switch (random.nextInt(1 + (int) (seed % 5))) {
                    case 0 -> painter.draw(sprite, x, y, scale, Flip.values()[random.nextInt(4)], tint);
                    case 1, 2 -> painter.drawTurned(sprite, x, y, scale, degrees, tint);
                    default ->
                        painter.draw(
                                sprite,
                                new Matrix3x2d(
                                        term(random, round), term(random, round), term(random, round), scale, x, y),
                                ColourTransform.NONE,
                                tint);
                }
            }
        };
    }

    private static double term(Random random, boolean round) {
        return round ? (random.nextInt(9) - 4) / 2.0 : random.nextGaussian();
    }

    /** Layers that hide each other in places. Some are faded, recoloured, turned, clipped or solid. */
    public static DrawList layers(long seed, Filter filter) {
        Random art = new Random(seed);
        List<Page> pages = List.of(patches(art, 500, 300), patches(art, 1200, 250));
        return painter -> {
            Random random = new Random(seed * 41);
            painter.setFilter(filter);
            for (int i = 0; i < 8; i++) {
                int inset = random.nextInt(3) == 0 ? random.nextInt(70) : 0;
                painter.setView(new View(1, 0, 0, new IntRect(inset, inset, WIDTH - 3 * inset, HEIGHT - 2 * inset)));
                Page page = pages.get(random.nextInt(2));
                Sprite sprite = Sprite.of(page, new IntRect(random.nextInt(30), random.nextInt(30), 1150, 230));
                double scale = random.nextInt(4) == 0 ? 1 : 0.4 + 4 * random.nextDouble() * random.nextDouble();
                Matrix3x2d matrix = new Matrix3x2d()
                        .translate(random.nextInt(WIDTH), random.nextInt(HEIGHT))
                        .rotate(random.nextInt(4) == 0 ? random.nextDouble() * 7 : 0)
                        .scale(random.nextInt(4) == 0 ? -scale : scale, random.nextInt(4) == 0 ? -scale : scale)
                        .translate(-page.width() / 2.0, -100);
                int tint = List.of(Argb.WHITE, Argb.WHITE, Argb.WHITE, 0xFF80C040, 0xFEFEFEFE, 0x80FF4020)
                        .get(random.nextInt(6));
                ColourTransform transform = random.nextInt(3) > 0
                        ? ColourTransform.NONE
                        : ColourTransform.multiply(0.5, 1, 2, (random.nextInt(5) - 1) / 2.0)
                                .then(ColourTransform.add(0.1, 0, -0.2, random.nextInt(3) / 2.0));
                if (random.nextInt(8) == 0) {
                    painter.line(matrix.m20, 0, random.nextBoolean() ? matrix.m20 : 0, HEIGHT, 200, tint);
                } else {
                    painter.draw(sprite, matrix, transform, tint);
                }
            }
        };
    }

    /** Noisy colours in large patches that are clear or opaque, with a few soft patches and single odd texels. */
    public static Page patches(Random random, int width, int height) {
        int side = 48 + 16 * random.nextInt(5) + random.nextInt(3) - 1;
        int[] alphas = random.ints(97, 0, 7)
                .map(kind -> kind < 4 ? 255 : kind < 6 ? 0 : 100)
                .toArray();
        int[] pixels = new int[width * height];
        for (int i = 0; i < pixels.length; i++) {
            int alpha = alphas[(i % width / side / 2 + i / width / side * 13) % alphas.length];
            pixels[i] = (random.nextInt(5000) == 0 ? 128 : alpha) << 24 | random.nextInt(1 << 24);
        }
        return Page.of(width, height, pixels);
    }
}
