package pegbar.ui.viewport;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.UserFolders;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.ShaderEffect;
import pegbar.testing.TestRequirements;

class RenderLoopTest {
    private static final java.time.Duration SHORT = java.time.Duration.ofMillis(200);

    @TempDir
    Path folder;

    private final BlockingQueue<FrameBuffer> frames = new LinkedBlockingQueue<>();
    private final BlockingQueue<RendererStatus> statuses = new LinkedBlockingQueue<>();

    private RendererStatus drawOnce(Supplier<GlRenderer> opener) throws InterruptedException {
        try (RenderLoop loop = new RenderLoop(opener, new GlDriverRecord(UserFolders.in(folder)), SHORT)) {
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
    void aDriverThatWasOnlySlowIsUsedNextTime() throws InterruptedException {
        CompletableFuture<Thread> thread = new CompletableFuture<>();
        CompletableFuture<GlRenderer> late = new CompletableFuture<>();
        drawOnce(() -> {
            thread.complete(Thread.currentThread());
            return late.join();
        });
        late.completeExceptionally(new GlException("it answers after all"));
        thread.join().join();
        assertEquals(Optional.empty(), new GlDriverRecord(UserFolders.in(folder)).reasonToAvoid());
    }

    @Test
    void aHangInOurOwnCodeIsNotHeldAgainstTheDriver() throws InterruptedException {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.LIVE)).close();
        java.time.Duration patience = java.time.Duration.ofSeconds(2);
        GlDriverRecord record = new GlDriverRecord(UserFolders.in(folder));
        try (RenderLoop loop = new RenderLoop(() -> GlRenderer.open(GlOptions.LIVE), record, patience)) {
            loop.start(frames::add, statuses::add);
            assumeTrue(statuses.take().gl(), "the machine is too busy to open the driver in time");
            CompletableFuture<Boolean> release = new CompletableFuture<>();
            loop.submit(new RenderLoop.Request(1, 1, 0xFF102030, painter -> release.join()));
            RendererStatus change = statuses.poll(patience.toMillis() * 3 / 2, TimeUnit.MILLISECONDS);
            Optional<String> distrust = record.reasonToAvoid();
            release.complete(true);
            assertNull(change);
            assertEquals(Optional.empty(), distrust);
            assertEquals(0xFF102030, frames.take().pixels().get(0));
        }
    }

    @Test
    void aSoftwareDriverDrawsOnlyTheFramesThatNeedIt() throws InterruptedException {
        try (GlRenderer gl = TestRequirements.gl(() -> GlRenderer.open(GlOptions.LIVE))) {
            assumeTrue(gl.driver().software(), "this computer has a graphics card");
        }
        CompletableFuture<GlRenderer> driver = new CompletableFuture<>();
        Supplier<GlRenderer> opener = () -> {
            driver.complete(GlRenderer.open(GlOptions.LIVE));
            return driver.join();
        };
        DrawList flat = painter -> painter.fillRect(0, 0, 1, 1, 0xFFFF0000);
        DrawList shaded = painter -> painter.applyShader(
                new ShaderEffect("vec4 effect(vec2 uv) { return vec4(0, 1, 0, 1); }", 0, error -> {}));
        try (RenderLoop loop =
                new RenderLoop(opener, new GlDriverRecord(UserFolders.in(folder)), RenderLoop.DRIVER_TIMEOUT)) {
            loop.start(frames::add, statuses::add);
            long calls = driver.join().drawCalls();
            assertEquals(0xFFFF0000, firstPixel(loop, flat));
            assertEquals(calls, driver.join().drawCalls());
            assertEquals(0xFF00FF00, firstPixel(loop, shaded));
            assertEquals(0xFFFF0000, firstPixel(loop, flat));
            calls = driver.join().drawCalls();
            assertEquals(0xFFFF0000, firstPixel(loop, flat));
            assertEquals(calls, driver.join().drawCalls());
        }
    }

    private int firstPixel(RenderLoop loop, DrawList list) throws InterruptedException {
        loop.submit(new RenderLoop.Request(1, 1, 0xFF102030, list));
        return frames.poll(30, TimeUnit.SECONDS).pixels().get(0);
    }

    @Test
    void theCpuDrawsUntilTheDriverIsOpenAndTheDriverIsOpenedOnce() throws InterruptedException {
        AtomicInteger opened = new AtomicInteger();
        CompletableFuture<Boolean> asked = new CompletableFuture<>();
        CompletableFuture<GlRenderer> slow = new CompletableFuture<>();
        Supplier<GlRenderer> opener = () -> {
            opened.incrementAndGet();
            asked.complete(true);
            slow.join();
            throw new GlException("none here");
        };
        DrawList red = painter -> painter.fillRect(0, 0, 1, 1, 0xFFFF0000);
        DrawList blue = painter -> painter.fillRect(0, 0, 1, 1, 0xFF0000FF);
        try (RenderLoop loop =
                new RenderLoop(opener, new GlDriverRecord(UserFolders.in(folder)), RenderLoop.DRIVER_TIMEOUT)) {
            loop.startOnCpu();
            loop.start(frames::add, statuses::add);
            assertEquals(0xFFFF0000, firstPixel(loop, red));
            assertEquals(0, opened.get());
            loop.openDriver();
            asked.join();
            assertEquals(0xFF0000FF, firstPixel(loop, blue));
            assertEquals(List.of(), List.copyOf(statuses));
            slow.complete(null);
            assertEquals(new RendererStatus(false, "none here", false), statuses.take());
            assertEquals(0xFF0000FF, frames.take().pixels().get(0));
        }
        assertEquals(1, opened.get());
    }

    @Test
    void aFrameThatNeedsTheDriverOpensItAndIsDrawnAgain() throws InterruptedException {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.LIVE)).close();
        try (RenderLoop loop = new RenderLoop(
                () -> GlRenderer.open(GlOptions.LIVE),
                new GlDriverRecord(UserFolders.in(folder)),
                RenderLoop.DRIVER_TIMEOUT)) {
            loop.startOnCpu();
            loop.start(frames::add, statuses::add);
            int pixel = firstPixel(
                    loop,
                    painter -> painter.applyShader(
                            new ShaderEffect("vec4 effect(vec2 uv) { return vec4(0, 1, 0, 1); }", 0, error -> {})));
            if (pixel == 0xFF102030) {
                pixel = frames.poll(30, TimeUnit.SECONDS).pixels().get(0);
            }
            assertEquals(0xFF00FF00, pixel);
        }
    }

    @Test
    void aWindowThatClosesAtOnceNeverOpensTheDriver() {
        AtomicInteger opened = new AtomicInteger();
        Supplier<GlRenderer> opener = () -> {
            opened.incrementAndGet();
            throw new GlException("none here");
        };
        try (RenderLoop loop =
                new RenderLoop(opener, new GlDriverRecord(UserFolders.in(folder)), RenderLoop.DRIVER_TIMEOUT)) {
            loop.startOnCpu();
        }
        assertEquals(0, opened.get());
    }

    @Test
    void aDriverThatCrashedLastTimeIsNotTried() throws InterruptedException {
        new GlDriverRecord(UserFolders.in(folder), Integer.MAX_VALUE - 1).enterPhase(GlDriverRecord.Phase.STARTING);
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
                new GlDriverRecord(UserFolders.in(folder)),
                RenderLoop.DRIVER_TIMEOUT)) {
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
