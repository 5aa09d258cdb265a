package pegbar.engines;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.cli.Cli;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;

/** A game's folder with small noisy art, which tests export to {@code assets/hero} with Pegbar's commands. */
public record TestGame(Path folder) {
    /** A size limit that holds any one animation of the art, but not all of them. */
    public static final int SMALL_PAGE = 44;

    private static final int FRAMES = 14;
    private static final int CELL = 24;

    public static TestGame in(Path root) throws IOException {
        return new TestGame(Files.createTempDirectory(root, "game"));
    }

    /** Runs a command that must succeed, and returns its warnings. */
    public String run(Object... args) {
        StringWriter err = new StringWriter();
        int status = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(new StringWriter()),
                new PrintWriter(err),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
        assertEquals(0, status, err::toString);
        return err.toString();
    }

    /** Packs a file to {@code assets/hero} with a file ending, and returns the atlas. */
    public Path pack(Path source, String format, String ending, Object... options) {
        Path out = folder.resolve("assets/hero" + ending);
        run(Stream.concat(Stream.of("pack", source, "-o", out, "--format", format), Stream.of(options))
                .toArray());
        return out;
    }

    /** The names of the pages that have been packed. There must be several. */
    public List<String> pages() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("assets"))) {
            List<String> pages = files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith(".png"))
                    .map(name -> name.replace(".png", ""))
                    .toList();
            assertTrue(pages.size() > 1, "the test needs several pages");
            return pages;
        }
    }

    /** Aseprite JSON with uneven timing, and with tags of every direction that overlap and repeat. */
    public Path timedArt() throws IOException {
        List<String> tags = new ArrayList<>();
        for (String tag : List.of(
                "run 0 3 forward 0",
                "back 2 5 reverse 0",
                "sway 6 8 pingpong 0",
                "swing 8 10 pingpong_reverse 0",
                "hit 11 13 forward 1",
                "shake 12 13 forward 3",
                "nod 6 8 pingpong 2",
                "bow 0 1 pingpong 3")) {
            tags.add("{'name': '%s', 'from': %s, 'to': %s, 'direction': '%s', 'repeat': '%s'}"
                    .formatted((Object[]) tag.split(" ")));
        }
        return art("{'frames': {"
                + frames(i -> "'art " + i + ".aseprite': {" + rect(i, CELL) + ", 'duration': "
                        + (i % 3 == 1 ? 35 + 7 * i : 75) + "}")
                + "}, 'meta': {'app': 'aseprite', 'image': 'art.png', 'frameTags': " + tags + "}}");
    }

    /** A Phaser multi-atlas whose frames differ in size and pivot, and which states a scale that Phaser ignores. */
    public Path pivotedArt() throws IOException {
        IntFunction<String> name = i -> List.of("run", "idle", "jump").get(i % 3) + "_" + i / 3;
        return art("{'textures': [{'image': 'art.png', 'scale': 0.2, 'frames': ["
                + frames(i -> "{'filename': '" + name.apply(i) + "', " + rect(i, i % 2 == 0 ? CELL : 20)
                        + ", 'anchor': {'x': " + 0.25 * (i % 4) + ", 'y': " + (1 - 0.25 * (i % 3)) + "}}")
                + "]}], 'meta': {}}");
    }

    /** A PixiJS atlas whose animations share frames, repeat them, and take them from all over the file. */
    public Path listedArt() throws IOException {
        return art(
                "{'frames': {" + frames(i -> "'f" + i + "': {" + rect(i, CELL) + ", 'anchor': {'x': 0.5, 'y': 1}}")
                        + "}, 'animations': {'run': ['f0', 'f13', 'f5', 'f0', 'f9'], 'idle': ['f1', 'f12', 'f0'], 'jump': ['f2', 'f11', 'f3', 'f1'],"
                        + " 'fall': ['f4', 'f10', 'f2', 'f8'], 'hit': ['f7', 'f6']}, 'meta': {'image': 'art.png', 'scale': '1'}}");
    }

    private static String frames(IntFunction<String> frame) {
        return IntStream.range(0, FRAMES).mapToObj(frame).collect(Collectors.joining(",\n"));
    }

    private static String rect(int frame, int side) {
        return "'frame': {'x': " + frame * CELL + ", 'y': 0, 'w': " + side + ", 'h': " + side + "}";
    }

    /** Each cell has a wide or a tall patch, so that packing trims every frame and gains by rotating some. */
    private Path art(String json) throws IOException {
        Random random = new Random(7);
        int width = FRAMES * CELL;
        int[] pixels = new int[width * CELL];
        for (int frame = 0; frame < FRAMES; frame++) {
            int longer = 15 + random.nextInt(4);
            int shorter = 8 + random.nextInt(4);
            int across = frame % 2 == 0 ? longer : shorter;
            int down = frame % 2 == 0 ? shorter : longer;
            int corner = (1 + random.nextInt(20 - down)) * width + frame * CELL + 1 + random.nextInt(20 - across);
            for (int i = 0; i < across * down; i++) {
                pixels[corner + i / across * width + i % across] = random.nextInt() | 0x40800000;
            }
        }
        TestImages.png(folder.resolve("art.png"), width, CELL, pixels);
        return Fixtures.write(folder.resolve("art.json"), json.replace('\'', '"'));
    }
}
