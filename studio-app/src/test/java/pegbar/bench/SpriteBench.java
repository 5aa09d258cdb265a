package pegbar.bench;

import static pegbar.bench.MovingSprites.HEIGHT;
import static pegbar.bench.MovingSprites.WIDTH;

import java.lang.management.ManagementFactory;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import pegbar.bench.MovingSprites.Kind;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlContext;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.image.Argb;
import pegbar.model.raster.CpuRenderer;

/** Many moving sprites at 1080p, against libGDX on the same context. Every frame is finished before the next begins. */
final class SpriteBench {
    private final GlRenderer gl;
    private final Painter onGl;
    private final CpuRenderer cpu = new CpuRenderer();
    private final Painter onCpu = new Painter(cpu);
    private final Painter idle = new Painter((Renderer) java.lang.reflect.Proxy.newProxyInstance(
            Renderer.class.getClassLoader(),
            new Class<?>[] {Renderer.class},
            (proxy, method, args) -> method.getName().equals("wantsVertices") ? false : null));
    private final MovingSprites sprites;
    private final GdxSpriteBatchRival usual;
    private final GdxSpriteBatchRival largest;
    private final IntBuffer pixels = BufferUtils.createIntBuffer(WIDTH * HEIGHT);
    private int frame;

    private SpriteBench(GlRenderer gl, int count, int side) throws ReflectiveOperationException {
        this.gl = gl;
        onGl = new Painter(gl);
        sprites = new MovingSprites(count, side);
        usual = new GdxSpriteBatchRival(sprites.sprite.page(), 1000, WIDTH, HEIGHT);
        largest = new GdxSpriteBatchRival(sprites.sprite.page(), 8191, WIDTH, HEIGHT);
    }

    static void run() throws ReflectiveOperationException {
        try (GlRenderer gl = GlRenderer.open(GlContext.open(true), GlOptions.EXACT)) {
            int count = gl.driver().software() ? 10_000 : 100_000;
            InterleavedTimer.print(
                    "%s, %d sprites, %d cores",
                    gl.driver().renderer(), count, Runtime.getRuntime().availableProcessors());
            for (int side : new int[] {8, 32}) {
                SpriteBench bench = new SpriteBench(gl, count, side);
                for (Kind kind : Kind.values()) bench.measure(side, kind);
            }
        }
    }

    private void measure(int side, Kind kind) {
        boolean software = gl.driver().software();
        double[] ms = InterleavedTimer.medians(
                15,
                software ? 1 : side == 8 ? 20 : 4,
                () -> theirs(usual, kind),
                () -> theirs(largest, kind),
                () -> {
                    ours(onGl, kind);
                    GL33C.glFinish();
                },
                () -> {
                    ours(onGl, kind);
                    gl.readBack().into(pixels);
                },
                () -> ours(idle, kind),
                software ? () -> ours(onCpu, kind) : () -> {});
        double peer = Math.min(ms[0], ms[1]);
        InterleavedTimer.print(
                "%2d px, %-17s libGDX %.2f ms (the better of %.2f and %.2f), OpenGL %.2f ms: %.2f x",
                side, kind.title, peer, ms[0], ms[1], ms[2], peer / ms[2]);
        if (software) {
            InterleavedTimer.print("    the CPU renderer, which auto picks, %.2f ms: %.2f x", ms[5], peer / ms[5]);
        }
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        ours(onGl, kind);
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;
        InterleavedTimer.print(
                "    filling the batches %.2f ms; with read-back %.2f ms; %d bytes allocated a frame",
                ms[4], ms[3], allocated);
        compare(kind);
    }

    /** Shows that all three really drew the scene. */
    private void compare(Kind kind) {
        int[] theirs = picture(gl, () -> theirs(largest, kind));
        int[] fromGl = picture(gl, () -> ours(onGl, kind));
        int[] fromCpu = picture(cpu, () -> ours(onCpu, kind));
        InterleavedTimer.print(
                "    pixels covered: libGDX %d, Pegbar %d; OpenGL and the CPU differ in %d",
                IntStream.of(theirs).filter(pixel -> pixel != Argb.BLACK).count(),
                IntStream.of(fromGl).filter(pixel -> pixel != Argb.BLACK).count(),
                IntStream.range(0, fromGl.length)
                        .filter(i -> fromGl[i] != fromCpu[i])
                        .count());
    }

    private int[] picture(Renderer renderer, Runnable drawing) {
        frame = 0;
        drawing.run();
        int[] drawn = new int[WIDTH * HEIGHT];
        renderer.readBack().into(IntBuffer.wrap(drawn));
        return drawn;
    }

    private void ours(Painter painter, Kind kind) {
        sprites.draw(painter, kind, frame++ & 63);
    }

    private void theirs(GdxSpriteBatchRival rival, Kind kind) {
        gl.begin(WIDTH, HEIGHT, Argb.BLACK);
        GL33C.glBindVertexArray(0);
        sprites.draw(rival, kind, frame++ & 63);
        GL33C.glFinish();
    }
}
