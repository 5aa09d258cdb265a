package pegbar.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javax.imageio.ImageIO;
import pegbar.testing.Needs;

/** Opening the 8192 x 8192 sheet in the window, against ImageIO.read alone. Each try is a new JVM, as a first opening is. */
final class OpenBench {
    private static final int TRIES = 5;
    private static final double PAGE_MB = 256;

    private OpenBench() {}

    static void run() throws IOException {
        double[][] figures = new double[6][TRIES];
        for (int i = 0; i < TRIES; i++) {
            String[] words = (child("imageio") + " " + child("window")).split(" ");
            for (int figure = 0; figure < figures.length; figure++) {
                figures[figure][i] = Double.parseDouble(words[figure]);
            }
        }
        double[] m = Stream.of(figures)
                .mapToDouble(each -> Timing.percentile(each, 50))
                .toArray();
        Timing.print(
                "ImageIO.read %.0f ms; first frame %.0f ms: %.2f of it (target 0.5); whole sheet %.0f ms: %.2f",
                m[0], m[1], m[1] / m[0], m[2], m[2] / m[0]);
        Timing.print(
                "empty window %.0f MB; peak at the first frame %.0f MB: %.2f x the page in all, %.2f x over the empty window (target 2)",
                m[3], m[4], m[4] / PAGE_MB, (m[4] - m[3]) / PAGE_MB);
        Timing.print(
                "peak once decoded, paused %.0f MB: %.2f x in all, %.2f x over the empty window",
                m[5], m[5] / PAGE_MB, (m[5] - m[3]) / PAGE_MB);
    }

    private static String child(String which) throws IOException {
        return new String(
                        Benchmarks.java(OpenBench.class, which)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip();
    }

    public static void main(String[] args) throws Exception {
        Path folder = Needs.corpus("sparrow/with-image/big-8192");
        if (args[0].equals("imageio")) {
            ImageIO.getImageReadersByFormatName("png");
            long start = System.nanoTime();
            ImageIO.read(folder.resolve("Explosion.png").toFile());
            System.out.println((System.nanoTime() - start) / 1e6);
        } else {
            try (BenchWindow bench = new BenchWindow()) {
                open(bench, folder.resolve("Explosion.xml"));
            }
        }
        System.exit(0);
    }

    private static void open(BenchWindow bench, Path atlas) throws Exception {
        double empty = peakMegabytes();
        CompletableFuture<Long> shown = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(() -> {
            bench.window.viewport().artShown().subscribe(art -> {
                if (art) shown.complete(System.nanoTime());
            });
            bench.studio.open(atlas);
        });
        long first = shown.join();
        double atFirst = peakMegabytes();
        Platform.runLater(() -> bench.studio.active().get().playback().playing().set(false));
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
