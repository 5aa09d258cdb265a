package pegbar.model.raster;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Batch;
import pegbar.model.draw.Blend;
import pegbar.model.draw.EffectPass;
import pegbar.model.draw.Renderer;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Draws quads into an array, by mapping each pixel's centre back to its texel. Batches wait until a group, an effect or
 * the end of the frame needs their pixels. Then they are drawn together, in bands on every core.
 */
public final class CpuRenderer implements Renderer {
    /** This limits the memory of the queue, however many quads a frame has. */
    private static final int MAX_QUEUED = 4 * Batch.CAPACITY;

    private final ParallelRowBands bands;
    private final QuadQueue queue = new QuadQueue();
    private final @Nullable BandFiller[] fillers;
    private final @Nullable GroupBlender[] blenders;
    private final Map<Page, PageOpacity> opacities = new WeakHashMap<>();
    private final Deque<int[]> savedBackdrops = new ArrayDeque<>();
    private final Deque<int[]> spareBackdrops = new ArrayDeque<>();
    private int[] pixels = new int[0];
    private int[] scratch = new int[0];
    private int width;
    private int height;
    private int background;
    private boolean cleared;

    public CpuRenderer() {
        this(Runtime.getRuntime().availableProcessors());
    }

    /** Creates a renderer that uses at most {@code threads} threads. Use 1 when drawing many frames in parallel. */
    public CpuRenderer(int threads) {
        bands = new ParallelRowBands(threads);
        fillers = new BandFiller[bands.threads()];
        blenders = new GroupBlender[bands.threads()];
    }

    @Override
    public void begin(int frameWidth, int frameHeight, int colour) {
        width = frameWidth;
        height = frameHeight;
        background = colour;
        queue.clear();
        savedBackdrops.clear();
        cleared = false;
        if (pixels.length < width * height) pixels = new int[width * height];
    }

    @Override
    public void draw(Batch batch) {
        queue.add(batch, texels(batch));
        if (queue.count() >= MAX_QUEUED) drawQueue();
    }

    @Override
    public void apply(EffectPass pass) {
        drawQueue();
        if (scratch.length < width * height) scratch = new int[width * height];
        IntRect area = pass.area();
        System.arraycopy(pixels, area.y() * width, scratch, area.y() * width, area.height() * width);
        bands.run(
                area.height(),
                (long) area.width() * area.height(),
                (thread, top, bottom) -> new EffectFiller(scratch, pixels, width, area).fill(pass, top, bottom));
    }

    @Override
    public void openGroup(IntRect area) {
        drawQueue();
        int size = area.width() * area.height();
        int[] spare = spareBackdrops.poll();
        int[] kept = spare != null && spare.length >= size ? spare : new int[size];
        for (int y = 0; y < area.height(); y++) {
            int start = (area.y() + y) * width + area.x();
            System.arraycopy(pixels, start, kept, y * area.width(), area.width());
            Arrays.fill(pixels, start, start + area.width(), 0);
        }
        savedBackdrops.push(kept);
    }

    @Override
    public void closeGroup(IntRect area, Blend blend) {
        drawQueue();
        int[] kept = savedBackdrops.pop();
        bands.run(area.height(), (long) area.width() * area.height(), (thread, top, bottom) -> {
            GroupBlender blender = blenders[thread];
            if (blender == null) {
                blender = new GroupBlender();
                blenders[thread] = blender;
            }
            for (int y = top; y < bottom; y++) {
                int start = (area.y() + y) * width + area.x();
                blender.blendRow(blend, pixels, start, kept, y * area.width(), area.width());
            }
        });
        spareBackdrops.push(kept);
    }

    @Override
    public void end() {
        drawQueue();
    }

    @Override
    public Readback readBack() {
        drawQueue();
        return target -> target.put(0, pixels, 0, width * height);
    }

    @Override
    public void release(Page page) {
        opacities.remove(page);
    }

    private @Nullable TexelSource texels(Batch batch) {
        Page page = batch.page();
        if (page == null) return null;
        int rows = page.rowsReady() == page.height()
                ? page.height()
                : batch.sourceBounds().bottom();
        page.awaitRows(rows);
        PageOpacity known = opacities.get(page);
        if (known == null || !known.isCurrent(page, rows)) {
            known = new PageOpacity(page);
            opacities.put(page, known);
        }
        return new TexelSource(batch, page, known);
    }

    private void drawQueue() {
        if (cleared && queue.count() == 0) return;
        // Each band is cleared just before it is drawn, while it is in the cache.
        boolean clear = !cleared;
        cleared = true;
        long area = queue.sortIntoBands(height) + (clear ? (long) width * height / 4 : 0);
        bands.run(height, area, (thread, top, bottom) -> {
            if (clear) Arrays.fill(pixels, top * width, bottom * width, background);
            BandFiller filler = fillers[thread];
            if (filler == null) {
                filler = new BandFiller(queue);
                fillers[thread] = filler;
            }
            filler.fill(pixels, width, top, bottom);
        });
        queue.clear();
    }
}
