package pegbar.model.playtest;

import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** How fast a character moves and its clips play, whichever unit its file uses. */
public final class Pace {
    /** The width of the game's window, in world units. */
    public static final double SCREEN = 1280;

    /** The reference game draws its characters at this scale. */
    private static final double GRID_SCALE = 0.8;

    private Pace() {}

    public static boolean isTunable(CharacterDef character) {
        return character.fields().has(Role.SPEED);
    }

    /** World units to a pixel of the stage that its poses are on. */
    public static double worldScale(CharacterDef character) {
        return character.fields().has(Role.TILE_SIZE) ? GRID_SCALE : 1;
    }

    public static double speed(CharacterDef character, boolean running) {
        return character.fields().number(Role.SPEED)
                * (running ? character.fields().number(Role.RUN_MULTIPLIER) : 1);
    }

    /** The speed at which a clip is meant to play. */
    public static double speed(CharacterDef character, Clip clip) {
        return speed(character, Move.of(clip).equals(Optional.of(Move.RUN)));
    }

    /** Sets the speed for a clip: for a run the multiplier, and otherwise the base speed. */
    public static CharacterDef withSpeed(CharacterDef character, Clip clip, double speed) {
        boolean run = Move.of(clip).equals(Optional.of(Move.RUN)) && speed(character, false) > 0;
        return run
                ? character.with(Role.RUN_MULTIPLIER, Value.of(Decimals.round(speed / speed(character, false), 3)))
                : character.with(Role.SPEED, Value.of(Decimals.round(speed, 2)));
    }

    public static double frameTime(Clip clip) {
        double rate = clip.fields().number(Role.FPS);
        return clip.fields().has(Role.FRAME_TIME) ? clip.fields().number(Role.FRAME_TIME) : rate > 0 ? 1 / rate : 0;
    }

    public static Clip withFrameTime(Clip clip, double seconds) {
        return clip.fields().has(Role.FRAME_TIME)
                ? clip.with(Role.FRAME_TIME, Value.of(Decimals.asFloat(seconds)))
                : clip.with(Role.FPS, Value.of(Decimals.round(1 / seconds, 4)));
    }
}
