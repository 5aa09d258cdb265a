package pegbar.samples.art;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Generates the layered sample: the Meadow's character split into a body, clothes, hair and a hat, each on its own
 * sheet.
 */
final class LayeredCharacterArt {
    private static final String FILE = """
            {
              "format_version": 1,
              "title": "Pip",
              "feet": [32, 62],
              "pixel_art": true,
              "stats": {"speed": 50, "run_multiplier": 2},
              "layers": [
            %s
              ],
              "zones": [
                {"name": "skin", "from": ["#E8AE87", "#FFD9B3"], "palette": "skin.json"},
                {"name": "clothes", "from": ["#35894F", "#58C470"], "to": ["#2F6FB3", "#52A3F0"], "slots": ["clothes"]}
              ],
              "animations": [
            %s
              ]
            }
            """;
    private static final String SKINS = """
            {
              "fair": ["#E8AE87", "#FFD9B3"],
              "tan": ["#B97A50", "#DDA374"],
              "deep": ["#6B4029", "#935F3D"],
              "moss": ["#6FA055", "#9BCB72"]
            }
            """;
    private static final String GRID =
            "\"grid\": \"64x64\", \"rows\": [\"walk*8\", \"run*8\", \"jump*6\"], \"credit\": \"Pegbar's samples, MIT licence\"";

    private LayeredCharacterArt() {}

    /** Returns the sheets, by their paths under the sample's folder. */
    static Map<String, BufferedImage> sheets() {
        Map<String, BufferedImage> all = new LinkedHashMap<>();
        all.put("body.png", PixelCharacterArt.SCOUT.withBareHead().sheet(letter -> true, true));
        all.put("clothes.png", PixelCharacterArt.SCOUT.sheet(letter -> "Cc".indexOf(letter) >= 0, false));
        all.put(
                "hair/short.png",
                PixelCharacterArt.SCOUT.withoutHat().sheet(letter -> "Hh".indexOf(letter) >= 0, false));
        all.put(
                "hair/long.png",
                PixelCharacterArt.WITCH.withoutHat().sheet(letter -> "Hh".indexOf(letter) >= 0, false));
        all.put(
                "hat/cap.png",
                PixelCharacterArt.SCOUT.withHatTrim().sheet(letter -> "AaF".indexOf(letter) >= 0, false));
        all.put(
                "hat/pointed.png",
                PixelCharacterArt.WITCH.withHatTrim().sheet(letter -> "AaF".indexOf(letter) >= 0, false));
        return all;
    }

    static String skins() {
        return SKINS;
    }

    static String character() {
        String layers = Stream.of(
                        "body\", \"sheet\": \"body.png",
                        "clothes\", \"sheet\": \"clothes.png",
                        "hair\", \"sheet\": \"hair/{variant}.png\", \"variant\": \"long",
                        "hat\", \"sheet\": \"hat/{variant}.png\", \"variant\": \"cap")
                .map(layer -> "    {\"name\": \"" + layer + "\", " + GRID + "}")
                .collect(Collectors.joining(",\n"));
        String clips = Stream.of("walk", "run", "jump")
                .flatMap(action -> Stream.of("down", "left", "right", "up")
                        .map(way -> String.format(
                                Locale.ROOT,
                                "    {\"name\": \"%1$s-%2$s\", \"tag\": \"%1$s-%2$s\", \"fps\": %3$s, \"loop\": %4$b}",
                                action,
                                way,
                                action.equals("run") ? "16.67" : "12.5",
                                !action.equals("jump"))))
                .collect(Collectors.joining(",\n"));
        return FILE.formatted(layers, clips);
    }

    /** Draws the first four rows of the named sheets over each other. */
    static BufferedImage layeredCell(Map<String, BufferedImage> sheets, String... names) {
        BufferedImage all =
                new BufferedImage(8 * PixelCharacterArt.CELL, 4 * PixelCharacterArt.CELL, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = all.createGraphics();
        Stream.of(names).forEach(name -> g.drawImage(sheets.get(name + ".png"), 0, 0, null));
        g.dispose();
        return all;
    }
}
