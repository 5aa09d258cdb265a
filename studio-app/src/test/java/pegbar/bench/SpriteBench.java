package pegbar.bench;

import java.lang.management.ManagementFactory;
import java.nio.IntBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import org.lwjgl.BufferUtils;
import org.lwjgl.opengl.GL33C;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.gl.context.GlContext;
import pegbar.model.draw.Painter;
import pegbar.model.draw.Renderer;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;

/** Many moving sprites at 1080p, against libGDX on the same context. Every frame is finished before the next begins. */
final class SpriteBench {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;

    private final GlRenderer gl;
    private final Painter painter;
    private final Painter idle = new Painter((Renderer) java.lang.reflect.Proxy.newProxyInstance(
            Renderer.class.getClassLoader(),
            new Class<?>[] {Renderer.class},
            (proxy, method, args) -> method.getName().equals("wantsVertices") ? false : null));
    private final Sprite sprite;
    private final float[] x;
    private final float[] y;
    private final float[] speed;
    private final IntBuffer pixels = BufferUtils.createIntBuffer(WIDTH * HEIGHT);
    private Renderer.Readback inFlight;
    private int frame;

    private SpriteBench(GlRenderer gl, int count, int side) {
        this.gl = gl;
        painter = new Painter(gl);
        sprite = Sprite.of(InterleavedTimer.disc(side));
        x = new float[count];
        y = new float[count];
        speed = new float[count];
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            x[i] = 32 + random.nextFloat() * (WIDTH - side - 64);
            y[i] = 32 + random.nextFloat() * (HEIGHT - side - 64);
            speed[i] = random.nextFloat() - 0.5f;
        }
    }

    static void run() throws ReflectiveOperationException {
        try (GlRenderer gl = GlRenderer.open(GlContext.open(true), GlOptions.EXACT)) {
            int count = gl.driver().software() ? 10_000 : 100_000;
            InterleavedTimer.print("%s, %d sprites", gl.driver().renderer(), count);
            for (int side : new int[] {8, 32}) new SpriteBench(gl, count, side).measure(side);
        }
    }

    private void measure(int side) throws ReflectiveOperationException {
        GdxSpriteBatchRival usual = new GdxSpriteBatchRival(sprite.page(), 1000, WIDTH, HEIGHT);
        GdxSpriteBatchRival largest = new GdxSpriteBatchRival(sprite.page(), 8191, WIDTH, HEIGHT);
        double[] ms = InterleavedTimer.medians(
                15,
                gl.driver().software() ? 2 : 20,
                () -> theirs(usual),
                () -> theirs(largest),
                () -> {
                    ours();
                    GL33C.glFinish();
                },
                () -> {
                    ours();
                    gl.readBack().into(pixels);
                },
                this::overlapped,
                () -> fill(idle));
        InterleavedTimer.print("%2d px: filling the batches alone %.2f ms", side, ms[5]);
        double peer = Math.min(ms[0], ms[1]);
        InterleavedTimer.print(
                "%2d px: libGDX %.2f ms (the better of %.2f and %.2f), Pegbar %.2f ms: %.2f x; with read-back %.2f ms, overlapped %.2f ms",
                side, peer, ms[0], ms[1], ms[2], peer / ms[2], ms[3], ms[4]);
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10; i++) overlapped();
        long allocated = (threads.getCurrentThreadAllocatedBytes() - before) / 10;
        InterleavedTimer.print(
                "       %d bytes allocated a frame; pixels covered: libGDX %d, Pegbar %d",
                allocated, covered(() -> theirs(largest)), covered(this::ours));
    }

    /** Shows that both really drew the scene. */
    private long covered(Runnable drawing) {
        frame = 0;
        drawing.run();
        gl.readBack().into(pixels);
        return IntStream.range(0, pixels.capacity())
                .filter(i -> pixels.get(i) != Argb.BLACK)
                .count();
    }

    private void ours() {
        fill(painter);
    }

    private void fill(Painter painter) {
        int time = frame++ & 63;
        painter.begin(WIDTH, HEIGHT, Argb.BLACK);
        for (int i = 0; i < x.length; i++) painter.draw(sprite, x[i] + speed[i] * time, y[i] - speed[i] * time);
        painter.end();
    }

    private void overlapped() {
        ours();
        Renderer.Readback previous = inFlight;
        inFlight = gl.readBack();
        if (previous != null) previous.into(pixels);
    }

    private void theirs(GdxSpriteBatchRival peer) {
        int time = frame++ & 63;
        gl.begin(WIDTH, HEIGHT, Argb.BLACK);
        GL33C.glBindVertexArray(0);
        peer.batch.begin();
        for (int i = 0; i < x.length; i++) peer.batch.draw(peer.region, x[i] + speed[i] * time, y[i] - speed[i] * time);
        peer.batch.end();
        GL33C.glFinish();
    }
}
