package pegbar.model.playtest;

/** The game's controls. */
public enum Key {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SHIFT,
    SPACE,
    ATTACK
}
