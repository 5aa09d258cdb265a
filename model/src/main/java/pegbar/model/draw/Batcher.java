package pegbar.model.draw;

import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.image.Sprite;

/**
 * Collects quads in one reused batch, and passes the batch to the renderer when it is full, or when the page or the
 * filter changes.
 */
final class Batcher {
    private final Renderer renderer;
    private final boolean keepVertices;
    private final Batch batch = new Batch();
    private final QuadEncoder encoder = new QuadEncoder();
    private final Placements placements = new Placements();

    Batcher(Renderer renderer) {
        this.renderer = renderer;
        this.keepVertices = renderer.wantsVertices();
    }

    void begin() {
        batch.clear();
    }

    void setView(View view) {
        encoder.setView(view);
        placements.setView(view);
        if (batch.placed > 0) {
            batch.quads();
            batch.placed = 0;
        }
        batch.clip = view.clip();
    }

    boolean sees(Rect box) {
        return encoder.sees(box);
    }

    void add(Quad quad, @Nullable Page page, Filter filter, int tint, @Nullable ColourTransform transform) {
        int[] quads = batch.quads;
        int at = batch.count * Batch.STRIDE;
        int flags = encoder.encode(quad, filter == Filter.LINEAR, quads, at);
        if (flags == 0) return; // A culled quad need not end the batch.
        flags |= Batch.MAPPED;
        if (page != batch.page || filter != batch.filter) {
            flush();
            System.arraycopy(quads, at, quads, 0, Batch.STRIDE);
            at = 0;
            batch.page = page;
            batch.filter = filter;
        }
        batch.quads(); // Earlier quads that are in a short form get the full form too.
        if (tint != Argb.WHITE) flags |= Batch.TINTED;
        if (transform != null && !transform.isNone()) {
            flags |= Batch.TRANSFORMED;
            transform.copyTo(batch.transforms, batch.count * ColourTransform.INTS);
        }
        quads[at + Batch.TINT] = tint;
        quads[at + Batch.FLAGS] = flags;
        batch.features |= flags;
        batch.written = batch.count + 1;
        if (keepVertices) keep(quad, page, tint);
        if (++batch.count == Batch.CAPACITY) flush();
    }

    /**
     * Adds an upright, unscaled sprite in the short form. Returns false if it is not wholly visible or cannot join the
     * batch.
     */
    boolean addCopy(Sprite sprite, double x, double y) {
        if (batch.count == 0) {
            batch.page = sprite.page();
            batch.filter = Filter.NEAREST;
        }
        if (sprite.page() != batch.page
                || batch.filter != Filter.NEAREST
                || sprite.rotated()
                || keepVertices
                || !encoder.encodeCopy(
                        sprite.source(),
                        (float) (sprite.offset().x() + x),
                        (float) (sprite.offset().y() + y),
                        batch.copies,
                        batch.count * Batch.COPY_STRIDE)) {
            return false;
        }
        if (++batch.count == Batch.CAPACITY) flush();
        return true;
    }

    /** Adds a sprite in the form of {@link Placements#write}. Returns false if it cannot have that form. */
    boolean addPlaced(
            Sprite sprite,
            double x,
            double y,
            double scale,
            double cos,
            double sin,
            int sign,
            Filter filter,
            int tint) {
        placements.select(sprite);
        int[] out = batch.placements;
        int at = batch.count * Placements.STRIDE;
        if (keepVertices || !placements.write(x, y, scale, cos, sin, sign, tint, out, at)) return false;
        if (sprite.page() == batch.page && filter == batch.filter && batch.placed == batch.count && at > 0) {
            batch.placed++;
        } else {
            placeAfterOthers(sprite.page(), filter, at);
        }
        if (tint != Argb.WHITE) batch.features |= Batch.TINTED;
        if (out[at + Placements.UY] != 0) batch.features |= Batch.TURNED;
        if (++batch.count == Batch.CAPACITY) flush();
        return true;
    }

    /** The placement at {@code at} starts a new batch, or joins quads of other forms in the full form. */
    private void placeAfterOthers(Page page, Filter filter, int at) {
        if (page == batch.page && filter == batch.filter && batch.count > 0) {
            Placements.expand(batch.placements, at, batch.clip, filter, batch.quads(), batch.count * Batch.STRIDE);
            batch.written++;
        } else {
            flush();
            System.arraycopy(batch.placements, at, batch.placements, 0, Placements.STRIDE);
            batch.page = page;
            batch.filter = filter;
            batch.placed = 1;
        }
        batch.features |= Batch.MAPPED | Batch.PARTIAL | (filter == Filter.LINEAR ? Batch.FILTERED : 0);
    }

    void flush() {
        if (batch.count == 0) return;
        renderer.draw(batch);
        batch.clear();
    }

    /** Flushes the batch, and drops the reference to the last page. */
    void end() {
        flush();
        batch.page = null;
        placements.forget();
    }

    private void keep(Quad quad, @Nullable Page page, int tint) {
        int width = page == null ? 1 : page.width();
        int height = page == null ? 1 : page.height();
        for (int corner = 0; corner < 4; corner++) {
            batch.vertices.add(
                    new Vertex(quad.x(corner), quad.y(corner), quad.u(corner, width), quad.v(corner, height), tint));
        }
    }
}
