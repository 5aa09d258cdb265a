package pegbar.model.playtest;

/** The game's controls. */
public enum GameKey {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SHIFT,
    SPACE,
    ATTACK
}
