package pegbar.cli;

import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import picocli.CommandLine.Option;

/** The options that choose a mod's characters for the sides of a Funkin' stage. */
final class CastOptions {
    private static final String HELP = "For a stage or a chart: the mod's character to put there.";

    @Option(names = "--opponent", paramLabel = "ID", description = HELP)
    private @Nullable String opponent;

    @Option(names = "--player", paramLabel = "ID", description = HELP)
    private @Nullable String player;

    @Option(names = "--girlfriend", paramLabel = "ID", description = HELP)
    private @Nullable String girlfriend;

    /** The id of the character on each side for which one was named. */
    Map<StageSide, String> bySide() {
        Map<StageSide, String> cast = new EnumMap<>(StageSide.class);
        if (opponent != null) cast.put(StageSide.OPPONENT, opponent);
        if (player != null) cast.put(StageSide.PLAYER, player);
        if (girlfriend != null) cast.put(StageSide.GIRLFRIEND, girlfriend);
        return cast;
    }
}
