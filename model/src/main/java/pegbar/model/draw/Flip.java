package pegbar.model.draw;

/** How a quad is mirrored. Mirroring changes what a quad samples, never where it lies. */
public enum Flip {
    NONE(0),
    HORIZONTAL(1),
    VERTICAL(2),
    BOTH(3);

    final int bits;

    Flip(int bits) {
        this.bits = bits;
    }

    boolean horizontal() {
        return (bits & 1) != 0;
    }

    boolean vertical() {
        return (bits & 2) != 0;
    }
}
