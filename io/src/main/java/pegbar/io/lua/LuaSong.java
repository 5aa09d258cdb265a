package pegbar.io.lua;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import pegbar.model.song.Chart;

/**
 * What a stage's script is told about the song. Many scripts choose their scenery by the song's name.
 *
 * @param opponent the id of the character, as are {@code player} and {@code girlfriend}
 */
public record LuaSong(String name, double bpm, String opponent, String player, String girlfriend) {
    /** Stands in while no song is chosen. Its name is one that no real image has in its path. */
    public static final LuaSong NONE = new LuaSong("nosongchosen", 100, "dad", "bf", "gf");

    /** A song, or none, with the ids of the characters that are on the stage. */
    public static LuaSong of(@Nullable Chart chart, Map<StageSide, String> cast) {
        return new LuaSong(
                chart == null ? NONE.name : chart.song(),
                chart == null ? NONE.bpm : chart.tempo().bpmAt(0),
                cast.getOrDefault(StageSide.OPPONENT, NONE.opponent),
                cast.getOrDefault(StageSide.PLAYER, NONE.player),
                cast.getOrDefault(StageSide.GIRLFRIEND, NONE.girlfriend));
    }

    /** A song of which only the name is known. */
    public static LuaSong named(String name) {
        return new LuaSong(name, NONE.bpm, NONE.opponent, NONE.player, NONE.girlfriend);
    }

    boolean isChosen() {
        return !name.equals(NONE.name);
    }
}
