package pegbar.bench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import pegbar.io.review.FrameAddress;
import pegbar.io.testing.Fixtures;
import pegbar.testing.TestRequirements;
import pegbar.ui.viewport.Viewport;

/** Dragging the playhead over bf.json: from posting the mouse event until its frame has been drawn into the canvas. */
final class ScrubBench {
    private static final int EVENTS = 600;
    private static final int WARM_UP = 100;

    private ScrubBench() {}

    static void run() throws Exception {
        try (BenchWindow bench = new BenchWindow()) {
            Viewport viewport = bench.window.viewport();
            Platform.runLater(
                    () -> bench.studio.opener().open(TestRequirements.corpus("funkin-psych/base/characters/bf.json")));
            bench.await(() -> viewport.isArtShown().get()
                    && bench.studio.images().progress().get() == 1);
            BlockingQueue<Long> arrivals = arrivals(viewport);
            InterleavedTimer.print(
                    "%s, canvas %s",
                    bench.fx(() -> viewport.status().get().detail()),
                    bench.fx(() -> (int) viewport.node().getWidth() + " x "
                            + (int) viewport.node().getHeight()));
            for (double zoom : new double[] {1, 1.3}) {
                Platform.runLater(() -> viewport.zoomTo(zoom));
                scrub(bench, arrivals, "#timeline", "at " + Math.round(zoom * 100) + "%");
            }
            Thread.sleep(500);
            arrivals.clear();
            Thread.sleep(2000);
            InterleavedTimer.print("paused for 2 s: %d frames drawn", arrivals.size());
            for (int count : new int[] {14, 10_000}) {
                Path file = Fixtures.character(
                                bench.studio.home().data().resolve("long" + count),
                                "characters/hero.json",
                                Fixtures.psych("", "idle:i:0,0"),
                                IntStream.range(0, count)
                                        .mapToObj(i -> "name='i%04d' x='%d' y='%d' width='8' height='8'"
                                                .formatted(i, i % 8, i / 8 % 8))
                                        .toArray(String[]::new))
                        .path();
                Platform.runLater(() -> bench.studio.opener().open(file, FrameAddress.NONE));
                Thread.sleep(3000);
                scrub(bench, arrivals, "#scrubber", "reviewing " + count + " frames");
            }
        }
    }

    private static void scrub(BenchWindow bench, BlockingQueue<Long> arrivals, String id, String name)
            throws InterruptedException {
        Node strip = bench.fx(() -> bench.stage.getScene().lookup(id));
        double pitch = Math.floor((bench.fx(strip::getLayoutBounds).getWidth() - 16) / 14);
        Platform.runLater(() -> bench.studio.tabs().active().get().playback().seek(13));
        Thread.sleep(1000);
        double margin = id.equals("#scrubber") ? 40 : 8;
        time(arrivals, name, step -> drag(strip, margin + (step % 13 + 0.5) * pitch));
    }

    /** Returns the times at which frames reach the canvas. */
    static BlockingQueue<Long> arrivals(Viewport viewport) {
        BlockingQueue<Long> arrivals = new LinkedBlockingQueue<>();
        Platform.runLater(() -> viewport.framesShown().subscribe(count -> arrivals.add(System.nanoTime())));
        return arrivals;
    }

    /** Takes numbered steps on the JavaFX thread at 60 Hz, and times each one until its frame arrives. */
    static void time(BlockingQueue<Long> arrivals, String name, IntConsumer move) throws InterruptedException {
        double[] ms = new double[EVENTS];
        for (int i = -WARM_UP; i < EVENTS; i++) {
            int step = i + WARM_UP;
            arrivals.clear();
            long start = System.nanoTime();
            Platform.runLater(() -> move.accept(step));
            long end = requireNonNull(arrivals.poll(5, TimeUnit.SECONDS), "no frame came");
            if (i >= 0) ms[i] = (end - start) / 1e6;
            LockSupport.parkNanos(start + TimeUnit.SECONDS.toNanos(1) / 60 - System.nanoTime());
        }
        InterleavedTimer.print(
                "%s: median %.1f ms, 95%% within %.1f ms (target 16.7)",
                name, InterleavedTimer.percentile(ms, 50), InterleavedTimer.percentile(ms, 95));
    }

    static void drag(Node strip, double x) {
        strip.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_DRAGGED,
                strip.localToScene(x, 40).getX(),
                strip.localToScene(x, 40).getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }
}
