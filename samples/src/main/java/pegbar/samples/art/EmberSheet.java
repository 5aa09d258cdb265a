package pegbar.samples.art;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import pegbar.samples.art.EmberArt.Point;
import pegbar.samples.art.EmberArt.Pose;

/** The animations of the side-view sample, with its sheet, its atlas and its character file. */
final class EmberSheet {
    static final String CHARACTER = """
            {
              "format_version": 1,
              "title": "Ember",
              "sheets": ["ember.xml"],
              "feet": [28, 46],
              "pixel_art": true,
              "stats": {
                "speed": 128,
                "acceleration_seconds": 0.1,
                "jump_height": 56,
                "jump_seconds": 0.35,
                "fall_multiplier": 1.6,
                "short_hop": 0.4,
                "coyote_seconds": 0.1,
                "jump_buffer_seconds": 0.1,
                "tile_size": 16,
                "body_size": [10, 24]
              },
              "variant": "Snappy",
              "variants": [
                {"name": "Snappy", "speed": 128, "jump_height": 56, "jump_seconds": 0.35, "fall_multiplier": 1.6, "short_hop": 0.4},
                {"name": "Floaty", "speed": 104, "acceleration_seconds": 0.3, "jump_height": 72, "jump_seconds": 0.55}
              ],
              "animations": [
                {
                  "name": "idle", "prefix": "idle", "fps": 8, "loop": true,
                  "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 5, "rect": [22, 22, 13, 24]}]
                },
                {
                  "name": "run", "prefix": "run", "fps": 20, "loop": true,
                  "events": [{"frame": 0, "name": "step"}, {"frame": 4, "name": "step"}],
                  "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 7, "rect": [23, 22, 14, 24]}]
                },
                {
                  "name": "jump", "prefix": "jump", "fps": 8, "loop": false,
                  "events": [{"frame": 0, "name": "jump"}],
                  "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 1, "rect": [23, 20, 13, 24]}]
                },
                {
                  "name": "fall", "prefix": "fall", "fps": 10, "loop": true,
                  "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 1, "rect": [22, 21, 13, 24]}]
                },
                {
                  "name": "land", "prefix": "land", "fps": 16, "loop": false,
                  "events": [{"frame": 0, "name": "dust"}],
                  "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 2, "rect": [23, 25, 14, 21]}]
                },
                {
                  "name": "attack", "prefix": "attack", "fps": 20, "loop": false,
                  "frames": [{"frame": 1, "seconds": 0.08}],
                  "events": [{"frame": 2, "name": "swing"}],
                  "boxes": [
                    {"name": "body", "kind": "hurt", "from": 0, "to": 6, "rect": [22, 23, 15, 23]},
                    {"name": "blade", "kind": "hit", "from": 2, "to": 3, "rect": [36, 20, 18, 23]}
                  ]
                }
              ]
            }
            """;

    private static final int COLUMNS = 8;

    /** Where one foot is in each frame of the run. The other foot is half a cycle behind. */
    private static final List<Point> STRIDE = List.of(
            new Point(6, 0),
            new Point(0, 0),
            new Point(-6, 0),
            new Point(-9, 4),
            new Point(-7, 6),
            new Point(-2, 5),
            new Point(4, 5),
            new Point(8, 3));

    private EmberSheet() {}

    static BufferedImage page() {
        List<List<Pose>> rows = List.copyOf(animations().values());
        BufferedImage page =
                new BufferedImage(COLUMNS * EmberArt.WIDTH, rows.size() * EmberArt.HEIGHT, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = page.createGraphics();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).size(); column++) {
                g.drawImage(
                        EmberArt.draw(rows.get(row).get(column)), column * EmberArt.WIDTH, row * EmberArt.HEIGHT, null);
            }
        }
        g.dispose();
        return page;
    }

    static String sparrowXml() {
        StringBuilder xml = new StringBuilder(
                "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<TextureAtlas imagePath=\"ember.png\">\n");
        int row = 0;
        for (Map.Entry<String, List<Pose>> animation : animations().entrySet()) {
            for (int column = 0; column < animation.getValue().size(); column++) {
                xml.append(String.format(
                                Locale.ROOT,
                                "  <SubTexture name=\"%s%04d\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                                animation.getKey(),
                                column,
                                column * EmberArt.WIDTH,
                                row * EmberArt.HEIGHT,
                                EmberArt.WIDTH,
                                EmberArt.HEIGHT))
                        .append('\n');
            }
            row++;
        }
        return xml.append("</TextureAtlas>\n").toString();
    }

    /** The places of each animation's frames on the page. */
    static Map<String, List<Rectangle>> cells() {
        Map<String, List<Rectangle>> cells = new LinkedHashMap<>();
        animations().forEach((name, poses) -> {
            int top = cells.size() * EmberArt.HEIGHT;
            cells.put(
                    name,
                    IntStream.range(0, poses.size())
                            .mapToObj(i -> new Rectangle(i * EmberArt.WIDTH, top, EmberArt.WIDTH, EmberArt.HEIGHT))
                            .toList());
        });
        return cells;
    }

    static BufferedImage cover() {
        BufferedImage cover = new BufferedImage(240, 240, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = cover.createGraphics();
        g.drawImage(EmberArt.draw(attack().get(2)), -50, -25, 5 * EmberArt.WIDTH, 5 * EmberArt.HEIGHT, null);
        g.dispose();
        return cover;
    }

    private static Map<String, List<Pose>> animations() {
        Map<String, List<Pose>> all = new LinkedHashMap<>();
        all.put(
                "idle",
                IntStream.range(0, 6)
                        .mapToObj(i -> standing(0, i < 3 ? 9 : 8, 0, -50, 20, 10 * Math.sin(i * Math.PI / 3), 0))
                        .toList());
        all.put(
                "run",
                IntStream.range(0, STRIDE.size()).mapToObj(EmberSheet::running).toList());
        all.put(
                "jump",
                List.of(
                        new Pose(new Point(0, 11), 1, new Point(-3, 0), new Point(4, 5), -120, 215, -45, 0),
                        new Pose(new Point(0, 11), 1, new Point(-3, 3), new Point(4, 6), -135, 200, -25, 0)));
        all.put(
                "fall",
                List.of(
                        new Pose(new Point(0, 10), 0, new Point(-3, 2), new Point(4, 0), -15, 45, 55, 0),
                        new Pose(new Point(0, 10), 0, new Point(-3, 1), new Point(4, 1), -10, 50, 70, 0)));
        all.put(
                "land",
                List.of(
                        standing(0, 5, 2, -40, 5, 30, 0),
                        standing(0, 6, 2, -45, 5, -10, 0),
                        standing(0, 8, 1, -50, 15, -5, 0)));
        all.put("attack", attack());
        return all;
    }

    private static List<Pose> attack() {
        return List.of(
                standing(-1, 8, -1, 170, 140, 0, 0),
                standing(-2, 7, -2, 155, 160, -15, 0),
                standing(2, 8, 2, 0, -5, 20, 95),
                standing(3, 7, 3, -20, -22, 30, 55),
                standing(3, 7, 3, -30, -22, 15, 0),
                standing(2, 8, 2, -40, -12, 5, 0),
                standing(1, 9, 1, -50, 8, 0, 0));
    }

    private static Pose standing(int x, int hip, int lean, double arm, double sword, double wind, double smear) {
        return new Pose(
                new Point(x, hip),
                lean,
                new Point(-3, 0),
                new Point(3 + Math.max(0, x) * 1.5, 0),
                arm,
                sword,
                wind,
                smear);
    }

    private static Pose running(int frame) {
        double swing = Math.cos(frame * Math.PI / 4);
        return new Pose(
                new Point(0, List.of(8, 8, 9, 10).get(frame % 4)),
                2,
                STRIDE.get(frame),
                STRIDE.get((frame + 4) % STRIDE.size()),
                -70 - 35 * swing,
                10 - 15 * swing,
                8 + 14 * Math.sin(frame * Math.PI / 2),
                0);
    }
}
