package pegbar.io.lua;

/**
 * What a stage's script is told about the song. Many scripts choose their scenery by the song's name.
 *
 * @param opponent the id of the character, as are {@code player} and {@code girlfriend}
 */
public record LuaSong(String name, double bpm, String opponent, String player, String girlfriend) {
    /** Stands in while no song is chosen. Its name is one that no real image has in its path. */
    public static final LuaSong NONE = new LuaSong("nosongchosen", 100, "dad", "bf", "gf");
}
