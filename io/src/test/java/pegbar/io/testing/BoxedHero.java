package pegbar.io.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import pegbar.io.format.AtlasOutput;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/**
 * A hero with boxes and events, at scale 2, whose feet are off the middle of its frames. Frame n of its sheet is 16 x 12,
 * and shows only a red block at {@code 2 + n, 4, 3, 8}. The expected places below are worked out by hand from the formula
 * in the character's schema.
 */
public final class BoxedHero {
    /** A name that would be code, or would end a string, if it were not escaped. */
    public static final String ODD = "a\"] \\n $(x) </script>\n'%é";

    public static final String TEXT = """
            {"format_version": 1, "sheets": ["sheet.xml"], "scale": 2, "feet": [5, 12], "pixel_art": true,
             "stats": {"speed": 120, "jump_height": 50, "jump_seconds": 0.37, "fall_multiplier": 1.6, "body_size": [8, 16]},
             "animations": [
              {"name": "idle", "prefix": "f", "indices": [0], "fps": 10, "loop": true,
               "events": [{"frame": 0, "name": "breath"}],
               "boxes": [{"name": "body", "kind": "hurt", "from": 0, "to": 0, "rect": [2, 4, 3, 8]}]},
              {"name": "run", "prefix": "f", "fps": 20, "loop": true,
               "events": [{"frame": 0, "name": "step"}, {"frame": 2, "name": "dust"}, {"frame": 3, "name": "ODD"}]},
              {"name": "attack", "prefix": "f", "fps": 20, "offset": [1, 0],
               "frames": [{"frame": 2, "seconds": 0.1, "offset": [0, -2]}],
               "events": [{"frame": 0, "name": "wind"}, {"frame": 1, "name": "swing"}, {"frame": 3, "name": "done"}],
               "boxes": [{"name": "ODD", "kind": "hit", "from": 1, "to": 1, "rect": [3, 4, 3, 8]},
                         {"name": "ODD", "kind": "hit", "from": 2, "to": 2, "rect": [8, 5, 6, 2]}],
               "points": [{"name": "hand", "kind": "attach", "from": 1, "to": 2, "at": [9, 6]}]},
              {"name": "attack-left", "mirror_of": "attack"}]}
            """.replace("ODD", "a\\\"] \\\\n $(x) </script>\\n'%é");

    /** For each frame of the attack, its hit box and its point from the feet. */
    public static final List<String> ATTACK = List.of("", "-2 -16 6 16 @ 10 -12", "8 -18 12 4 @ 10 -16", "");

    public static final List<String> MIRRORED_ATTACK =
            List.of("", "-4 -16 6 16 @ -10 -12", "-20 -18 12 4 @ -10 -16", "");

    private BoxedHero() {}

    /** Writes the character and its sheet, and returns the character's file. */
    public static Path write(Path folder) throws IOException {
        int[] pixels = new int[64 * 12];
        StringJoiner frames = new StringJoiner("\n", "<TextureAtlas imagePath=\"sheet.png\">\n", "\n</TextureAtlas>");
        for (int n = 0; n < 4; n++) {
            for (int i = 0; i < 24; i++) pixels[(4 + i / 3) * 64 + 16 * n + 2 + n + i % 3] = 0xFFFF0000;
            frames.add("<SubTexture name=\"f000" + n + "\" x=\"" + 16 * n + "\" y=\"0\" width=\"16\" height=\"12\"/>");
        }
        Fixtures.write(folder.resolve("sheet.xml"), frames.toString());
        TestImages.png(folder.resolve("sheet.png"), 64, 12, pixels);
        return Fixtures.write(folder.resolve("hero.character.json"), TEXT);
    }

    public static PackPlan export(Path character, AtlasOutput format, Path out) {
        return export(List.of(character), format, PackOptions.DEFAULT, out);
    }

    public static PackPlan export(List<Path> files, AtlasOutput format, PackOptions options, Path out) {
        PackPlan plan = PackJob.plan(
                files.stream().map(file -> Fixtures.open(file)).toList(),
                List.of(),
                PackRequest.of(options, List::of),
                format,
                out,
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), true, Progress.NONE);
        return plan;
    }
}
