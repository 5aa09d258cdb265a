package pegbar.model.playtest;

import java.util.Optional;
import java.util.stream.Stream;
import pegbar.model.character.Clip;

/** What a character can be doing, by the name that its clip has. */
public enum PlayerAction {
    IDLE("Idle"),
    WALK("Walk"),
    RUN("Run"),
    JUMP("Jump"),
    ATTACK("Attack");

    private final String title;

    PlayerAction(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /** The move that a clip is for, going by the start of its name. */
    public static Optional<PlayerAction> of(Clip clip) {
        return Stream.of(values())
                .filter(move -> clip.name().regionMatches(true, 0, move.title, 0, move.title.length()))
                .findFirst();
    }
}
