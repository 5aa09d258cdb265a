package pegbar.model.character;

import java.util.Locale;

/** Where a character stands on a Funkin' stage. */
public enum Side {
    OPPONENT,
    PLAYER,
    GIRLFRIEND;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The side that it faces. */
    public Side opposite() {
        return this == PLAYER ? OPPONENT : PLAYER;
    }
}
