package pegbar.io.stageview;

import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.song.ChartFile;
import pegbar.io.song.ChartFiles;
import pegbar.io.stage.StageDocument;
import pegbar.io.stage.StageFiles;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;

/**
 * What to show for a stage or a chart that the user has opened.
 *
 * @param character the character in whose tab it is shown
 */
public record StageRequest(Path character, StageSetup setup) {
    /**
     * Finds the characters for a stage or a chart. It is empty for any other file.
     *
     * @param inFront the file of the active tab, which is preferred if it suits
     * @throws InputException if the file cannot be read, or its mod has no character
     */
    public static Optional<StageRequest> of(Path file, @Nullable Path inFront, ModScanner scanner) {
        boolean isStage = StageFiles.isStage(file);
        if (!isStage && !ChartFiles.isChart(file)) return Optional.empty();
        ModContents mod = scanner.scan(file);
        StageSetup setup = isStage ? ofStage(StageFiles.mainFile(file), inFront, mod) : ofChart(file, mod);
        if (setup.cast().isEmpty()) {
            if (mod.characters().isEmpty()) {
                throw new InputException(
                        ProblemCode.NO_SUCH_CHARACTER,
                        file,
                        "a " + (isStage ? "stage" : "song")
                                + " is shown with the characters of its mod, and this mod has none; copy a character into the mod, and open this file again");
            }
            setup = setup.withCharacter(
                    mod.characters().get(0).side(), mod.characters().get(0).file());
        }
        Path first = Stream.of(StageSide.values())
                .map(setup.cast()::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        return Optional.of(
                new StageRequest(inFront != null && setup.sideOf(inFront).isPresent() ? inFront : first, setup));
    }

    private static StageSetup ofStage(Path file, @Nullable Path inFront, ModContents mod) {
        // A stage that cannot be read is refused here, with its place and its remedy.
        if (!StageFiles.isScript(file)) StageDocument.read(file);
        StageSetup otherwise = mod.characters().stream()
                .filter(entry -> entry.file().equals(inFront))
                .findFirst()
                .map(entry -> mod.setupForCharacter(entry.file(), entry.side()))
                .orElse(StageSetup.EMPTY);
        return mod.setupForStage(FileCache.realPath(file), otherwise);
    }

    private static StageSetup ofChart(Path file, ModContents mod) {
        ChartFile chart = ChartFiles.read(file);
        return mod.setupForSong(ModScanner.describe(chart).get(0))
                .withChart(FileCache.realPath(chart.file()), chart.chart().difficulty());
    }
}
