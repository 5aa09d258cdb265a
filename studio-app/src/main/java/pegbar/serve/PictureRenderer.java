package pegbar.serve;

import static java.util.Objects.requireNonNullElse;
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
    private static final int MAX_PLANS_PER_FILE = 32;

    /** A clip that has been measured and checked. It holds no pixels. */
    record Plan(RenderJob job, List<String> warnings) {}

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
        Supplier<ResponseBody> drawn = () -> draw(definition, query, progress);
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
        return plan(files.definition(query.key()), query).warnings;
    }

    private Plan plan(ServedFileCache.Definition definition, RenderQuery query) {
        OpenFile file = definition.file().withProfile(query.profile());
        RenderJob job = new RenderJob(file, query.options(), null, query.export(), files::page);
        return new Plan(job, root.withoutRootPath(CommandWarnings.of(file, job, false)));
    }

    private ResponseBody draw(ServedFileCache.Definition definition, RenderQuery query, Progress progress) {
        if (query.export().kind() != OutputKind.STILL) return draw(plan(definition, query), query, progress);
        // Measuring and checking a clip takes longer than drawing a small still, and is the same for all its frames.
        RenderQuery clip =
                new RenderQuery(query.key(), query.profile(), query.options().withoutFrame(), query.export());
        Plan plan = definition.stills().get(clip);
        if (plan == null) {
            plan = plan(definition, clip);
            if (definition.stills().size() >= MAX_PLANS_PER_FILE) {
                definition.stills().clear();
            }
            definition.stills().put(clip, plan);
        }
        if (plan.job.totalPixels() > SMALL_PICTURE_PIXELS) return draw(plan(definition, query), query, progress);
        Painter painter = requireNonNullElseGet(painters.poll(), () -> new Painter(new CpuRenderer(1)));
        byte[] png =
                plan.job.renderStill(painter, requireNonNullElse(query.options().frame(), 0));
        painters.add(painter);
        return ResponseBody.of(200, "image/png", png).with(plan.warnings);
    }

    private ResponseBody draw(Plan plan, RenderQuery query, Progress progress) {
        RenderJob job = plan.job;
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
            return ResponseBody.of(200, type, job.renderToBytes(ServiceLimits.MAX_RESPONSE_BYTES, progress))
                    .with(plan.warnings);
        } finally {
            memoryPermits.release(needed);
        }
    }
}
