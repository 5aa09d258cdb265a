package pegbar.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import javafx.application.Platform;
import javafx.util.Subscription;
import pegbar.io.assets.OpenFile;
import pegbar.io.catalogue.GameScanner;
import pegbar.io.image.ImageFile;
import pegbar.io.review.FrameAddress;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.samples.Sample;
import pegbar.testing.TestRequirements;
import pegbar.ui.app.Studio;
import pegbar.ui.viewport.Viewport;

/**
 * Goes to the next character of a review pass, with and without loading it ahead. Both ways take turns in one window, on
 * the same characters, and start from the same small character.
 */
final class ReviewPassBench {
    private static final int ROUNDS = 3;

    private ReviewPassBench() {}

    static void run() throws Exception {
        Path game = Path.of(System.getProperty(
                "pegbar.game", TestRequirements.corpus("funkin-psych/base").toString()));
        List<Path> cast = new GameScanner(game, List::of)
                .scan().castFiles().stream()
                        .filter(path -> {
                            OpenFile file = Fixtures.open(path);
                            return file.sheets(file.character(null)).images().size() > 0;
                        })
                        .toList();
        Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("studio-app/target")), "bench-pass");
        Path start = Sample.JUNO.copyTo(folder, AtomicWriter.PLAIN::write);
        try (BenchWindow bench = new BenchWindow()) {
            Platform.runLater(() -> bench.studio.opener().open(start, new FrameAddress(null, null, 0, null, null)));
            bench.await(() -> bench.window.viewport().isArtShown().get());

            // The indices are: first picture or whole character, cold or ahead, and the character.
            double[][][] medians = new double[2][2][cast.size()];
            for (int turn = 0; turn < 2 * cast.size(); turn++) {
                time(bench, start, cast.get(turn % cast.size()), turn % 3 == 0);
            }
            for (int i = 0; i < cast.size(); i++) {
                double[][][] times = new double[2][2][ROUNDS];
                for (int turn = 0; turn < 2 * ROUNDS; turn++) {
                    double[] both = time(bench, start, cast.get(i), turn % 2 == 1);
                    for (int what = 0; what < 2; what++) times[what][turn % 2][turn / 2] = both[what];
                }
                for (int cell = 0; cell < 4; cell++) {
                    medians[cell / 2][cell % 2][i] = InterleavedTimer.percentile(times[cell / 2][cell % 2], 50);
                }
                InterleavedTimer.print(
                        "%-22s first picture %4.0f ms cold, %4.0f ms ahead; whole %4.0f ms cold, %4.0f ms ahead",
                        cast.get(i).getFileName(),
                        medians[0][0][i],
                        medians[0][1][i],
                        medians[1][0][i],
                        medians[1][1][i]);
            }
            for (int what = 0; what < 2; what++) {
                double cold = DoubleStream.of(medians[what][0]).average().orElseThrow();
                double ahead = DoubleStream.of(medians[what][1]).average().orElseThrow();
                InterleavedTimer.print(
                        "%s, mean of %d characters: cold %.0f ms, loaded ahead %.0f ms: %.2f x; target 0.25 x",
                        what == 0 ? "first picture" : "whole, with suspects and motion plot",
                        cast.size(),
                        cold,
                        ahead,
                        ahead / cold);
            }
        }
    }

    /** Returns the milliseconds until the character's first picture is on the canvas, and until its suspects and its motion plot are there too. */
    private static double[] time(BenchWindow bench, Path start, Path file, boolean ahead) throws Exception {
        Studio studio = bench.studio;
        OpenFile opened = Fixtures.open(file);
        List<ImageFile> images = opened.sheets(opened.character(null)).images();
        Supplier<Boolean> decoded = () -> images.stream()
                .allMatch(image -> studio.images().finished(image).isPresent());
        bench.fx(() -> {
            studio.opener().loadAhead(null);
            studio.tabs().active().set(studio.tabs().all().get(0));
            studio.tabs().active().get().playback().seek(0);
            List.copyOf(studio.tabs().all()).stream().skip(1).forEach(studio.tabs()::discard);
            return start;
        });
        bench.await(() -> studio.jobs().tasks().isEmpty());
        // This frees what the checks of the closed tab have decoded since.
        bench.fx(() -> {
            studio.tabs().keepAhead(Set.of());
            // Loading another file ahead replaces what an earlier round has measured of this one.
            studio.opener().loadAhead(ahead ? file : start);
            return true;
        });
        bench.await(() -> studio.opener().loadedAhead().getValue() != null);
        if (ahead) bench.await(decoded);
        CompletableFuture<Boolean> idle = new CompletableFuture<>();
        Platform.runLater(() -> studio.jobs().runWithoutProgress(() -> true, idle::complete));
        idle.get(60, TimeUnit.SECONDS);
        if (!ahead && bench.fx(decoded)) throw new IllegalStateException("the character is not cold");
        Thread.sleep(150);
        CompletableFuture<Long> shown = new CompletableFuture<>();
        CompletableFuture<Long> measured = new CompletableFuture<>();
        long before = System.nanoTime();
        Platform.runLater(() -> studio.opener().open(file, tab -> {
            Runnable check = () -> {
                if (!studio.jobs().tasks().contains("Looking for suspects")) measured.complete(System.nanoTime());
            };
            Subscription waiting = studio.jobs().tasks().subscribe(check);
            measured.thenRun(() -> Platform.runLater(waiting::unsubscribe));
            check.run();
            Viewport viewport = bench.window.viewport();
            Subscription watching = viewport.framesShown().subscribe(() -> {
                if (viewport.isArtShown().get()) shown.complete(System.nanoTime());
            });
            shown.thenRun(() -> Platform.runLater(watching::unsubscribe));
        }));
        double first = (shown.get(60, TimeUnit.SECONDS) - before) / 1e6;
        long ready = measured.get(60, TimeUnit.SECONDS);
        if (!decoded.get()) throw new IllegalStateException("the character was measured without its sheets");
        return new double[] {first, Math.max(first, (ready - before) / 1e6)};
    }
}
