package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.testing.TestRequirements;

/** Times {@code pegbar check} on a mod of 500 characters against a mod of one, as whole processes. */
final class CheckBench {
    private static final int MANY = 500;

    private CheckBench() {}

    static void run() throws IOException {
        List<OpenFile> models = TestRequirements.corpusFiles("funkin-psych/base/characters", ".json").stream()
                .map(path -> OpenFile.open(path, List::of))
                .filter(file -> file.sheets(file.character(null)).files().size() == 2)
                .toList();
        Path folder = Files.createTempDirectory("pegbar-check");
        try {
            OpenFile typical = models.stream()
                    .filter(file -> file.path().endsWith("dad.json"))
                    .findFirst()
                    .orElseThrow();
            copy(typical, folder.resolve("one"), 0);
            long bytes = 0;
            for (int i = 0; i < MANY; i++) bytes += copy(models.get(i % models.size()), folder.resolve("many"), i);
            double[] ms = InterleavedTimer.medians(
                    9,
                    1,
                    Benchmarks.process(
                            Benchmarks.launcher(),
                            "check",
                            folder.resolve("one").toString()),
                    Benchmarks.process(
                            Benchmarks.launcher(),
                            "check",
                            folder.resolve("many").toString()));
            InterleavedTimer.print(
                    "one character %.0f ms; %d with an atlas each, %.1f MB of text, %.0f ms: %.1f x; target 5 x",
                    ms[0], MANY, bytes / 1e6, ms[1], ms[1] / ms[0]);
            ms = InterleavedTimer.medians(
                    9, 3, deadPrefixes(folder.resolve("150"), 150), deadPrefixes(folder.resolve("900"), 900));
            InterleavedTimer.print(
                    "150 dead prefixes %.0f ms; 900 %.0f ms: %.1f x for 6 x the input", ms[0], ms[1], ms[1] / ms[0]);
        } finally {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
            }
        }
    }

    /** Checks, in this process, a character whose prefixes are each a slip for one of as many sequences. */
    private static Runnable deadPrefixes(Path mod, int count) {
        Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych(
                        "",
                        IntStream.range(0, count)
                                .mapToObj(i -> "c" + i + ":pose " + i + " lfet:0,0")
                                .toArray(String[]::new)),
                IntStream.range(0, 4 * count)
                        .mapToObj(i -> "pose " + i / 4 + " left000" + i % 4)
                        .toArray(String[]::new));
        return () -> CheckJob.check(List.of(mod), new CheckJob.Options(false, 0, null), List.of());
    }

    /** Copies a character onto a sheet of its own, and gives the size of the texts. */
    private static long copy(OpenFile model, Path mod, int number) throws IOException {
        CharacterDef character = model.character(null);
        Path images = Files.createDirectories(mod.resolve("images/characters"));
        Path file = Files.write(
                Files.createDirectories(mod.resolve("characters")).resolve("c" + number + ".json"),
                model.document()
                        .with(character.with(FieldRole.SHEET, FieldValue.of("characters/c" + number)))
                        .bytes());
        List<Path> sheet = model.sheets(character).files();
        for (Path part : sheet) {
            Files.copy(
                    part,
                    images.resolve("c" + number
                            + part.toString().substring(part.toString().lastIndexOf('.'))));
        }
        return Files.size(file) + Files.size(sheet.get(0));
    }
}
