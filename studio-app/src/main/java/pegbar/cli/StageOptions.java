package pegbar.cli;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;
import picocli.CommandLine.Option;

/** The options of {@code render} that are for a Funkin' stage. */
final class StageOptions {
    static final Set<String> NAMES = Set.of("--camera", "--zoom", "--opponent", "--player", "--girlfriend", "--hud");

    /** The other options of {@code render} that apply to a stage. */
    static final Set<String> SHARED_NAMES = Set.of("--output", "--background", "--renderer", "--assets", "--verbose");

    @Option(
            names = "--camera",
            paramLabel = "X,Y",
            converter = OptionConverters.PointConverter.class,
            description = "For a stage: the point in the middle of the view. Default: between the singers.")
    @Nullable
    Vec2 camera;

    @Option(
            names = "--zoom",
            paramLabel = "Z",
            converter = OptionConverters.ScaleConverter.class,
            description = "For a stage: the camera's zoom. Default: the stage's.")
    @Nullable
    Double zoom;

    @Option(names = "--opponent", paramLabel = "ID", description = "For a stage: the mod's character to draw there.")
    private @Nullable String opponent;

    @Option(names = "--player", paramLabel = "ID", description = "For a stage: the mod's character to draw there.")
    private @Nullable String player;

    @Option(names = "--girlfriend", paramLabel = "ID", description = "For a stage: the mod's character to draw there.")
    private @Nullable String girlfriend;

    @Option(names = "--hud", description = "For a stage: draw the health bar and the icons.")
    boolean hud;

    /** The id of the character on each side for which one was named. */
    Map<StageSide, String> cast() {
        Map<StageSide, String> cast = new EnumMap<>(StageSide.class);
        if (opponent != null) cast.put(StageSide.OPPONENT, opponent);
        if (player != null) cast.put(StageSide.PLAYER, player);
        if (girlfriend != null) cast.put(StageSide.GIRLFRIEND, girlfriend);
        return cast;
    }
}
