package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.batch.BatchJob;
import pegbar.io.ops.batch.BatchReport;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/**
 * Times jobs on a generated mod of 300 characters against one of 30. Small sheets show what the job itself costs for each
 * character. Sheets of 4096 pixels show that the job fits the heap, which {@link Benchmarks} limits to 1 GB.
 */
final class JobsBench {
    private static final int FEW = 30;
    private static final int MANY = 300;
    private static final int CELLS = 4;

    private record Cost(double millis, double processorMillis) {}

    private JobsBench() {}

    static void run() throws IOException {
        Path folder = Files.createTempDirectory("pegbar-jobs");
        try {
            measure(folder.resolve("warm"), 3 * FEW, sheet(64), 64);
            for (int side : List.of(64, 4096)) {
                byte[] png = sheet(side);
                List<Cost> few = measure(folder.resolve("few" + side), FEW, png, side);
                List<Cost> many = measure(folder.resolve("many" + side), MANY, png, side);
                for (int job = 0; job < few.size(); job++) {
                    Cost small = few.get(job);
                    Cost large = many.get(job);
                    InterleavedTimer.print(
                            "%s, %d px sheets, heap of %d MB: %d characters %.0f ms; %d %.0f ms: %.1f x; processor time %.0f and %.0f ms: %.1f x; target 12 x",
                            job == 0 ? "convert" : "shrink",
                            side,
                            Runtime.getRuntime().maxMemory() >> 20,
                            FEW,
                            small.millis,
                            MANY,
                            large.millis,
                            large.millis / small.millis,
                            small.processorMillis,
                            large.processorMillis,
                            large.processorMillis / small.processorMillis);
                }
            }
        } finally {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path path : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
            }
        }
    }

    /** Returns what converting and then shrinking a new mod cost. */
    private static List<Cost> measure(Path folder, int characters, byte[] png, int side) throws IOException {
        // The mod lies three folders down, so that the search for dependents does not reach the other mods.
        Path mod = folder.resolve("games/game/mod");
        int cell = side / CELLS;
        String atlas = Fixtures.sparrow(IntStream.range(0, CELLS * CELLS)
                .mapToObj(i -> "name='idle%04d' x='%d' y='%d' width='%d' height='%d'"
                        .formatted(i, i % CELLS * cell, i / CELLS * cell, cell, cell))
                .toArray(String[]::new));
        for (int i = 0; i < characters; i++) {
            Fixtures.write(mod.resolve("images/characters/c" + i + ".xml"), atlas);
            Files.write(mod.resolve("images/characters/c" + i + ".png"), png);
            Fixtures.write(
                    mod.resolve("characters/c" + i + ".json"),
                    Fixtures.psych("", "idle:idle:0,0")
                            .replace('\'', '"')
                            .replace("characters/hero", "characters/c" + i));
        }
        PlanWriter writer = new PlanWriter(UserFolders.in(folder.resolve("home")), List::of);
        EngineLayout target = Formats.layouts().stream()
                .filter(layout -> layout.id().equals("vslice"))
                .findFirst()
                .orElseThrow();
        return Stream.of(
                        BatchJob.convert(List.of(mod), target, folder.resolve("ports/game/mod"), null, false, List::of),
                        BatchJob.shrinkBy(List.of(mod), 0.5, List::of))
                .map(job -> {
                    long processorStart = processorMillis();
                    long start = System.nanoTime();
                    BatchReport report = job.run(writer, Progress.NONE);
                    if (report.changedCharacters() != characters) {
                        throw new IllegalStateException(report.failures().toString());
                    }
                    return new Cost((System.nanoTime() - start) / 1e6, (double) (processorMillis() - processorStart));
                })
                .toList();
    }

    private static long processorMillis() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** A sheet of sixteen frames, each with a block of its own colour that covers a quarter of it. */
    private static byte[] sheet(int side) {
        int cell = side / CELLS;
        int[] pixels = new int[side * side];
        Arrays.setAll(pixels, i -> {
            int x = i % side;
            int y = i / side;
            return x % cell < cell / 2 && y % cell < cell / 2
                    ? 0xFF000000 | 0x0F0709 * (x / cell + y / cell * CELLS)
                    : 0;
        });
        return PngEncoder.encode(Page.of(side, side, pixels));
    }
}
