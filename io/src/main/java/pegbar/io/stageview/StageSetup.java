package pegbar.io.stageview;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;

/**
 * The files that are shown together on a stage. All paths are real paths.
 *
 * @param stage null for the engine's default stage
 * @param cast the character file on each side; a side may be empty
 * @param chart null if no song is chosen
 */
public record StageSetup(
        @Nullable Path stage,
        Map<StageSide, Path> cast,
        @Nullable Path chart,
        String difficulty) {
    public static final StageSetup EMPTY = new StageSetup(null, Map.of(), null, "");

    private static final List<StageSide> SAVED_ORDER =
            List.of(StageSide.OPPONENT, StageSide.PLAYER, StageSide.GIRLFRIEND);

    public StageSetup {
        cast = Map.copyOf(cast);
    }

    public StageSetup withStage(@Nullable Path other) {
        return new StageSetup(other, cast, chart, difficulty);
    }

    /** Puts a character on a side. Null leaves the side empty. */
    public StageSetup withCharacter(StageSide side, @Nullable Path character) {
        Map<StageSide, Path> changed = new HashMap<>(cast);
        changed.compute(side, (same, old) -> character);
        return new StageSetup(stage, changed, chart, difficulty);
    }

    /** Puts one character wherever another one stands. */
    public StageSetup withFileReplaced(Path old, Path now) {
        Map<StageSide, Path> changed = new HashMap<>(cast);
        changed.replaceAll((side, file) -> file.equals(old) ? now : file);
        return new StageSetup(stage, changed, chart, difficulty);
    }

    public StageSetup withChart(@Nullable Path other, String otherDifficulty) {
        return new StageSetup(stage, cast, other, otherDifficulty);
    }

    /** The first side that a character stands on. */
    public Optional<StageSide> sideOf(Path character) {
        return SAVED_ORDER.stream()
                .filter(side -> character.equals(cast.get(side)))
                .findFirst();
    }

    public Stream<Path> files() {
        return Stream.concat(Stream.of(stage, chart).filter(Objects::nonNull), cast.values().stream());
    }

    /** The setup as text for the user's settings, with one value on each line. */
    public String toText() {
        return Stream.concat(
                        Stream.of(stage, chart, difficulty),
                        SAVED_ORDER.stream().map(cast::get))
                .map(value -> Objects.toString(value, ""))
                .collect(Collectors.joining("\n"));
    }

    /** Reads the result of {@link #toText}. It is empty for any other text. */
    public static Optional<StageSetup> parse(String text) {
        String[] lines = text.split("\n", -1);
        if (lines.length != 3 + SAVED_ORDER.size()) return Optional.empty();
        try {
            StageSetup setup = new StageSetup(pathOrNull(lines[0]), Map.of(), pathOrNull(lines[1]), lines[2]);
            for (int i = 0; i < SAVED_ORDER.size(); i++) {
                setup = setup.withCharacter(SAVED_ORDER.get(i), pathOrNull(lines[3 + i]));
            }
            return Optional.of(setup);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static @Nullable Path pathOrNull(String line) {
        return line.isEmpty() ? null : Path.of(line);
    }
}
