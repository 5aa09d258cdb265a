package pegbar.ui.viewport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.store.DriverRecord;
import pegbar.io.store.Home;

class RenderLoopTest {
    private static final java.time.Duration SHORT = java.time.Duration.ofMillis(200);

    @TempDir
    Path folder;

    private final BlockingQueue<Surface> frames = new LinkedBlockingQueue<>();
    private final BlockingQueue<RendererStatus> statuses = new LinkedBlockingQueue<>();

    private RendererStatus drawOnce(Supplier<GlRenderer> opener) throws InterruptedException {
        try (RenderLoop loop = new RenderLoop(opener, new DriverRecord(Home.in(folder)), SHORT)) {
            loop.start(frames::add, statuses::add);
            loop.submit(new RenderLoop.Request(2, 1, 0xFF102030, painter -> {}));
            assertEquals(0xFF102030, frames.poll(30, TimeUnit.SECONDS).pixels().get(1));
            return statuses.take();
        }
    }

    @Test
    void withNoDriverTheCpuDrawsAndSaysWhy() throws InterruptedException {
        assertEquals(new RendererStatus(false, "none here", false), drawOnce(() -> {
            throw new GlException("none here");
        }));
    }

    @Test
    void aDriverThatHangsIsGivenUpOnNowAndNextTime() throws InterruptedException {
        CompletableFuture<GlRenderer> never = new CompletableFuture<>();
        assertEquals(new RendererStatus(false, "the OpenGL driver stopped answering", true), drawOnce(never::join));
        assertEquals(
                new RendererStatus(false, "the OpenGL driver stopped answering last time", true),
                drawOnce(() -> fail("the driver was tried")));
    }

    @Test
    void aDriverThatCrashedLastTimeIsNotTried() throws InterruptedException {
        new DriverRecord(Home.in(folder), Integer.MAX_VALUE - 1).enter(DriverRecord.Phase.STARTING);
        assertEquals(
                new RendererStatus(false, "the OpenGL driver crashed while starting last time", true),
                drawOnce(() -> fail("the driver was tried")));
    }

    @Test
    void requestsThatWereOvertakenAreDropped() throws InterruptedException {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        try (RenderLoop loop = new RenderLoop(
                () -> {
                    throw new GlException("none");
                },
                new DriverRecord(Home.in(folder)),
                RenderLoop.PATIENCE)) {
            loop.start(frames::add, statuses::add);
            loop.submit(new RenderLoop.Request(1, 1, 1, painter -> {
                started.complete(true);
                release.join();
            }));
            started.join();
            for (int colour = 2; colour <= 9; colour++) {
                loop.submit(new RenderLoop.Request(1, 1, colour, painter -> {}));
            }
            release.complete(true);
            assertEquals(
                    List.of(1, 9),
                    List.of(
                            frames.take().pixels().get(0),
                            frames.take().pixels().get(0)));
        }
    }
}
