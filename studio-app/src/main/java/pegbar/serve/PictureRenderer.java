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
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.inspect.CommandWarnings;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/** Draws the pictures that requests ask for, within the limits, and caches the latest results. */
final class PictureRenderer {
    /** A picture with at most this many pixels is drawn with a pooled painter, whose buffers are reused. */
    private static final long SMALL_PICTURE_PIXELS = 1 << 20;

    /** The memory that a pixel takes while it is drawn and encoded. */
    private static final int BYTES_PER_PIXEL = 16;

    private static final int MAX_WAIT_SECONDS = 10;

    final Cache<List<Object>, ResponseBody> resultCache;

    private final ServedFolder root;
    private final ServedFileCache files;
    private final boolean cachesResults;
    private final int megabytes = (int) Math.max(1, (Runtime.getRuntime().maxMemory() / 3) >> 20);
    private final Semaphore memoryPermits = new Semaphore(megabytes, true);
    private final Queue<Painter> painters = new ConcurrentLinkedQueue<>();

    PictureRenderer(ServedFolder root, ServedFileCache files, long bytes) {
        this.root = root;
        this.files = files;
        cachesResults = bytes > 0;
        resultCache = Caffeine.newBuilder()
                .executor(Runnable::run)
                .recordStats()
                .maximumWeight(bytes)
                .<List<Object>, ResponseBody>weigher((key, body) -> body.memoryBytes())
                .build();
    }

    ResponseBody of(RenderQuery query, Progress progress) {
        ServedFileCache.Definition definition = files.definition(query.key());
        Supplier<ResponseBody> drawn = () -> draw(definition.file().withProfile(query.profile()), query, progress);
        if (!cachesResults) return drawn.get();
        // The picture is drawn outside the cache's lock, so that a long animation does not block requests for other
        // keys.
        List<Object> key = List.of(definition.serial(), query);
        ResponseBody body = resultCache.getIfPresent(key);
        if (body == null) {
            body = drawn.get();
            resultCache.put(key, body);
        }
        return body;
    }

    /** Returns the warnings for a picture, without drawing it. */
    List<String> warnings(RenderQuery query) {
        OpenFile file = files.definition(query.key()).file().withProfile(query.profile());
        return root.withoutRootPath(CommandWarnings.of(file, plan(file, query), false));
    }

    private RenderJob plan(OpenFile file, RenderQuery query) {
        return new RenderJob(file, query.options(), null, query.export(), files::page);
    }

    private ResponseBody draw(OpenFile file, RenderQuery query, Progress progress) {
        RenderJob job = plan(file, query);
        return draw(job, query, progress).with(root.withoutRootPath(CommandWarnings.of(file, job, false)));
    }

    private ResponseBody draw(RenderJob job, RenderQuery query, Progress progress) {
        OutputKind kind = query.export().kind();
        long area = (long) job.size().width() * job.size().height();
        if (area > ServiceLimits.MAX_STILL_PIXELS
                || job.totalPixels() > ServiceLimits.MAX_ANIMATION_PIXELS
                || job.totalPixels() / area > ServiceLimits.MAX_FRAMES) {
            throw new RequestException(
                    422,
                    ProblemCode.TOO_LARGE,
                    "the service draws at most " + ServiceLimits.MAX_STILL_PIXELS + " pixels in a still, and "
                            + ServiceLimits.MAX_FRAMES
                            + " frames or " + ServiceLimits.MAX_ANIMATION_PIXELS
                            + " pixels in an animation; lower the scale, or choose a rect");
        }
        String type = kind == OutputKind.GIF ? "image/gif" : kind == OutputKind.APNG ? "image/apng" : "image/png";
        if (kind == OutputKind.STILL && area <= SMALL_PICTURE_PIXELS) {
            Painter painter = requireNonNullElseGet(painters.poll(), () -> new Painter(new CpuRenderer(1)));
            byte[] png = job.renderStill(painter);
            painters.add(painter);
            return ResponseBody.of(200, type, png);
        }
        long atOnce = kind == OutputKind.STRIP
                ? job.totalPixels()
                : Math.min(job.totalPixels(), area * Limits.parallelImageCount(area));
        int needed = (int) Math.min(megabytes, 16 + ((BYTES_PER_PIXEL * atOnce) >> 20));
        try {
            if (!memoryPermits.tryAcquire(needed, MAX_WAIT_SECONDS, TimeUnit.SECONDS)) throw RequestException.busy();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw RequestException.busy();
        }
        try {
            return ResponseBody.of(200, type, job.renderToBytes(ServiceLimits.MAX_RESPONSE_BYTES, progress));
        } finally {
            memoryPermits.release(needed);
        }
    }
}
