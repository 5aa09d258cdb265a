package pegbar.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.util.Subscription;
import pegbar.model.atlas.Frame;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * Times how soon a paused frame is drawn again after another program has replaced its sheet. A paused viewport draws only when
 * its picture has changed. The new file has the same bytes, so ImageIO and Pegbar decode the same data.
 */
final class RepaintTimer {
    private final BenchWindow bench;
    private final Path original;
    private final Path folder = Files.createTempDirectory(Path.of("studio-app/target"), "repaint");

    RepaintTimer(BenchWindow bench, Path original) throws IOException {
        this.bench = bench;
        this.original = original;
    }

    /** Returns two times in milliseconds, with a space between them. */
    String topAndLowestFrame() throws Exception {
        for (String name : List.of("Explosion.xml", "Explosion.png")) {
            Files.copy(original.resolve(name), folder.resolve(name));
        }
        Platform.runLater(() -> bench.studio.opener().open(folder.resolve("Explosion.xml")));
        bench.await(() -> bench.window.viewport().isArtShown().get());
        List<Frame> frames = bench.fx(() -> shown().timeline().frames());
        int lowest = IntStream.range(0, frames.size())
                .boxed()
                .max(Comparator.comparing(index -> frames.get(index).rect().bottom()))
                .orElseThrow();
        return repaintAt(0) + " " + repaintAt(lowest);
    }

    private double repaintAt(int frame) throws Exception {
        Platform.runLater(() -> {
            shown().editor().playback().playing().set(false);
            shown().editor().playback().seek(frame);
        });
        bench.await(() -> bench.studio.images().progress().get() == 1);
        // The checks that read pixels end meanwhile.
        Thread.sleep(3000);
        CompletableFuture<Long> drawn = new CompletableFuture<>();
        Subscription watching = bench.fx(() ->
                bench.window.viewport().framesShown().subscribe((before, now) -> drawn.complete(System.nanoTime())));
        Path draft = Files.copy(original.resolve("Explosion.png"), folder.resolve("draft"));
        Files.move(draft, folder.resolve("Explosion.png"), StandardCopyOption.ATOMIC_MOVE);
        long start = System.nanoTime();
        long end = drawn.get(1, TimeUnit.MINUTES);
        Platform.runLater(watching::unsubscribe);
        if (end < start) throw new IllegalStateException("the viewport was not at rest");
        return (end - start) / 1e6;
    }

    private TabSnapshot shown() {
        return bench.studio.tabs().snapshot().getValue();
    }
}
