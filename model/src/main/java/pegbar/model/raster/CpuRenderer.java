package pegbar.model.raster;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import pegbar.model.draw.Batch;
import pegbar.model.draw.Blend;
import pegbar.model.draw.EffectPass;
import pegbar.model.draw.Renderer;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Draws quads into an array, by mapping each pixel's centre back to its texel. Large batches are drawn in bands on
 * every core.
 */
public final class CpuRenderer implements Renderer {
    /** Below this many pixels, waking other threads costs more than it saves. */
    private static final long PARALLEL_PIXELS = 60_000;

    /**
     * Texels are premultiplied in advance only if a batch draws at least this many pixels for each texel that it uses.
     */
    private static final int MIN_PIXELS_PER_TEXEL = 16;

    private final ParallelRowBands bands;
    private final Deque<int[]> savedBackdrops = new ArrayDeque<>();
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
    }

    @Override
    public void begin(int frameWidth, int frameHeight, int colour) {
        width = frameWidth;
        height = frameHeight;
        background = colour;
        savedBackdrops.clear();
        cleared = false;
        if (pixels.length < width * height) pixels = new int[width * height];
    }

    @Override
    public void draw(Batch batch) {
        int[] quads = batch.quads();
        long area = 0;
        for (int at = 0; at < batch.count() * Batch.STRIDE; at += Batch.STRIDE) {
            area += (long) Batch.low(quads[at + Batch.BOX_SIZE]) * Batch.high(quads[at + Batch.BOX_SIZE]);
        }
        TexelSource texels = texels(batch, area);
        // The first batch clears each band just before it draws there, while the band is in the cache.
        boolean clear = !cleared;
        cleared = true;
        bands.run(height, area + (clear ? (long) width * height / 4 : 0) >= PARALLEL_PIXELS, () -> {
            QuadFiller filler = new QuadFiller(batch, texels, pixels, width);
            return (top, bottom) -> {
                if (clear) Arrays.fill(pixels, top * width, bottom * width, background);
                filler.fill(top, bottom);
            };
        });
    }

    @Override
    public void apply(EffectPass pass) {
        clear();
        if (scratch.length < width * height) scratch = new int[width * height];
        IntRect area = pass.area();
        System.arraycopy(pixels, area.y() * width, scratch, area.y() * width, area.height() * width);
        bands.run(
                area.height(),
                (long) area.width() * area.height() >= PARALLEL_PIXELS,
                () -> (top, bottom) -> new EffectFiller(scratch, pixels, width, area).fill(pass, top, bottom));
    }

    @Override
    public void openGroup(IntRect area) {
        clear();
        int[] kept = new int[area.width() * area.height()];
        for (int y = 0; y < area.height(); y++) {
            int start = (area.y() + y) * width + area.x();
            System.arraycopy(pixels, start, kept, y * area.width(), area.width());
            Arrays.fill(pixels, start, start + area.width(), 0);
        }
        savedBackdrops.push(kept);
    }

    @Override
    public void closeGroup(IntRect area, Blend blend) {
        int[] kept = savedBackdrops.pop();
        bands.run(area.height(), kept.length >= PARALLEL_PIXELS, () -> (top, bottom) -> {
            for (int y = top; y < bottom; y++) {
                int start = (area.y() + y) * width + area.x();
                for (int x = 0; x < area.width(); x++) {
                    pixels[start + x] = blend.of(pixels[start + x], kept[y * area.width() + x]);
                }
            }
        });
    }

    @Override
    public void end() {
        clear();
    }

    @Override
    public Readback readBack() {
        return target -> target.put(0, pixels, 0, width * height);
    }

    /**
     * Returns the texels for a batch. If the batch reads each texel many times, they are premultiplied once in advance.
     */
    private TexelSource texels(Batch batch, long pixelsDrawn) {
        Page page = batch.page();
        if (page == null) return TexelSource.NONE;
        IntRect used = batch.sourceBounds();
        page.awaitRows(used.bottom());
        long count = (long) used.width() * used.height();
        if ((batch.features() & Batch.TRANSFORMED) != 0 || count * MIN_PIXELS_PER_TEXEL > pixelsDrawn) {
            return TexelSource.of(page);
        }
        if (scratch.length < count) scratch = new int[(int) count];
        return TexelSource.prepare(page, used, scratch);
    }

    private void clear() {
        if (!cleared) Arrays.fill(pixels, 0, width * height, background);
        cleared = true;
    }
}
