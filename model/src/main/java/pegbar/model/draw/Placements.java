package pegbar.model.draw;

import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Sprite;
import pegbar.model.image.Turn;

/**
 * The short form of a small sprite that is evenly scaled, and perhaps mirrored, turned and tinted. It is quick to write,
 * because the renderer derives the full form of a {@link Batch}. {@link #expand} does that for the CPU, and the vertex
 * shader does the same integer arithmetic on the GPU.
 *
 * <p>The integers are the centre's x and y with 16 fraction bits, the source's origin and size, {@link Batch#UX},
 * {@link Batch#UY}, the tint, and a sign that is -1 for a mirrored sprite.
 */
public final class Placements {
    public static final int STRIDE = 8;

    /** The fraction bits of the texture coordinates. */
    public static final int SHIFT = 20;

    /**
     * This is added to U and V in the direction in which they grow on the screen. It is more than the sum of their
     * rounding errors, so a pixel centre on a texel's edge gets the same texel as in any other quad.
     */
    public static final int BIAS = 256;

    static final int UY = 5;
    private static final int UX = 4;
    private static final int TINT = 6;
    private static final int SIGN = 7;

    private static final int MAX_TEXELS = 256;
    private static final double MAX_RADIUS = 256;
    private static final double MIN_SCALE = 1.0 / 16;
    private static final double MAX_SCALE = 8;

    /** With this margin around the clip, every centre fits its 16 whole bits. */
    private static final int MAX_EDGE = Short.MAX_VALUE - 2 * (int) MAX_RADIUS;

    /** The distance from the centre of the selected sprite's box to the centre of its texels. */
    private double offsetX;

    private double offsetY;
    private boolean offCentre;
    private double halfWidth;
    private double halfHeight;

    /** This is 1 if the selected sprite is stored clockwise, -1 if anticlockwise, and otherwise 0. */
    private int storedTurn;

    private @Nullable Sprite sprite;
    private int sourceOrigin;
    private int sourceSize;
    private double radius;
    private double largestScale;
    private double viewScale = 1;
    private double shiftX;
    private double shiftY;
    private double left;
    private double top;
    private double right;
    private double bottom;

    Placements() {}

    void setView(View view) {
        viewScale = view.scale() > 0 ? view.scale() : Double.NaN; // Nothing fits a view that is not upright.
        shiftX = view.x();
        shiftY = view.y();
        left = view.clip().x();
        top = view.clip().y();
        right = Math.min(MAX_EDGE, view.clip().right());
        bottom = Math.min(MAX_EDGE, view.clip().bottom());
    }

    /** Chooses the sprite to write next. */
    @SuppressWarnings("ReferenceEquality") // An equal sprite is only measured again.
    void select(Sprite next) {
        if (next != sprite) measure(next);
    }

    void forget() {
        sprite = null;
    }

    private void measure(Sprite next) {
        IntRect source = next.source();
        double width = next.rotated() ? source.height() : source.width();
        double height = next.rotated() ? source.width() : source.height();
        sprite = next;
        storedTurn = next.turn() == Turn.CLOCKWISE ? 1 : next.rotated() ? -1 : 0;
        halfWidth = next.boxWidth() / 2;
        halfHeight = next.boxHeight() / 2;
        offsetX = next.offset().x() + width / 2 - halfWidth;
        offsetY = next.offset().y() + height / 2 - halfHeight;
        offCentre = offsetX != 0 || offsetY != 0;
        sourceOrigin = source.x() | source.y() << 16;
        sourceSize = source.width() | source.height() << 16;
        radius = Math.sqrt(width * width + height * height) / 2;
        boolean small = !source.isEmpty() && Math.max(source.width(), source.height()) <= MAX_TEXELS;
        largestScale = !small ? 0 : radius * MAX_SCALE > MAX_RADIUS ? MAX_RADIUS / radius : MAX_SCALE;
    }

    /**
     * Writes the selected sprite, scaled from its box's corner at (x, y), and then turned about the box's centre. Its x
     * axis points along (cos, sin). Its y axis is a quarter turn clockwise from that if {@code sign} is 1.
     *
     * @return false if the sprite is too large, too small or out of sight
     */
    boolean write(double x, double y, double scale, double cos, double sin, int sign, int tint, int[] out, int at) {
        double size = scale * viewScale;
        double centreX = x * viewScale + shiftX + halfWidth * size;
        double centreY = y * viewScale + shiftY + halfHeight * size;
        if (offCentre) {
            double down = sign < 0 ? -offsetY : offsetY;
            centreX += (cos * offsetX - sin * down) * size;
            centreY += (sin * offsetX + cos * down) * size;
        }
        double reach = radius * size;
        boolean fits = size >= MIN_SCALE
                && size <= largestScale
                && centreX + reach > left
                && centreX - reach < right
                && centreY + reach > top
                && centreY - reach < bottom;
        if (!fits) return false;
        double step = (1 << SHIFT) / size;
        int ux = round(cos * step);
        int uy = round(sin * step);
        out[at + SIGN] = sign;
        out[at] = toFixedPoint(centreX);
        out[at + 1] = toFixedPoint(centreY);
        out[at + Batch.SOURCE_ORIGIN] = sourceOrigin;
        out[at + Batch.SOURCE_SIZE] = sourceSize;
        out[at + UX] = storedTurn == 0 ? ux : storedTurn * sign * uy;
        out[at + UY] = storedTurn == 0 ? uy : -storedTurn * sign * ux;
        out[at + TINT] = tint;
        return true;
    }

    /** The addition moves the nearest whole number into the low bits, which is much faster than {@link Math#round}. */
    private static int round(double value) {
        return (int) Double.doubleToRawLongBits(value + 0x1.8p52);
    }

    /** Rounds to 16 fraction bits in the same way. */
    private static int toFixedPoint(double value) {
        return (int) Double.doubleToRawLongBits(value + 0x1.8p36);
    }

    /** Derives one quad's full form. Its box is empty if the quad reaches no pixel of the clip. */
    static void expand(int[] in, int from, IntRect clip, Filter filter, int[] out, int at) {
        int centreX = in[from];
        int centreY = in[from + 1];
        int w = Batch.low(in[from + Batch.SOURCE_SIZE]);
        int h = Batch.high(in[from + Batch.SOURCE_SIZE]);
        int ux = in[from + UX];
        int uy = in[from + UY];
        int vx = -uy * in[from + SIGN];
        int vy = ux * in[from + SIGN];
        // U and V are first found for the pixel that holds the centre.
        int x = centreX >> 16;
        int y = centreY >> 16;
        int u = start(w, ux, uy, centreX, centreY);
        int v = start(h, vx, vy, centreX, centreY);
        boolean upright = uy == 0;
        double perStep = upright ? 0 : (1 << (SHIFT - 1)) / ((double) ux * ux + (double) uy * uy);
        int reachX = (int) (((double) w * Math.abs(ux) + (double) h * Math.abs(vx)) * perStep + 0.625);
        int reachY = (int) (((double) w * Math.abs(uy) + (double) h * Math.abs(vy)) * perStep + 0.625);
        int boxLeft = Math.max(clip.x(), x - (upright ? stepsInside(u, -ux, w) : reachX));
        int boxTop = Math.max(clip.y(), y - (upright ? stepsInside(v, -vy, h) : reachY));
        int columns = Math.min(clip.right(), x + 1 + (upright ? stepsInside(u, ux, w) : reachX)) - boxLeft;
        int rows = Math.min(clip.bottom(), y + 1 + (upright ? stepsInside(v, vy, h) : reachY)) - boxTop;
        boolean empty = columns <= 0 || rows <= 0;
        out[at + Batch.BOX_ORIGIN] = empty ? 0 : boxLeft | boxTop << 16;
        out[at + Batch.BOX_SIZE] = empty ? 0 : columns | rows << 16;
        out[at + Batch.SOURCE_ORIGIN] = in[from + Batch.SOURCE_ORIGIN];
        out[at + Batch.SOURCE_SIZE] = in[from + Batch.SOURCE_SIZE];
        out[at + Batch.U] = u + (boxLeft - x) * ux + (boxTop - y) * uy;
        out[at + Batch.V] = v + (boxLeft - x) * vx + (boxTop - y) * vy;
        out[at + Batch.UX] = ux;
        out[at + Batch.VX] = vx;
        out[at + Batch.UY] = uy;
        out[at + Batch.VY] = vy;
        out[at + Batch.TINT] = in[from + TINT];
        out[at + Batch.FLAGS] = SHIFT
                | Batch.MAPPED
                | (upright ? 0 : Batch.PARTIAL | Batch.TURNED)
                | (filter == Filter.LINEAR ? Batch.FILTERED : 0)
                | (in[from + TINT] == Argb.WHITE ? 0 : Batch.TINTED);
    }

    /** Returns a coordinate at the middle of the pixel that holds the centre. */
    private static int start(int texels, int perX, int perY, int centreX, int centreY) {
        return (texels << (SHIFT - 1))
                + part(perX, 0x8000 - (centreX & 0xFFFF))
                + part(perY, 0x8000 - (centreY & 0xFFFF))
                + ((perX != 0 ? perX : perY) > 0 ? BIAS : -BIAS);
    }

    /** Multiplies a step by a fraction of 16 bits. It takes two parts, because a shader has no 64-bit integers. */
    private static int part(int step, int fraction) {
        return (((step >> 12) * fraction) >> 4) + (((step & 0xFFF) * fraction) >> 16);
    }

    /** Returns the most steps after which a coordinate has not passed the far end of its texels. It can be negative. */
    private static int stepsInside(int start, int step, int texels) {
        return Math.floorDiv(step > 0 ? (texels << SHIFT) - 1 - start : start, Math.abs(step));
    }
}
