package pegbar.model.character;

import java.util.Locale;

/** Where a character stands on a Funkin' stage. */
public enum StageSide {
    OPPONENT,
    PLAYER,
    GIRLFRIEND;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The side that a character on this side faces. */
    public StageSide opposite() {
        return this == PLAYER ? OPPONENT : PLAYER;
    }
}
