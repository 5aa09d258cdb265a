package pegbar.model.playtest;

import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Reads and sets a character's movement speed and its clips' frame times, whichever unit its file uses. */
public final class MovementSpeeds {
    /** The width of the game's window, in world units. */
    public static final double SCREEN_WIDTH = 1280;

    /** The Bevy tutorial game draws its characters at this scale. */
    private static final double GRID_SCALE = 0.8;

    private MovementSpeeds() {}

    public static boolean isTunable(CharacterDef character) {
        return character.fields().has(FieldRole.SPEED);
    }

    /** Returns the number of world units in one pixel of the character's poses. */
    public static double worldScale(CharacterDef character) {
        return character.fields().has(FieldRole.TILE_SIZE) ? GRID_SCALE : 1;
    }

    public static double speed(CharacterDef character, boolean running) {
        return character.fields().number(FieldRole.SPEED)
                * (running ? character.fields().number(FieldRole.RUN_MULTIPLIER) : 1);
    }

    /** Returns the movement speed that a clip is meant for. */
    public static double speed(CharacterDef character, Clip clip) {
        return speed(character, PlayerAction.of(clip).equals(Optional.of(PlayerAction.RUN)));
    }

    /** Sets the movement speed for a clip. For a run it sets the run multiplier, and otherwise the base speed. */
    public static CharacterDef withSpeed(CharacterDef character, Clip clip, double speed) {
        boolean run = PlayerAction.of(clip).equals(Optional.of(PlayerAction.RUN)) && speed(character, false) > 0;
        return run
                ? character.with(
                        FieldRole.RUN_MULTIPLIER, FieldValue.of(DecimalText.round(speed / speed(character, false), 3)))
                : character.with(FieldRole.SPEED, FieldValue.of(DecimalText.round(speed, 2)));
    }

    public static double frameTime(Clip clip) {
        double rate = clip.fields().number(FieldRole.FPS);
        return clip.fields().has(FieldRole.FRAME_TIME)
                ? clip.fields().number(FieldRole.FRAME_TIME)
                : rate > 0 ? 1 / rate : 0;
    }

    public static Clip withFrameTime(Clip clip, double seconds) {
        return clip.fields().has(FieldRole.FRAME_TIME)
                ? clip.with(FieldRole.FRAME_TIME, FieldValue.of(DecimalText.asFloat(seconds)))
                : clip.with(FieldRole.FPS, FieldValue.of(DecimalText.round(1 / seconds, 4)));
    }
}
