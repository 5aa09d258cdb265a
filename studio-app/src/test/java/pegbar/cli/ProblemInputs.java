package pegbar.cli;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.scene.Project;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.io.write.PlanWriter;
import pegbar.model.geom.IntRect;

/** Writes the small inputs of {@link ProblemCodesTest} into a folder. In all texts, {@code '} stands for a double quote. */
record ProblemInputs(Path folder) {
    static final String CHARACTER = "characters/hero.json";
    static final String IMAGE = "images/characters/hero.png";
    private static final String FRAME = "'filename': 'a0', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}";

    /** The codes that {@code check --pixels} reports for a file. */
    List<String> check(Path file) {
        return CheckJob.check(List.of(file), new CheckJob.Options(true, 0, null), List.of()).findings().stream()
                .map(finding -> finding.problem().code().id())
                .toList();
    }

    /** Runs an action that is expected to be refused. If it returns, it has raised no code. */
    List<String> run(Runnable action) {
        action.run();
        return List.of();
    }

    Path write(String name, String text) {
        return Fixtures.write(folder.resolve(name), text.replace('\'', '"'));
    }

    PlanWriter writer() {
        return new PlanWriter(UserFolders.in(folder.resolve("home")), List::of);
    }

    /** A Psych character with one clip, on a sheet of 16 x 16. {@code clip} holds the clip's prefix and other fields. */
    Path psych(String clip, String... frames) {
        String text = Fixtures.psych("", "idle:i:0,0").replace("'name': 'i', 'fps': 24, 'loop': false", clip);
        return Fixtures.character(folder, CHARACTER, text, frames).path();
    }

    /** A Psych character that plays the prefix {@code i}, after one replacement in its text. */
    Path psychWith(String old, String replacement, String... frames) {
        return Fixtures.character(
                        folder, CHARACTER, Fixtures.psych("", "idle:i:0,0").replace(old, replacement), frames)
                .path();
    }

    Path hero(String... frames) {
        return psychWith("", "", frames);
    }

    OpenFile openHero() {
        return Fixtures.open(hero("i0"));
    }

    /** A character whose image is replaced by this text. */
    Path heroWithImage(String text) {
        Path file = hero("i0");
        write(IMAGE, text);
        return file;
    }

    /** A character in Pegbar's own format, with one clip. */
    Path own(String clip) {
        Fixtures.image(folder.resolve("s.png"), 4, 4);
        write("s.xml", Fixtures.sparrow("i0"));
        return write(
                "a.character.json",
                "{'format_version': 1, 'sheets': ['s.xml'], 'animations': [{'name': 'idle', " + clip + "}]}");
    }

    /** An atlas file beside an image of the same name. */
    Path atlas(String name, String text) {
        Fixtures.image(folder.resolve("s.png"), 4, 4);
        return write(name, text);
    }

    Path jsonAtlas(String inFrame, String meta) {
        return atlas("s.json", "{'frames': [{" + FRAME + inFrame + "}], 'meta': {" + meta + "}}");
    }

    /** A character list on an image of 2 x 1 cells whose second cell is empty, after one replacement in its text. */
    Path ron(String old, String replacement) throws IOException {
        TestImages.png(folder.resolve("s.png"), 2, 1, -1, 0);
        String text = "(characters: [(name: 'a', max_health: 1.0, base_move_speed: 1.0, run_speed_multiplier: 1.0,"
                + " texture_path: 's.png', tile_size: 1, atlas_columns: 2, animations: {"
                + "Walk: (start_row: 0, frame_count: 1, frame_time: 0.1, directional: false)})])";
        return write("characters.ron", text.replace(old, replacement));
    }

    /** An Animate atlas whose symbol {@code part} holds one element, and a Psych character on it. Returns the atlas. */
    Path animate(String element, int spriteMaps) {
        String base = "images/characters/hero/";
        for (int i = 1; i <= spriteMaps; i++) {
            Fixtures.image(folder.resolve(base + "spritemap" + i + ".png"), 1, 1);
            write(
                    base + "spritemap" + i + ".json",
                    "{'ATLAS': {'SPRITES': [{'SPRITE': {'name': 's" + i + "', 'x': 0, 'y': 0, 'w': 1, 'h': 1}}]}}");
        }
        write(CHARACTER, Fixtures.psych("", "idle:part:0,0"));
        return write(
                base + "Animation.json",
                "{'AN': " + symbol("main", "{'SI': {'SN': 'part'}}") + ", 'SD': {'S': [" + symbol("part", element)
                        + ", " + symbol("leaf", "{'ASI': {'N': 's1'}}") + "]}}");
    }

    private static String symbol(String name, String element) {
        return "{'SN': '" + name + "', 'TL': {'L': [{'LN': 'art', 'FR': [{'I': 0, 'DU': 1, 'E': [" + element
                + "]}]}]}}";
    }

    /** An Aseprite file of one pixel with one empty layer. */
    Path aseprite(int blendMode) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(172).order(ByteOrder.LITTLE_ENDIAN);
        out.putShort(4, (short) 0xA5E0)
                .putShort(6, (short) 1)
                .putShort(8, (short) 1)
                .putShort(10, (short) 1)
                .putShort(12, (short) 32);
        out.putInt(128, 44).putShort(132, (short) 0xF1FA).putShort(134, (short) 1);
        out.putInt(144, 28)
                .putShort(148, (short) 0x2004)
                .putShort(150, (short) 1)
                .putShort(160, (short) blendMode);
        return Files.write(folder.resolve("a.ase"), out.array());
    }

    /** A character of two layers, whose hat has no pixels in its second animation. */
    Path layered() throws IOException {
        TestImages.png(folder.resolve("body.png"), 1, 2, -1, -1);
        TestImages.png(folder.resolve("hat.png"), 1, 2, -1, 0);
        write("skin.json", "{'deep': ['#000000']}");
        String grid = "'grid': '1x1', 'rows': ['walk', 'run']}";
        return write(
                "a.character.json",
                "{'format_version': 1, 'layers': [{'name': 'body', 'sheet': 'body.png', " + grid
                        + ", {'name': 'hat', 'sheet': 'hat.png', " + grid
                        + "], 'zones': [{'name': 'skin', 'from': ['#FFFFFF'],"
                        + " 'palette': 'skin.json'}], 'animations': [{'name': 'walk', 'tag': 'walk'}]}");
    }

    List<String> override(List<String> variants, List<String> zones) throws IOException {
        new LayerOverrides(variants, zones).applyTo(Fixtures.open(layered()), new FileCache(List::of), palette -> {});
        return List.of();
    }

    /** A looping clip of frames of 32 x 32 that lie side by side, on a sheet with these rectangles painted white. */
    Path painted(int frames, IntRect... art) throws IOException {
        Path file = psych(
                "'name': 'i', 'fps': 24, 'loop': true",
                IntStream.range(0, frames)
                        .mapToObj(i -> "name='i" + i + "' x='" + 32 * i + "' y='0' width='32' height='32'")
                        .toArray(String[]::new));
        int width = 32 * (frames + 1);
        int[] pixels = new int[width * 32];
        for (IntRect rect : art) {
            for (int y = rect.y(); y < rect.bottom(); y++) {
                Arrays.fill(pixels, y * width + rect.x(), y * width + rect.right(), -1);
            }
        }
        TestImages.png(folder.resolve(IMAGE), width, 32, pixels);
        return file;
    }

    /** A looping clip with a square at each of these x positions in turn. */
    Path moving(int... lefts) throws IOException {
        return painted(
                lefts.length,
                IntStream.range(0, lefts.length)
                        .mapToObj(i -> new IntRect(32 * i + lefts[i], 4, 10, 10))
                        .toArray(IntRect[]::new));
    }

    Project project() {
        return Project.create(folder.resolve("project"), writer());
    }
}
