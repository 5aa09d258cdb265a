package pegbar.model.playtest;

import java.util.Optional;
import java.util.stream.Stream;
import pegbar.model.character.Clip;

/** An action that a character can perform. Its title is the name of its clip. */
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

    /** Returns the action that a clip is for, judging by the start of the clip's name. */
    public static Optional<PlayerAction> of(Clip clip) {
        return Stream.of(values())
                .filter(move -> clip.name().regionMatches(true, 0, move.title, 0, move.title.length()))
                .findFirst();
    }
}
