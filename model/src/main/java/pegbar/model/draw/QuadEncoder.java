package pegbar.model.draw;

import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;

/**
 * Derives the integer form of a {@link Batch} from a quad's vertices, once, for every renderer.
 *
 * <p>Three things keep it exact. Every term is rounded up, so a pixel centre that lies on a texel's edge stays in that
 * texel. An axis that runs against the screen is derived forwards and mirrored, so a flipped or stored-turned frame
 * covers the same pixels as an upright one. And a quad that is clipped drops the texels that are not visible, so deep
 * zoom into a huge page has as many fraction bits as a small sprite.
 */
final class QuadEncoder {
    private static final int RANGE_BITS = 29;
    private static final int MIN_SHIFT = 9;
    private static final int FAR = 1 << 16;
    private static final int FRACTION_BITS = 19;
    private static final long FRACTION = (1 << FRACTION_BITS) - 1;

    /** The box of an {@link Batch#UNCUT} quad is this many pixels larger than the quad on each side. */
    private static final double BOX_MARGIN = 1.0 / 32;

    /** The box of an {@link Batch#UNCUT} quad has at most this many times the quad's area. */
    private static final double MAX_LOOSENESS = 64;

    private final Axis across = new Axis();
    private final Axis down = new Axis();
    private double scale = 1;
    private double shiftX;
    private double shiftY;
    private int clipLeft;
    private int clipTop;
    private int clipRight;
    private int clipBottom;
    private double edgeLeft;
    private double edgeTop;
    private double edgeRight;
    private double edgeBottom;

    void setView(View view) {
        scale = view.scale();
        shiftX = view.x();
        shiftY = view.y();
        clipLeft = view.clip().x();
        clipTop = view.clip().y();
        clipRight = view.clip().right();
        clipBottom = view.clip().bottom();
        edgeLeft = clipLeft;
        edgeTop = clipTop;
        edgeRight = clipRight;
        edgeBottom = clipBottom;
    }

    /** Returns true if a box in view coordinates could cover a pixel. */
    boolean sees(Rect box) {
        return box.right() * scale + shiftX > clipLeft
                && box.x() * scale + shiftX < clipRight
                && box.bottom() * scale + shiftY > clipTop
                && box.y() * scale + shiftY < clipBottom;
    }

    /**
     * Writes a quad's geometry at {@code at}.
     *
     * @return its shift and features, or 0 when it reaches no pixel
     */
    int encode(Quad quad, boolean linear, int[] out, int at) {
        double x = quad.x0 * scale + shiftX;
        double y = quad.y0 * scale + shiftY;
        double ux = ((double) quad.x1 - quad.x0) * scale;
        double vy = ((double) quad.y2 - quad.y0) * scale;
        IntRect source = quad.source;
        int w = source.width();
        int h = source.height();
        if (w <= 0 || h <= 0) return 0;
        int flags = 0;
        if (quad.y1 == quad.y0 && quad.x2 == quad.x0) {
            flags = encodeUpright(x, y, ux, vy, quad, linear, out, at);
        } else if (quad.flip == Flip.NONE) {
            flags = encodeTurned(x, y, ux, vy, quad, linear, out, at);
        }
        return flags != 0 ? flags : encodeAny(quad, x, y, ux, vy, linear, out, at);
    }

    /**
     * Encodes the most common case, which needs no vertices: a wholly visible sprite with one texel for each pixel.
     *
     * @return true if the sprite is such a case, and the four integers of a copy were written
     */
    boolean encodeCopy(IntRect source, float x, float y, int[] out, int at) {
        // This computes ceil(p - 0.5) by truncating a positive number. A value that is too large for that, or NaN,
        // fails the clip test.
        int left = FAR - (int) (FAR + 0.5 - shiftX - x);
        int top = FAR - (int) (FAR + 0.5 - shiftY - y);
        int w = source.width();
        int h = source.height();
        if (scale != 1 || left < clipLeft || top < clipTop || left > clipRight - w || top > clipBottom - h || w == 0) {
            return false;
        }
        out[at + Batch.BOX_ORIGIN] = left | top << 16;
        out[at + Batch.BOX_SIZE] = w | h << 16;
        out[at + Batch.SOURCE_ORIGIN] = source.x() | source.y() << 16;
        out[at + Batch.SOURCE_SIZE] = w | h << 16;
        return true;
    }

    /**
     * Encodes an upright or mirrored quad that is wholly visible, which needs no inverse matrix. Returns 0 if the quad
     * needs the general method after all.
     */
    private int encodeUpright(
            double cornerX, double cornerY, double ux, double vy, Quad quad, boolean linear, int[] out, int at) {
        double x = ux < 0 ? cornerX + ux : cornerX;
        double y = vy < 0 ? cornerY + vy : cornerY;
        double width = Math.abs(ux);
        double height = Math.abs(vy);
        if (!isInside(x, y, x + width, y + height)) return 0;
        int left = ceil(x - 0.5);
        int top = ceil(y - 0.5);
        int columns = ceil(x + width - 0.5) - left;
        int rows = ceil(y + height - 0.5) - top;
        if (columns < 2 || rows < 2) return 0;
        IntRect source = quad.source;
        int shift = shiftFor(source.width() | source.height());
        int limitU = source.width() << shift;
        int limitV = source.height() << shift;
        double du = limitU / width;
        double dv = limitV / height;
        int u = ceil((left + 0.5 - x) * du);
        int v = ceil((top + 0.5 - y) * dv);
        int stepU = ceil(du);
        int stepV = ceil(dv);
        if ((u | v) < 0 || u + stepU * (columns - 1) >= limitU || v + stepV * (rows - 1) >= limitV) return 0;
        boolean mirrorU = ux < 0 != quad.flip.horizontal();
        boolean mirrorV = vy < 0 != quad.flip.vertical();
        out[at + Batch.VY] = mirrorV ? -stepV : stepV;
        out[at + Batch.BOX_ORIGIN] = left | top << 16;
        out[at + Batch.BOX_SIZE] = columns | rows << 16;
        out[at + Batch.SOURCE_ORIGIN] = source.x() | source.y() << 16;
        out[at + Batch.SOURCE_SIZE] = source.width() | source.height() << 16;
        out[at + Batch.U] = mirrorU ? limitU - 1 - u : u;
        out[at + Batch.V] = mirrorV ? limitV - 1 - v : v;
        out[at + Batch.UX] = mirrorU ? -stepU : stepU;
        out[at + Batch.VX] = 0;
        out[at + Batch.UY] = 0;
        return linear && !(onCentres(u, stepU, shift) && onCentres(v, stepV, shift)) ? shift | Batch.FILTERED : shift;
    }

    /**
     * Encodes a turned quad that is wholly visible, with one division and no branch that depends on its angle. Returns 0
     * if the quad needs the general method after all.
     */
    private int encodeTurned(double x, double y, double ux, double vy, Quad quad, boolean linear, int[] out, int at) {
        double uy = ((double) quad.y1 - quad.y0) * scale;
        double vx = ((double) quad.x2 - quad.x0) * scale;
        double perArea = 1 / (ux * vy - uy * vx);
        double centreX = x + (ux + vx) * 0.5;
        double centreY = y + (uy + vy) * 0.5;
        double halfX = (Math.abs(ux) + Math.abs(vx)) * 0.5 + BOX_MARGIN;
        double halfY = (Math.abs(uy) + Math.abs(vy)) * 0.5 + BOX_MARGIN;
        double looseness = (halfX + 1) * (halfY + 1) * 4 * Math.abs(perArea);
        boolean slanted = ux * vy * (uy * vx) != 0 && looseness < MAX_LOOSENESS;
        if (!slanted || !isInside(centreX - halfX, centreY - halfY, centreX + halfX, centreY + halfY)) return 0;
        int left = ceil(centreX - halfX - 0.5);
        int top = ceil(centreY - halfY - 0.5);
        int columns = ceil(centreX + halfX - 0.5) - left;
        int rows = ceil(centreY + halfY - 0.5) - top;
        IntRect source = quad.source;
        int w = source.width();
        int h = source.height();
        // No coordinate in the box is further from 0 than one and a half times this reach.
        int shift = shiftFor(Math.max(w, h) * ceil(looseness));
        // Each step adds a rounding error. Together, these must move the outline by less than half of the margin.
        long steps = columns + rows + 2L;
        if (columns < 2 || rows < 2 || shift < MIN_SHIFT || steps * steps > (long) Math.min(w, h) << (shift - 6)) {
            return 0;
        }
        double perU = (w << shift) * perArea;
        double perV = (h << shift) * perArea;
        double ex = left + 0.5 - x;
        double ey = top + 0.5 - y;
        out[at + Batch.BOX_ORIGIN] = left | top << 16;
        out[at + Batch.BOX_SIZE] = columns | rows << 16;
        out[at + Batch.SOURCE_ORIGIN] = source.x() | source.y() << 16;
        out[at + Batch.SOURCE_SIZE] = w | h << 16;
        plane((ex * vy - ey * vx) * perU, vy * perU, -vx * perU, out, at + Batch.U);
        plane((ey * ux - ex * uy) * perV, -uy * perV, ux * perV, out, at + Batch.V);
        return shift | Batch.PARTIAL | Batch.TURNED | Batch.UNCUT | (linear ? Batch.FILTERED : 0);
    }

    /** Rounds one coordinate's terms as {@link Axis#fix} does: up, or down if the axis runs against the screen. */
    private static void plane(double start, double perX, double perY, int[] out, int at) {
        long backwards = Double.doubleToRawLongBits(perX) >> 63;
        long round = FRACTION & ~backwards;
        out[at] = (int) (((fixed(start) + round) >> FRACTION_BITS) + backwards);
        out[at + Batch.UX - Batch.U] = (int) ((fixed(perX) + round) >> FRACTION_BITS);
        out[at + Batch.UY - Batch.U] = (int) ((fixed(perY) + round) >> FRACTION_BITS);
    }

    /** Returns true if the edges are inside the clip. That is false for NaN. */
    private boolean isInside(double left, double top, double right, double bottom) {
        return left >= edgeLeft && top >= edgeTop && right <= edgeRight && bottom <= edgeBottom;
    }

    /**
     * Rounds up a value that fits an int, much faster than {@link Math#ceil} and a cast. A value that is less than a
     * millionth above a whole number counts as that number.
     */
    private static int ceil(double value) {
        return (int) ((fixed(value) + FRACTION) >> FRACTION_BITS);
    }

    /** Returns a value in fixed point, in the low 51 bits. The addition moves its digits there. */
    private static long fixed(double value) {
        return Double.doubleToRawLongBits(value + 0x1.8p33);
    }

    private int encodeAny(Quad quad, double x, double y, double ux, double vy, boolean linear, int[] out, int at) {
        int left = (int) Math.max(clipLeft, Math.ceil(quad.left() * scale + shiftX - 0.5));
        int top = (int) Math.max(clipTop, Math.ceil(quad.top() * scale + shiftY - 0.5));
        int right = (int) Math.min(clipRight, Math.ceil(quad.right() * scale + shiftX - 0.5));
        int bottom = (int) Math.min(clipBottom, Math.ceil(quad.bottom() * scale + shiftY - 0.5));
        double uy = ((double) quad.y1 - quad.y0) * scale;
        double vx = ((double) quad.x2 - quad.x0) * scale;
        double area = ux * vy - uy * vx;
        if (right <= left || bottom <= top || area == 0 || !Double.isFinite(area)) return 0;

        int columns = right - left;
        int rows = bottom - top;
        double ex = left + 0.5 - x;
        double ey = top + 0.5 - y;
        IntRect source = quad.source;
        int w = source.width();
        int h = source.height();
        across.set(w * (ex * vy - ey * vx) / area, w * vy / area, -w * vx / area, w, quad.flip.horizontal());
        down.set(h * (ey * ux - ex * uy) / area, -h * uy / area, h * ux / area, h, quad.flip.vertical());
        if (!across.crop(columns, rows) || !down.crop(columns, rows)) return 0;
        int shift = shiftFor((int) Math.max(across.reach, down.reach));
        if (shift < MIN_SHIFT) return 0; // The quad is thousands of times thinner than a pixel.
        boolean wholeAcross = across.fix(shift, columns, rows);
        boolean whole = down.fix(shift, columns, rows) && wholeAcross;

        out[at + Batch.BOX_ORIGIN] = left | top << 16;
        out[at + Batch.BOX_SIZE] = columns | rows << 16;
        out[at + Batch.SOURCE_ORIGIN] = (source.x() + across.first) | (source.y() + down.first) << 16;
        out[at + Batch.SOURCE_SIZE] = across.size | down.size << 16;
        out[at + Batch.U] = across.start;
        out[at + Batch.V] = down.start;
        out[at + Batch.UX] = across.stepX;
        out[at + Batch.VX] = down.stepX;
        out[at + Batch.UY] = across.stepY;
        out[at + Batch.VY] = down.stepY;
        boolean filtered = linear && !(across.centred && down.centred);
        return shift
                | (whole ? 0 : Batch.PARTIAL)
                | (filtered ? Batch.FILTERED : 0)
                | (across.stepY != 0 || down.stepX != 0 ? Batch.TURNED : 0);
    }

    /**
     * Returns the most fraction bits that leave room for coordinates up to {@code reach} texels, and for sums of their
     * terms.
     */
    private static int shiftFor(int reach) {
        return RANGE_BITS - (32 - Integer.numberOfLeadingZeros(reach));
    }

    private static boolean onCentres(int start, int steps, int shift) {
        int fraction = (1 << shift) - 1;
        return (steps & fraction) == 0 && (start & fraction) == 1 << (shift - 1);
    }

    /** One texture coordinate as a plane over the quad's box. */
    private static final class Axis {
        private double origin;
        private double perX;
        private double perY;
        private boolean mirrored;
        private double reach;
        private int first;
        private int size;
        private int start;
        private int stepX;
        private int stepY;
        private boolean centred;

        void set(double atOrigin, double dx, double dy, int texels, boolean flipped) {
            boolean backwards = dx < 0 || (dx == 0 && dy < 0);
            origin = backwards ? texels - atOrigin : atOrigin;
            perX = backwards ? -dx : dx;
            perY = backwards ? -dy : dy;
            mirrored = backwards != flipped;
            size = texels;
        }

        /**
         * Keeps the texels that the box reaches, and one more on each side for the filter. Returns false if there are
         * none.
         */
        boolean crop(int columns, int rows) {
            if (columns == 1) perX = 0;
            if (rows == 1) perY = 0;
            double low = origin + Math.min(0, perY * (rows - 1));
            double high = origin + perX * (columns - 1) + Math.max(0, perY * (rows - 1));
            int from = (int) Math.max(0, Math.floor(low) - 1);
            int to = (int) Math.min(size, Math.floor(high) + 2);
            if (to <= from) return false;
            first = mirrored ? size - to : from;
            size = to - from;
            origin -= from;
            reach = Math.max(size, Math.max(from - low, high - from)) + 1;
            return true;
        }

        /** Rounds the terms to integers. Returns true if every pixel of the box is inside the source. */
        boolean fix(int shift, int columns, int rows) {
            double one = 1 << shift;
            start = (int) Math.ceil(origin * one);
            stepX = (int) Math.ceil(perX * one);
            stepY = (int) Math.ceil(perY * one);
            centred = onCentres(start, stepX | stepY, shift);
            int low = start + Math.min(0, stepY * (rows - 1));
            int high = start + stepX * (columns - 1) + Math.max(0, stepY * (rows - 1));
            if (mirrored) {
                start = (size << shift) - 1 - start;
                stepX = -stepX;
                stepY = -stepY;
            }
            return low >= 0 && high < size << shift;
        }
    }
}
