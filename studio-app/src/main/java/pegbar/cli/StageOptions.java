package pegbar.cli;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.Vec2;
import picocli.CommandLine.Mixin;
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

    @Mixin
    final CastOptions cast = new CastOptions();

    @Option(names = "--hud", description = "For a stage or a chart: draw the health bar and the icons.")
    boolean hud;
}
