package pegbar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.application.Platform;
import javax.imageio.ImageIO;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.draw.Filter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.testing.RandomDrawLists;
import pegbar.testing.TestRequirements;
import pegbar.ui.app.services.DaemonThreads;

/** Opening the 8192 x 8192 sheet in the window, against ImageIO.read alone. Each try is a new JVM, as a first opening is. */
final class OpenBench {
    private static final int TRIES = Integer.getInteger("pegbar.tries", 5);
    private static final double PAGE_MB = 256;

    private OpenBench() {}

    static void run() throws IOException {
        LaunchBench.prepareLauncher();
        double[][] figures = new double[11][TRIES];
        for (int i = 0; i < TRIES; i++) {
            String[] words = (child("imageio") + " " + child("window") + " " + child("renderer") + " "
                            + child("second").split(" ")[0] + " " + child("repaint"))
                    .split(" ");
            for (int figure = 0; figure < figures.length; figure++) {
                figures[figure][i] = Double.parseDouble(words[figure]);
            }
        }
        double[] m = Stream.of(figures)
                .mapToDouble(each -> InterleavedTimer.percentile(each, 50))
                .toArray();
        InterleavedTimer.print(
                "without a window: first frame read back from GL %.0f ms: %.2f of ImageIO.read; peak %.0f MB: %.2f x the page",
                m[6], m[6] / m[0], m[7], m[7] / PAGE_MB);
        InterleavedTimer.print(
                "ImageIO.read %.0f ms; in the window, first frame %.0f ms: %.2f of it (target 0.4); whole sheet %.0f ms: %.2f",
                m[0], m[1], m[1] / m[0], m[2], m[2] / m[0]);
        InterleavedTimer.print(
                "in a window that has had another file open: first frame %.0f ms: %.2f of ImageIO.read",
                m[8], m[8] / m[0]);
        InterleavedTimer.print(
                "after a repaint: the top frame %.0f ms: %.2f of ImageIO.read (target 0.4); the lowest frame %.0f ms: %.2f",
                m[9], m[9] / m[0], m[10], m[10] / m[0]);
        InterleavedTimer.print(
                "empty window %.0f MB; peak at the first frame %.0f MB: %.2f x the page in all, %.2f x over the empty window (target 2)",
                m[3], m[4], m[4] / PAGE_MB, (m[4] - m[3]) / PAGE_MB);
        InterleavedTimer.print(
                "peak once decoded, paused %.0f MB: %.2f x in all, %.2f x over the empty window",
                m[5], m[5] / PAGE_MB, (m[5] - m[3]) / PAGE_MB);
    }

    private static String child(String which) throws IOException {
        return new String(
                        (which.equals("imageio")
                                        ? Benchmarks.java(OpenBench.class, which)
                                        : Benchmarks.launched(OpenBench.class, which))
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip();
    }

    public static void main(String[] args) throws Exception {
        Path folder = TestRequirements.corpus("sparrow/with-image/big-8192");
        if (args[0].equals("imageio")) {
            ImageIO.getImageReadersByFormatName("png");
            long start = System.nanoTime();
            ImageIO.read(folder.resolve("Explosion.png").toFile());
            System.out.println((System.nanoTime() - start) / 1e6);
        } else if (args[0].equals("renderer")) {
            withoutAWindow(folder.resolve("Explosion.xml"));
        } else if (args[0].equals("repaint")) {
            try (BenchWindow bench = new BenchWindow()) {
                System.out.println(new RepaintTimer(bench, folder).topAndLowestFrame());
            }
        } else {
            try (BenchWindow bench = new BenchWindow()) {
                if (args[0].equals("second")) {
                    openAndClose(bench, TestRequirements.corpus("funkin-psych/base/characters/bf.json"));
                }
                open(bench, folder.resolve("Explosion.xml"));
            }
        }
        System.exit(0);
    }

    /** The same work less JavaFX: read, decode, upload, draw the frame fitted to the viewport's size, and read it back. */
    private static void withoutAWindow(Path atlas) throws IOException {
        try (GlRenderer gl = GlRenderer.open(GlOptions.LIVE)) {
            CompletableFuture<Boolean> shown = new CompletableFuture<>();
            long start = System.nanoTime();
            OpenFile file = OpenFile.open(atlas, List::of);
            CharacterDef character = file.character(null);
            PageStore store = new PageStore(
                    PageStore.standardBudget(),
                    work -> DaemonThreads.named("decode").newThread(work).start(),
                    page -> {},
                    shown::join);
            Page page = store.load(file.sheets(character).image(0).orElseThrow())
                    .page()
                    .join();
            PlayableCharacter playable = file.playable(character);
            Clip clip = character.clips().get(0);
            RandomDrawLists.draw(gl, 840, 610, Argb.BLACK, painter -> {
                painter.setView(new View(0.16, 0, 0, new IntRect(0, 0, 840, 610)));
                painter.setFilter(Filter.LINEAR);
                playable.poses(clip).get(0).paint(painter, p -> page, Argb.WHITE);
            });
            System.out.println((System.nanoTime() - start) / 1e6 + " " + peakMegabytes());
        }
    }

    private static void openAndClose(BenchWindow bench, Path file) throws InterruptedException {
        Platform.runLater(() -> bench.studio.opener().open(file));
        bench.await(() -> bench.window.viewport().isArtShown().get());
        Thread.sleep(1000);
        bench.fx(() -> bench.studio.saving().close(bench.studio.tabs().active().get()))
                .join();
        bench.await(() -> !bench.window.viewport().isArtShown().get());
        Thread.sleep(1000);
    }

    private static void open(BenchWindow bench, Path atlas) throws Exception {
        double empty = peakMegabytes();
        CompletableFuture<Long> shown = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            bench.window.viewport().isArtShown().subscribe(art -> {
                if (art) shown.complete(System.nanoTime());
            });
            bench.studio.opener().open(atlas);
        });
        long first = shown.get(1, TimeUnit.MINUTES);
        double atFirst = peakMegabytes();
        Platform.runLater(
                () -> bench.studio.tabs().active().get().playback().playing().set(false));
        bench.await(() -> bench.studio.images().progress().get() == 1);
        long whole = System.nanoTime();
        Thread.sleep(500);
        System.out.println((first - start) / 1e6 + " " + (whole - start) / 1e6 + " " + empty + " " + atFirst + " "
                + peakMegabytes());
    }

    /** The process's highest resident memory, which only Linux reports this way. */
    private static double peakMegabytes() throws IOException {
        Path status = Path.of("/proc/self/status");
        return !Files.exists(status)
                ? Double.NaN
                : Files.readAllLines(status).stream()
                        .filter(line -> line.startsWith("VmHWM"))
                        .mapToDouble(line -> Double.parseDouble(line.replaceAll("\\D", "")) / 1024)
                        .sum();
    }
}
