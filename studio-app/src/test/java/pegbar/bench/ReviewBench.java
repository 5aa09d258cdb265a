package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.review.DiffJob;
import pegbar.io.review.OlderVersion;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

/** How long a comparison takes. */
final class ReviewBench {
    private ReviewBench() {}

    static void diff() throws IOException {
        Path base = TestRequirements.corpus("funkin-psych/base");
        Path folder = Files.createTempDirectory("pegbar-diff");
        OpenFile bf = Fixtures.open(base.resolve("characters/bf.json"));
        List<Path> copies = List.of(folder.resolve("a/characters/bf.json"), folder.resolve("b/characters/bf.json"));
        for (Path file : Stream.concat(Stream.of(bf.path()), bf.sheets(bf.character(null)).files().stream())
                .toList()) {
            for (String side : List.of("a", "b")) {
                AtomicWriter.PLAIN.write(
                        folder.resolve(side).resolve(FileCache.realPath(base).relativize(FileCache.realPath(file))),
                        Files.readAllBytes(file));
            }
        }
        double[] ms = InterleavedTimer.medians(
                21,
                1,
                () -> Parallel.map(2, Progress.NONE, i -> {
                    OpenFile file = Fixtures.open(copies.get(i));
                    return file.sheets(file.character(null)).images().stream()
                            .map(PackRequest.decoder())
                            .toList();
                }),
                () -> {
                    if (DiffJob.run(
                                            OlderVersion.of(copies.get(0), copies.get(1), List.of()),
                                            List.of(),
                                            PackRequest.decoder(),
                                            Progress.NONE)
                                    .changeCount()
                            > 0) {
                        throw new IllegalStateException("the copies differ");
                    }
                });
        InterleavedTimer.print(
                "opening both side by side %.0f ms; opening and comparing %.0f ms: %.2f x; target 1.5 x",
                ms[0], ms[1], ms[1] / ms[0]);
    }
}
