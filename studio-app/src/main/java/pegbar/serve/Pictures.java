package pegbar.serve;

import static java.util.Objects.requireNonNullElseGet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import pegbar.io.Limits;
import pegbar.io.ops.Medium;
import pegbar.io.ops.OpenFile;
import pegbar.io.ops.RenderJob;
import pegbar.io.ops.Warnings;
import pegbar.model.draw.Painter;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/** Draws what requests ask for, within the limits, and keeps the latest results. */
final class Pictures {
    /** A picture this small is drawn with the worker's own painter, whose buffers stay. */
    private static final long SMALL = 1 << 20;

    /** The memory that a pixel takes while it is drawn and encoded. */
    private static final int BYTES_A_PIXEL = 16;

    private static final int PATIENCE_SECONDS = 10;

    final Cache<List<Object>, Answer> finished;

    private final Root root;
    private final Catalogue catalogue;
    private final boolean keeps;
    private final int megabytes = (int) Math.max(1, (Runtime.getRuntime().maxMemory() / 3) >> 20);
    private final Semaphore room = new Semaphore(megabytes, true);
    private final Queue<Painter> painters = new ConcurrentLinkedQueue<>();

    Pictures(Root root, Catalogue catalogue, long bytes) {
        this.root = root;
        this.catalogue = catalogue;
        keeps = bytes > 0;
        finished = Caffeine.newBuilder()
                .executor(Runnable::run)
                .recordStats()
                .maximumWeight(bytes)
                .<List<Object>, Answer>weigher((key, answer) -> answer.bytes())
                .build();
    }

    Answer of(Query query, Progress progress) {
        Catalogue.Definition definition = catalogue.definition(query.key());
        Supplier<Answer> drawn = () -> draw(definition.file().under(query.profile()), query, progress);
        if (!keeps) return drawn.get();
        // Not under the cache's lock: a long animation must not hold up the requests whose keys lie near its own.
        List<Object> key = List.of(definition.serial(), query);
        Answer answer = finished.getIfPresent(key);
        if (answer == null) {
            answer = drawn.get();
            finished.put(key, answer);
        }
        return answer;
    }

    /** The warnings that go with a picture. It is not drawn. */
    List<String> warnings(Query query) {
        OpenFile file = catalogue.definition(query.key()).file().under(query.profile());
        return root.hidden(Warnings.of(file, plan(file, query), false));
    }

    private RenderJob plan(OpenFile file, Query query) {
        return new RenderJob(file, query.options(), null, query.export(), catalogue::page);
    }

    private Answer draw(OpenFile file, Query query, Progress progress) {
        RenderJob job = plan(file, query);
        return draw(job, query, progress).with(root.hidden(Warnings.of(file, job, false)));
    }

    private Answer draw(RenderJob job, Query query, Progress progress) {
        Medium medium = query.export().medium();
        long area = (long) job.size().width() * job.size().height();
        if (area > Capacity.STILL_PIXELS
                || job.pixels() > Capacity.ANIMATION_PIXELS
                || job.pixels() / area > Capacity.FRAMES) {
            throw new Refusal(
                    422,
                    "too-large",
                    "the service draws at most " + Capacity.STILL_PIXELS + " pixels in a still, and " + Capacity.FRAMES
                            + " frames or " + Capacity.ANIMATION_PIXELS
                            + " pixels in an animation; lower the scale, or choose a rect");
        }
        String type = medium == Medium.GIF ? "image/gif" : medium == Medium.APNG ? "image/apng" : "image/png";
        if (medium == Medium.STILL && area <= SMALL) {
            Painter painter = requireNonNullElseGet(painters.poll(), () -> new Painter(new CpuRenderer(1)));
            byte[] png = job.still(painter);
            painters.add(painter);
            return Answer.of(200, type, png);
        }
        long atOnce = medium == Medium.STRIP ? job.pixels() : Math.min(job.pixels(), area * Limits.atOnce(area));
        int needed = (int) Math.min(megabytes, 16 + ((BYTES_A_PIXEL * atOnce) >> 20));
        try {
            if (!room.tryAcquire(needed, PATIENCE_SECONDS, TimeUnit.SECONDS)) throw Refusal.busy();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Refusal.busy();
        }
        try {
            return Answer.of(200, type, job.bytes(Capacity.RESPONSE_BYTES, progress));
        } finally {
            room.release(needed);
        }
    }
}
