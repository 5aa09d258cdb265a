package pegbar.model.character;

/** Where a character stands on a Funkin' stage. */
public enum Side {
    OPPONENT,
    PLAYER,
    GIRLFRIEND
}
