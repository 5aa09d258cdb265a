package pegbar.samples.art;

import static pegbar.samples.art.OutlinedShapePainter.curve;
import static pegbar.samples.art.OutlinedShapePainter.oval;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.LinearGradientPaint;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the stage of the Juno sample: a roof over a city at dusk. The scenery is listed in the stage's JSON, so that it can
 * be edited. A script adds the dancing speakers, because only a script can make a prop dance in Psych Engine.
 */
final class RooftopStage {
    static final String JSON = """
        {
        \t"directory": "",
        \t"defaultZoom": 0.9,
        \t"boyfriend": [770, 100],
        \t"girlfriend": [400, 130],
        \t"opponent": [100, 100],
        \t"hide_girlfriend": true,
        \t"camera_boyfriend": [-130, 60],
        \t"camera_opponent": [60, 40],
        \t"camera_speed": 1,
        \t"objects": [
        %s,
        \t\t{"type": "gf"},
        \t\t{"type": "dad"},
        \t\t{"type": "boyfriend"}
        \t]
        }
        """.formatted(String.join(
            ",\n",
            sprite("sky", -260, -140, 0.1),
            sprite("far-city", -400, 210, 0.3),
            sprite("near-city", -400, 350, 0.6),
            sprite("roof", -500, 660, 1),
            sprite("lights", -500, 170, 1.1)));

    static final String SCRIPT = """
        local places = {-90, 590, 1160}

        function onCreate()
        \tfor i, x in ipairs(places) do
        \t\tlocal tag = 'speaker' .. i
        \t\tmakeAnimatedLuaSprite(tag, 'rooftop/speaker', x, 0)
        \t\taddAnimationByPrefix(tag, 'danceLeft', 'left', 12, false)
        \t\taddAnimationByPrefix(tag, 'danceRight', 'right', 12, false)
        \t\tsetProperty(tag .. '.y', 812 - getProperty(tag .. '.height'))
        \t\taddLuaSprite(tag)
        \tend
        end

        function onBeatHit()
        \tfor i = 1, #places do
        \t\tplayAnim('speaker' .. i, (curBeat + i) % 2 == 0 and 'danceLeft' or 'danceRight', true)
        \tend
        end
        """;

    private static final int SPEAKER_WIDTH = 240;
    private static final int SPEAKER_HEIGHT = 270;
    private static final int SPEAKER_FRAMES = 5;
    private static final List<Color> BULBS = List.of(new Color(0xFFD45E), new Color(0xFF7FA8), new Color(0x6FF0E0));

    private RooftopStage() {}

    private static String sprite(String name, int x, int y, double scroll) {
        return "\t\t{\"type\": \"sprite\", \"name\": \"" + name + "\", \"image\": \"rooftop/" + name + "\", \"x\": " + x
                + ", \"y\": " + y + ", \"scale\": [1, 1], \"scroll\": [" + scroll + ", " + scroll
                + "], \"color\": \"FFFFFF\", \"alpha\": 1, \"angle\": 0, \"antialiasing\": true, \"filters\": 3}";
    }

    /** The images, by their names. */
    static Map<String, BufferedImage> images() {
        return Map.of(
                "sky",
                picture(1800, 1000, RooftopStage::sky),
                "far-city",
                picture(2100, 560, g -> city(g, new Random(4), new Color(0x7A4A96), new Color(0xC583AE), 0.7)),
                "near-city",
                picture(2200, 560, g -> city(g, new Random(11), new Color(0x3F2C6B), new Color(0xFFD98A), 1.15)),
                "roof",
                picture(2400, 520, RooftopStage::roof),
                "lights",
                picture(2500, 220, RooftopStage::lights),
                "speaker",
                picture(SPEAKER_FRAMES * SPEAKER_WIDTH, 2 * SPEAKER_HEIGHT, RooftopStage::speakers));
    }

    static String speakerXml() {
        return IntStream.range(0, 2 * SPEAKER_FRAMES)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "\t<SubTexture name=\"%s%04d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>\n",
                        i < SPEAKER_FRAMES ? "left" : "right",
                        i % SPEAKER_FRAMES,
                        i % SPEAKER_FRAMES * SPEAKER_WIDTH,
                        i / SPEAKER_FRAMES * SPEAKER_HEIGHT,
                        SPEAKER_WIDTH,
                        SPEAKER_HEIGHT))
                .collect(Collectors.joining(
                        "",
                        "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\"speaker.png\">\n",
                        "</TextureAtlas>\n"));
    }

    static BufferedImage picture(int width, int height, Consumer<Graphics2D> drawing) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        drawing.accept(g);
        g.dispose();
        return image;
    }

    private static void sky(Graphics2D g) {
        OutlinedShapePainter painter = new OutlinedShapePainter(g);
        g.setPaint(new LinearGradientPaint(0, 80, 0, 620, new float[] {0, 0.45f, 0.8f, 1}, new Color[] {
            new Color(0x1B1845), new Color(0x4B3487), new Color(0xD1659B), new Color(0xFFB27D)
        }));
        g.fillRect(0, 0, 1800, 1000);
        Random random = new Random(7);
        for (int i = 0; i < 130; i++) {
            double size = 1 + 2 * random.nextDouble() * random.nextDouble();
            painter.fill(
                    oval(random.nextInt(1800), random.nextInt(400), size, size),
                    new Color(255, 243, 223, 110 + random.nextInt(140)));
        }
        for (int ring = 3; ring > 0; ring--) {
            painter.fill(oval(930, 320, 74 + 26 * ring, 74 + 26 * ring), new Color(0x14FFF3DF, true));
        }
        Shape moon = oval(930, 320, 74, 74);
        painter.fill(moon, new Color(0xFFF3DF));
        for (int[] crater : new int[][] {{905, 298, 15}, {958, 340, 20}, {912, 354, 8}, {960, 284, 7}}) {
            painter.fill(oval(crater[0], crater[1], crater[2], crater[2]), new Color(0xF3DCCB));
        }
        for (int[] cloud : new int[][] {{240, 370}, {1010, 372}, {1440, 320}}) {
            Area shape = new Area(new RoundRectangle2D.Double(cloud[0], cloud[1], 280, 30, 30, 30));
            shape.add(new Area(new RoundRectangle2D.Double(cloud[0] + 60, cloud[1] - 22, 140, 40, 40, 40)));
            painter.fill(shape, new Color(0x55FFB8CF, true));
        }
    }

    private static void city(Graphics2D g, Random random, Color wall, Color window, double size) {
        OutlinedShapePainter painter = new OutlinedShapePainter(g);
        int x = 0;
        while (x < 2200) {
            int columns = 3 + random.nextInt(3);
            int step = (int) (28 * size);
            int width = (columns + 1) * step;
            int top = 50 + random.nextInt(190);
            painter.fill(new Rectangle2D.Double(x, top, width, 560), wall);
            painter.fill(new Rectangle2D.Double(x + step, top - 16, width - 2.0 * step, 17), wall);
            if (random.nextInt(3) == 0) {
                painter.fill(new Rectangle2D.Double(x + width / 2.0 - 2, top - 48, 4, 40), wall);
            }
            for (int y = top + step; y < 540; y += step + 6) {
                for (int column = 0; column < columns; column++) {
                    painter.fill(
                            new Rectangle2D.Double(x + (column + 0.75) * step, y, step / 2.0, step * 0.6),
                            random.nextInt(5) < 2 ? window : new Color(0x22000020, true));
                }
            }
            x += width + random.nextInt(26) - 4;
        }
    }

    private static void roof(Graphics2D g) {
        OutlinedShapePainter painter = new OutlinedShapePainter(g);
        painter.fill(new Rectangle2D.Double(0, 20, 2400, 100), new Color(0x84466F));
        for (int row = 0; row < 3; row++) {
            for (int x = row % 2 * -42; x < 2400; x += 84) {
                painter.fill(
                        new RoundRectangle2D.Double(x, 34 + row * 28, 78, 23, 8, 8),
                        new Color((x / 84 + row * 2) % 5 == 0 ? 0xB86C86 : 0xA35A7D));
            }
        }
        painter.part(new Rectangle2D.Double(-20, 6, 2440, 26), new Color(0xD9A9BD));
        g.setPaint(new GradientPaint(0, 120, new Color(0x6B5596), 0, 420, new Color(0x372A5C)));
        g.fillRect(0, 120, 2400, 400);
        Color seam = new Color(0x382B1B33, true);
        for (int x = -600; x <= 3000; x += 150) {
            painter.line(new Line2D.Double(x, 122, 1200 + (x - 1200) * 2.2, 520), 4, seam);
        }
        for (int y : new int[] {160, 215, 290, 390}) painter.line(new Line2D.Double(0, y, 2400, y), 4, seam);
        painter.line(new Line2D.Double(0, 120, 2400, 120), 7, OutlinedShapePainter.LINE);
        for (int x : new int[] {805, 1570}) {
            painter.fill(oval(x, 186, 290, 52), new Color(0x22FFE9B0, true));
            painter.fill(oval(x, 186, 220, 38), new Color(0x22FFE9B0, true));
        }
    }

    private static void lights(Graphics2D g) {
        OutlinedShapePainter painter = new OutlinedShapePainter(g);
        int count = 0;
        for (int x = 0; x < 2500; x += 625) {
            painter.line(
                    curve(x, 10, x + 625 / 3.0, 170, x + 1250 / 3.0, 170, x + 625, 10), 5, OutlinedShapePainter.LINE);
            for (int i = 1; i < 8; i++) {
                double along = i / 8.0;
                double bulbX = x + 625 * along;
                double bulbY = 10 + 480 * along * (1 - along) + 24;
                Color colour = BULBS.get(count++ % BULBS.size());
                for (int glow : new int[] {36, 26}) {
                    painter.fill(oval(bulbX, bulbY, glow, glow), new Color(colour.getRGB() & 0x2AFFFFFF, true));
                }
                painter.fill(
                        new RoundRectangle2D.Double(bulbX - 7, bulbY - 26, 14, 16, 5, 5), OutlinedShapePainter.LINE);
                painter.fill(oval(bulbX, bulbY, 12, 15), colour);
                painter.fill(oval(bulbX - 3, bulbY - 3, 4, 5), Color.WHITE);
            }
        }
    }

    /** Each row is one dance: the speaker is squashed and leans on the beat, and then stands up again. */
    private static void speakers(Graphics2D g) {
        for (int i = 0; i < 2 * SPEAKER_FRAMES; i++) {
            double beat = new double[] {0.5, 1, 0.7, 0.3, 0}[i % SPEAKER_FRAMES];
            Graphics2D own = (Graphics2D) g.create();
            own.translate(
                    (i % SPEAKER_FRAMES + 0.5) * SPEAKER_WIDTH,
                    (Math.floorDiv(i, SPEAKER_FRAMES) + 1.0) * SPEAKER_HEIGHT - 16);
            OutlinedShapePainter painter = new OutlinedShapePainter(own);
            painter.fill(oval(0, 0, 104, 12), new Color(0x552B1B33, true));
            own.shear((i < SPEAKER_FRAMES ? 0.1 : -0.1) * beat, 0);
            own.scale(1 + 0.06 * beat, 1 - 0.08 * beat);
            painter.part(new RoundRectangle2D.Double(-78, -236, 156, 234, 34, 34), new Color(0x54468A));
            for (int[] cone : new int[][] {{-76, 52}, {-180, 28}}) {
                double radius = cone[1] * (1 + 0.1 * beat);
                painter.part(oval(0, cone[0], radius, radius), BULBS.get(cone[1] > 40 ? 2 : 0));
                painter.part(oval(0, cone[0], radius * 0.68, radius * 0.68), new Color(0x3A2C5E));
                painter.fill(oval(0, cone[0], radius * 0.26, radius * 0.26), BULBS.get(1));
            }
            own.dispose();
        }
    }
}
