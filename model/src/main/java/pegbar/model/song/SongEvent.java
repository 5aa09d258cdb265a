package pegbar.model.song;

import java.util.Optional;
import pegbar.model.geom.Vec2;

/** Something other than a note that changes the picture at one time of a song. Times and durations are ticks. */
public sealed interface SongEvent {
    long time();

    /**
     * The camera turns to a strum line's characters.
     *
     * @param line the strum line, or -1 to look at {@code offset} itself
     * @param move how the camera gets there; empty if it follows at the game's usual rate
     */
    record Focus(long time, int line, Vec2 offset, Optional<Tween> move) implements SongEvent {
        public Focus(long time, int line) {
            this(time, line, Vec2.ZERO, Optional.empty());
        }
    }

    /** The camera changes its zoom, to a value or to a multiple of the stage's zoom. */
    record Zoom(long time, double zoom, boolean timesStageZoom, Tween change) implements SongEvent {}

    /** The camera zooms in a little, and then returns. */
    record Bop(long time, double amount) implements SongEvent {}

    /**
     * A strum line's characters play a clip instead of dancing.
     *
     * @param atLeast how long they wait before they dance again, if the clip is shorter
     */
    record PlayClip(long time, int line, String clip, long atLeast) implements SongEvent {}

    /** From now on, a strum line's characters add a suffix to the names of their dances. */
    record IdleSuffix(long time, int line, String suffix) implements SongEvent {}

    /** The game replaces a strum line's character. Pegbar keeps the first character, and only checks the new one. */
    record ChangeCharacter(long time, int line, String character) implements SongEvent {}
}
