package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;

/** A small Funkin' mod that a test builds, runs commands on, and looks at. */
final class TestMod {
    static final int CELL = 16;

    final Path root;
    final Path home;
    private final Path scratch;

    /** What a command printed, and its exit status. */
    record Result(int status, String out, String err) {}

    TestMod(Path folder) {
        root = folder.resolve("game/m");
        home = folder.resolve("home");
        scratch = folder.resolve("scratch");
    }

    /** A Sparrow sheet with three frames for each prefix. Each frame is four blocks of random solid colours. */
    Path sheet(String name, Random random, String... prefixes) {
        Path xml = root.resolve("images/" + name + ".xml");
        BufferedImage image = new BufferedImage(prefixes.length * 3 * (CELL + 4), CELL, BufferedImage.TYPE_INT_ARGB);
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < prefixes.length * 3; i++) {
            int[] colours = random.ints(4).map(colour -> colour | 0xFF000000).toArray();
            for (int p = 0; p < CELL * CELL; p++) {
                int x = p % CELL;
                int y = p / CELL;
                image.setRGB(i * (CELL + 4) + x, y, colours[x / (CELL / 2) + 2 * (y / (CELL / 2))]);
            }
            frames.add("<SubTexture name=\"%s000%d\" x=\"%d\" y=\"0\" width=\"%d\" height=\"%d\"/>"
                    .formatted(prefixes[i / 3], i % 3, i * (CELL + 4), CELL, CELL));
        }
        String png = xml.getFileName().toString().replace(".xml", ".png");
        Fixtures.write(
                xml, "<TextureAtlas imagePath=\"" + png + "\">\n" + String.join("\n", frames) + "\n</TextureAtlas>");
        try {
            ImageIO.write(image, "png", xml.resolveSibling(png).toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return xml;
    }

    /** A Psych character whose clips, {@code idle} first and then {@code clip1} and so on, play these prefixes. */
    Path psych(String file, String sheet, String... prefixes) {
        return Fixtures.write(
                root.resolve("characters/" + file + ".json"),
                "{\"animations\": ["
                        + clips(
                                prefixes,
                                "{\"anim\": \"%s\", \"name\": \"%s\", \"fps\": 24, \"loop\": false, \"indices\": [], \"offsets\": [%d, 0]}",
                                ",")
                        + "], \"image\": \"" + sheet
                        + "\", \"scale\": 1, \"position\": [0, 0], \"no_antialiasing\": true}");
    }

    Path vslice(String file, String sheet, String... prefixes) {
        return Fixtures.write(
                root.resolve("data/characters/" + file + ".json"),
                "{\"version\": \"1.0.0\", \"name\": \"x\", \"assetPath\": \"" + sheet
                        + "\", \"isPixel\": true, \"animations\": ["
                        + clips(prefixes, "{\"name\": \"%s\", \"prefix\": \"%s\", \"offsets\": [%d, 0]}", ",") + "]}");
    }

    Path codename(String file, String sheet, String... prefixes) {
        return Fixtures.write(
                root.resolve("data/characters/" + file + ".xml"),
                "<character antialiasing=\"false\" sprite=\"" + sheet.substring("characters/".length()) + "\">\n"
                        + clips(prefixes, "<anim name=\"%s\" anim=\"%s\" fps=\"24\" x=\"%d\" y=\"0\"/>", "\n")
                        + "\n</character>");
    }

    private static String clips(String[] prefixes, String form, String between) {
        return IntStream.range(0, prefixes.length)
                .mapToObj(i -> form.formatted(i == 0 ? "idle" : "clip" + i, prefixes[i], 4 * i))
                .collect(Collectors.joining(between));
    }

    Result run(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(out),
                new PrintWriter(err),
                UserFolders.in(home),
                (paths, roots, at) -> {});
        return new Result(status, out.toString(), err.toString());
    }

    Result succeed(Object... args) {
        Result result = run(args);
        assertEquals(0, result.status, result.err);
        return result;
    }

    /** Every file of the mod, with its bytes as text. */
    Map<Path, String> contents() {
        try (Stream<Path> all = Files.walk(root)) {
            Map<Path, String> found = new TreeMap<>();
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                found.put(file, Arrays.toString(Files.readAllBytes(file)));
            }
            return found;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A folder outside the mod that no earlier call has given. */
    Path emptyFolder() {
        try {
            return Files.createTempDirectory(Files.createDirectories(scratch), "out");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
