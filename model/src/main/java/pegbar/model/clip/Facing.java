package pegbar.model.clip;

import java.util.Locale;

/** The four ways that a grid character faces, in the order of their rows. */
public enum Facing {
    UP(0),
    LEFT(1),
    DOWN(2),
    RIGHT(3);

    private final int rowOffset;

    Facing(int rowOffset) {
        this.rowOffset = rowOffset;
    }

    public int rowOffset() {
        return rowOffset;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
