package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.convert.Conversion;
import pegbar.model.character.CharacterDef;

/** How the time to read and convert a character grows with the number of its clips. */
final class ConvertBench {
    private ConvertBench() {}

    static void run() throws IOException {
        Path small = character(200);
        Path large = character(2000);
        for (EngineLayout target : Formats.layouts()) {
            double[] times = InterleavedTimer.medians(5, 1, () -> convert(small, target), () -> convert(large, target));
            InterleavedTimer.print(
                    "to %s: 200 clips %.0f ms, 2,000 clips %.0f ms, %.1f x",
                    target.title(), times[0], times[1], times[1] / times[0]);
        }
    }

    private static void convert(Path path, EngineLayout target) {
        OpenFile file = OpenFile.open(path, List::of);
        CharacterDef character = file.character(null);
        new Conversion(
                path,
                file.document(),
                file.playableOnLikelySide(character),
                file.sheets(character),
                target,
                "copy",
                path.resolveSibling("out"));
    }

    /** A Psych character whose clips differ in which optional values they need. */
    private static Path character(int clips) throws IOException {
        Path mod = Files.createTempDirectory("pegbar-convert");
        Path images = Files.createDirectories(mod.resolve("images/characters"));
        Files.write(images.resolve("s.png"), PngEncoder.encode(InterleavedTimer.disc(16)));
        Files.writeString(
                images.resolve("s.xml"),
                "<TextureAtlas imagePath=\"s.png\">"
                        + join(
                                2 * clips,
                                "\n",
                                i -> String.format(
                                        Locale.ROOT,
                                        "<SubTexture name=\"pose %d x%04d\" x=\"0\" y=\"0\" width=\"16\" height=\"16\"/>",
                                        i / 2,
                                        i % 2))
                        + "</TextureAtlas>");
        return Files.writeString(
                Files.createDirectories(mod.resolve("characters")).resolve("a.json"),
                "{\"image\": \"characters/s\", \"scale\": 2, \"position\": [0, 0], \"animations\": [\n"
                        + join(
                                clips,
                                ",\n",
                                i -> String.format(
                                        Locale.ROOT,
                                        "{\"anim\": \"clip%d\", \"name\": \"pose %d x\", \"fps\": %d, \"loop\": %b, \"indices\": [%s], \"offsets\": [%d, 0]}",
                                        i,
                                        i,
                                        i % 2 == 0 ? 24 : 12,
                                        i % 3 == 0,
                                        i % 5 == 0 ? "1, 0" : "",
                                        i % 7))
                        + "]}");
    }

    private static String join(int count, String between, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(between));
    }
}
