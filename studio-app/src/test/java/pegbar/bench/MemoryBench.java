package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Formats;
import pegbar.io.format.PageRef;
import pegbar.io.image.PngDecoder;
import pegbar.io.rules.Rules;
import pegbar.io.scene.ObjFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;
import pegbar.model.geom.Rect;
import pegbar.samples.Sample;

/** Whether time and memory grow in step with the input, and whether memory stays level in long use. */
final class MemoryBench {
    private MemoryBench() {}

    private static double heap() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / 1048576.0;
    }

    static void growth() throws IOException {
        Path folder = Files.createTempDirectory("pegbar-growth");
        Map<String, IntFunction<Supplier<Object>>> kinds = new LinkedHashMap<>();
        for (String ending : List.of("xml", "json", "atlas")) {
            kinds.put("an atlas of 1,000 frames, ." + ending, size -> {
                Atlas atlas = new Atlas(IntStream.range(0, 1000 * size)
                        .mapToObj(i -> new Frame(
                                i,
                                "clip" + (char) ('a' + i / 20 % 26) + i / 520 + "_" + FrameNames.padded(i % 20, 4),
                                0,
                                new Rect(i % 16, i / 16 % 16, 1, 1),
                                false,
                                null))
                        .toList());
                PageRef page = new PageRef(size + ".png", 16, 16, false, null);
                Fixtures.image(folder.resolve(page.image()), 16, 16);
                Path file = Fixtures.write(
                        folder.resolve(size + "." + ending),
                        ending.equals("xml")
                                ? Formats.sheetOutput().write(atlas, page.image())
                                : ending.equals("json")
                                        ? TestFormats.write("hash", atlas, page)
                                        : TestFormats.write("libgdx", atlas, page));
                return () -> {
                    OpenFile open = Fixtures.open(file);
                    return List.of(open, Rules.checkText(open));
                };
            });
        }
        kinds.put("a PNG of 4 million pixels", size -> {
            Path file = Fixtures.image(folder.resolve("large" + size + ".png"), 2000, 2000 * size);
            return () -> PngDecoder.read(file);
        });
        kinds.put("an OBJ of 10,000 triangles", size -> {
            Path file = Fixtures.write(
                    folder.resolve(size + ".obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -1 -2 -3\n".repeat(10_000 * size));
            return () -> ObjFile.read(file, any -> true).mesh();
        });
        kinds.forEach((name, make) -> {
            List<Supplier<Object>> jobs = List.of(make.apply(1), make.apply(10));
            double[] ms = InterleavedTimer.medians(9, 1, jobs.get(0)::get, jobs.get(1)::get);
            double[] held = jobs.stream()
                    .mapToDouble(job -> {
                        double before = heap();
                        List<Object> kept = Stream.generate(job).limit(5).toList();
                        return (heap() - before) / kept.size();
                    })
                    .toArray();
            InterleavedTimer.print(
                    "%s: %.1f ms and %.1f MB; ten times as much takes %.1f x the time and %.1f x the memory",
                    name, ms[0], held[0], ms[1] / ms[0], held[1] / held[0]);
        });
    }

    static void soak() throws Exception {
        Path folder = Files.createTempDirectory("pegbar-soak");
        List<Path> files = Stream.of(Sample.JUNO, Sample.MEADOW, Sample.PIP)
                .map(sample -> sample.copyTo(folder, AtomicWriter.PLAIN::write))
                .toList();
        try (BenchWindow bench = new BenchWindow()) {
            for (int i = 1; i <= 200; i++) {
                Path file = files.get(i % files.size());
                Platform.runLater(() -> bench.studio.opener().open(file));
                bench.await(() -> bench.window.viewport().isArtShown().get()
                        && bench.studio.tabs().current().isPresent()
                        && bench.studio.images().progress().get() == 1);
                bench.fx(() -> bench.studio
                                .saving()
                                .close(bench.studio.tabs().active().get()))
                        .join();
                bench.await(() -> !bench.window.viewport().isArtShown().get());
                if (i % 60 == 20) report("after opening and closing " + i, bench);
            }
            Platform.runLater(() -> bench.studio.opener().open(files.get(0)));
            for (int minute = 1; minute <= 10; minute++) {
                Thread.sleep(60_000);
                if (minute == 1 || minute % 5 == 0) report("after playing for " + minute + " min", bench);
            }
        }
    }

    /** Native memory is what is resident beyond the heap's own pages, which are all touched at the start. */
    private static void report(String when, BenchWindow bench) throws IOException, InterruptedException {
        // Work that was queued for a closed file holds its pixels for a moment.
        Thread.sleep(3000);
        double heap = heap();
        long resident = Files.readAllLines(Path.of("/proc/self/status")).stream()
                .filter(line -> line.startsWith("VmRSS"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
                .sum();
        InterleavedTimer.print(
                "%s: heap %.0f MB, native %d MB, textures %.1f MB",
                when, heap, resident - (Runtime.getRuntime().totalMemory() >> 20), bench.textureBytes() / 1048576.0);
    }
}
