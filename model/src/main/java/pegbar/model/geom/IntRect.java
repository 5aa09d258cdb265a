package pegbar.model.geom;

/** A rectangle of whole pixels. */
public record IntRect(int x, int y, int width, int height) {
    public static final IntRect EMPTY = new IntRect(0, 0, 0, 0);

    public int right() {
        return x + width;
    }

    public int bottom() {
        return y + height;
    }

    public boolean isEmpty() {
        return width <= 0 || height <= 0;
    }

    /** Returns the pixels that are in both rectangles, or {@link #EMPTY}. */
    public IntRect intersection(IntRect other) {
        int left = Math.max(x, other.x);
        int top = Math.max(y, other.y);
        long w = Math.min((long) x + width, (long) other.x + other.width) - left;
        long h = Math.min((long) y + height, (long) other.y + other.height) - top;
        return w <= 0 || h <= 0 ? EMPTY : new IntRect(left, top, (int) w, (int) h);
    }

    public Rect toRect() {
        return new Rect(x, y, width, height);
    }
}
