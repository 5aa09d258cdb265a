package pegbar.model.clip;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import pegbar.model.geom.Vec2;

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

    public static Optional<Facing> named(String id) {
        return Stream.of(values()).filter(facing -> facing.id().equals(id)).findFirst();
    }

    /** The way that a movement faces, with y up. An exact diagonal faces up or down. */
    public static Facing of(Vec2 way) {
        if (Math.abs(way.x()) > Math.abs(way.y())) return way.x() > 0 ? RIGHT : LEFT;
        return way.y() > 0 ? UP : DOWN;
    }
}
