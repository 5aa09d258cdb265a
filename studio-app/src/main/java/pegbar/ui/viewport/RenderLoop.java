package pegbar.ui.viewport;

import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlException;
import pegbar.io.font.SystemTypeface;
import pegbar.io.settings.GlDriverRecord;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.Typeface;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.ui.app.services.DaemonThreads;

/**
 * The render thread. It draws the newest request and drops older ones, and sleeps when there is none. If OpenGL is
 * absent, fails or hangs, the CPU renderer takes over with the same request. Any thread.
 */
public final class RenderLoop implements AutoCloseable {
    /** How long one driver call may take before the driver counts as hung. */
    public static final java.time.Duration DRIVER_TIMEOUT = java.time.Duration.ofSeconds(15);

    private static final long IDLE_MILLIS = 1000;
    private static final String SCENES_ONLY = "for scenes only; the CPU is faster here";

    /**
     * The timeout is counted as this many checks by the watchdog, so that a pause of the whole process does not count
     * as a hang.
     */
    private static final int CHECKS_PER_TIMEOUT = 10;

    /** One frame to draw, in device pixels. */
    public record Request(int width, int height, int background, DrawList list) {}

    /** A renderer, and the painter that drives it. */
    private record Output(Renderer renderer, Painter painter) {}

    private final Supplier<GlRenderer> opener;
    private final GlDriverRecord record;
    private final java.time.Duration driverTimeout;
    private final Queue<FrameBuffer> free = new ConcurrentLinkedQueue<>();
    private final Queue<Page> released = new ConcurrentLinkedQueue<>();
    private final Thread watchdog = DaemonThreads.named("pegbar-watchdog").newThread(this::watchForHang);
    private CompletableFuture<Boolean> driverWanted = CompletableFuture.completedFuture(true);
    private Consumer<FrameBuffer> onFrame = free::add;
    private Consumer<RendererStatus> onStatus = any -> {};
    private @Nullable RendererStatus status;
    private @Nullable Request latest;
    private boolean wanted;
    private RendererChoice choice = RendererChoice.AUTOMATIC;
    private @Nullable Worker worker;

    /** Draws on the CPU until the first worker has opened the driver or has given up on it. */
    private @Nullable Worker standIn;

    public RenderLoop(Supplier<GlRenderer> opener, GlDriverRecord record, java.time.Duration driverTimeout) {
        this.opener = opener;
        this.record = record;
        this.driverTimeout = driverTimeout;
    }

    /** Starts to draw on the CPU, unless drawing has started. The driver waits for {@link #openDriver}, or for a frame that needs it. */
    public synchronized void startOnCpu() {
        if (watchdog.getState() != Thread.State.NEW) return;
        driverWanted = new CompletableFuture<>();
        standIn = new Worker(new RendererStatus(false, "until the driver is open", false), true);
        standIn.thread.start();
        startThreads();
    }

    /** Lets the driver be opened. The CPU goes on drawing meanwhile. */
    public synchronized void openDriver() {
        driverWanted.complete(true);
    }

    /** Starts the thread if needed. The listeners are called on any thread; every surface must be {@link #recycle}d. */
    synchronized void start(Consumer<FrameBuffer> frames, Consumer<RendererStatus> statuses) {
        onFrame = frames;
        onStatus = statuses;
        if (status != null) statuses.accept(status);
        startThreads();
    }

    private synchronized void startThreads() {
        if (watchdog.getState() != Thread.State.NEW) return;
        Optional<String> distrust = record.reasonToAvoid();
        record.clearFaults(false);
        replaceWorker(distrust.map(why -> new RendererStatus(false, why, true)).orElse(null));
        watchdog.start();
    }

    /** Switches the renderer. A choice that can use OpenGL also clears the record of its earlier failures. */
    synchronized void use(RendererChoice next) {
        choice = next;
        openDriver();
        if (next != RendererChoice.CPU) record.clearFaults(true);
        replaceWorker(next == RendererChoice.CPU ? new RendererStatus(false, "chosen in the View menu", false) : null);
    }

    synchronized void submit(Request request) {
        latest = request;
        wanted = true;
        notifyAll();
    }

    void recycle(FrameBuffer surface) {
        free.add(surface);
    }

    /** Frees a page's textures. */
    public synchronized void release(Page page) {
        released.add(page);
        notifyAll();
    }

    @Override
    public void close() {
        Worker last;
        synchronized (this) {
            last = worker;
            worker = null;
            standIn = null;
            openDriver(); // The worker that waits for this sees that it is no longer needed, and ends.
            notifyAll();
        }
        watchdog.interrupt();
        try {
            if (last != null) last.thread.join(driverTimeout.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Starts a new render thread, which uses OpenGL unless a reason to use the CPU is given. The old thread ends when
     * it can.
     */
    private synchronized void replaceWorker(@Nullable RendererStatus cpuBecause) {
        Worker next = new Worker(cpuBecause, choice == RendererChoice.AUTOMATIC);
        worker = next;
        wanted = latest != null;
        notifyAll();
        next.thread.start();
    }

    private void watchForHang() {
        long watched = 0;
        int checks = 0;
        while (!Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(driverTimeout.toNanos() / CHECKS_PER_TIMEOUT);
            synchronized (this) {
                long call = worker == null ? 0 : worker.driverCall();
                checks = call != 0 && call == watched ? checks + 1 : 0;
                watched = call;
                if (checks == CHECKS_PER_TIMEOUT && worker != null) {
                    worker.blamed = true;
                    record.enterPhase(GlDriverRecord.Phase.HUNG);
                    replaceWorker(new RendererStatus(false, "the OpenGL driver stopped answering", true));
                }
            }
        }
    }

    private synchronized void announce(Worker who, RendererStatus now) {
        if (!who.equals(worker)) return;
        status = now;
        if (standIn != null) wanted = latest != null;
        standIn = null;
        notifyAll();
        onStatus.accept(now);
    }

    private synchronized boolean isCurrent(Worker who) {
        return who.equals(worker) || who.equals(standIn);
    }

    /** Takes the newest request that has not been drawn. The caller chooses whether to wait for one. */
    private synchronized @Nullable Request take(Worker who, boolean wait) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(IDLE_MILLIS);
        while (wait && !wanted && isCurrent(who) && released.isEmpty() && System.nanoTime() < deadline) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        if (!wanted || !isCurrent(who)) return null;
        wanted = false;
        return latest;
    }

    /** One thread, and the renderers that it owns. */
    private final class Worker {
        private final Thread thread = DaemonThreads.named("pegbar-render").newThread(this::run);
        private final @Nullable RendererStatus cpuBecause;
        private final boolean automatic;
        private final CompletableFuture<Boolean> mayOpenDriver = driverWanted;
        private volatile long busySince;
        private volatile boolean opened;
        private boolean blamed;
        private Typeface typeface = Typeface.NONE;
        private boolean marked;

        Worker(@Nullable RendererStatus cpuBecause, boolean automatic) {
            this.cpuBecause = cpuBecause;
            this.automatic = automatic;
        }

        /** Identifies the work for which this thread is waiting on the driver. It is 0 while Pegbar's own code runs. */
        long driverCall() {
            long since = busySince;
            if (since == 0 || !opened) return since;
            StackTraceElement[] stack = thread.getStackTrace();
            return stack.length > 0 && stack[0].getClassName().startsWith("org.lwjgl.") ? since : 0;
        }

        private void run() {
            try {
                if (cpuBecause == null) mayOpenDriver.join();
                if (!isCurrent(this)) return;
                typeface = SystemTypeface.load();
                if (cpuBecause == null) {
                    runGl();
                } else {
                    announce(this, cpuBecause);
                    runCpu();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }

        /**
         * Draws on the CPU. There is no further fallback, so a frame that fails is reported and the next frame is
         * tried.
         */
        private void runCpu() throws InterruptedException {
            while (isCurrent(this)) {
                try {
                    draw(null, new CpuRenderer());
                } catch (RuntimeException | OutOfMemoryError e) {
                    thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
                }
            }
        }

        private void runGl() throws InterruptedException {
            record.enterPhase(GlDriverRecord.Phase.STARTING);
            busySince = System.nanoTime();
            try (GlRenderer gl = opener.get()) {
                opened = true;
                busySince = 0;
                record.leavePhase(GlDriverRecord.Phase.STARTING);
                boolean scenesOnly = automatic && gl.driver().software();
                announce(
                        this,
                        new RendererStatus(
                                true, scenesOnly ? SCENES_ONLY : gl.driver().renderer(), false));
                draw(gl, scenesOnly ? new CpuRenderer() : null);
            } catch (RuntimeException | LinkageError | OutOfMemoryError e) {
                synchronized (RenderLoop.this) {
                    if (isCurrent(this)) {
                        replaceWorker(new RendererStatus(
                                false,
                                e instanceof GlException ? String.valueOf(e.getMessage()) : e.toString(),
                                opened));
                    }
                }
            } finally {
                record.leavePhase(GlDriverRecord.Phase.STARTING);
                recordDrawingPhase(false);
                // A driver that answered in the end was only slow, as on a busy machine, so the next start uses it.
                synchronized (RenderLoop.this) {
                    if (blamed) record.leavePhase(GlDriverRecord.Phase.HUNG);
                }
            }
        }

        /**
         * Draws with either renderer, or with both. With both, OpenGL gets only the frames that need it. While requests
         * keep coming, each frame is collected only after the next has been sent to the GPU.
         */
        private void draw(@Nullable GlRenderer gl, @Nullable CpuRenderer cpu) throws InterruptedException {
            Output onGl = gl == null ? null : new Output(gl, new Painter(gl, typeface));
            Output onCpu = cpu == null ? null : new Output(cpu, new Painter(cpu, typeface));
            Output output = Objects.requireNonNullElse(onCpu, onGl);
            Runnable collect = null;
            while (isCurrent(this)) {
                Request request = take(this, collect == null);
                if (gl != null) {
                    busySince = System.nanoTime();
                    recordDrawingPhase(output.equals(onGl) && (request != null || collect != null));
                    gl.pump();
                }
                Runnable previous = collect;
                collect = request == null ? null : paint(output, request);
                if (request != null && output.painter.needsOpenGl()) mayOpenDriver.complete(true);
                if (request != null && onGl != null && onCpu != null) {
                    boolean incomplete = output.equals(onCpu) && output.painter.needsOpenGl();
                    output = output.painter.needsOpenGl() ? onGl : onCpu;
                    if (incomplete) {
                        recordDrawingPhase(true);
                        collect = paint(output, request);
                    }
                }
                if (previous != null) previous.run();
                if (collect != null && (gl == null || gl.driver().software())) {
                    collect.run(); // one set of cores does both, so waiting would only add a frame of delay
                    collect = null;
                }
                for (Page page = released.poll(); page != null; page = released.poll()) {
                    if (gl != null) gl.release(page);
                    if (cpu != null) cpu.release(page);
                }
                busySince = 0;
            }
        }

        private Runnable paint(Output output, Request request) {
            output.painter.begin(request.width, request.height, request.background);
            request.list.paint(output.painter);
            output.painter.end();
            Renderer.Readback readback = output.renderer.readBack();
            return () -> {
                FrameBuffer surface = Objects.requireNonNullElseGet(free.poll(), FrameBuffer::new);
                readback.into(surface.prepare(request));
                (isCurrent(this) ? onFrame : (Consumer<FrameBuffer>) free::add).accept(surface);
            };
        }

        private void recordDrawingPhase(boolean drawing) {
            if (drawing && !marked) record.enterPhase(GlDriverRecord.Phase.DRAWING);
            if (!drawing && marked) record.leavePhase(GlDriverRecord.Phase.DRAWING);
            marked = drawing;
        }
    }
}
