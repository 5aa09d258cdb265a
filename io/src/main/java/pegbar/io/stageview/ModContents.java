package pegbar.io.stageview;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.model.character.StageSide;

/** The stages, characters and songs of a mod, and the choice of those that suit each other. All paths are real paths. */
public record ModContents(List<Path> stages, List<CharacterEntry> characters, List<SongEntry> songs) {
    public static final ModContents EMPTY = new ModContents(List.of(), List.of(), List.of());

    /** The characters and stages that the games use where a song names none. */
    private static final Set<String> USUAL_IDS = Set.of("dad", "bf", "gf", "stage", "mainStage");

    /** A character's file, and the side that it seems to have been made for. */
    public record CharacterEntry(Path file, StageSide side) {}

    /** One difficulty of a song, with the ids of the stage and the characters that it names. */
    public record SongEntry(String title, String difficulty, Path chart, String stage, Map<StageSide, String> cast) {}

    /** The id by which a chart names a stage's or a character's file. */
    public static String idOf(Path file) {
        return Document.baseNameOf(file);
    }

    public Optional<Path> stageNamed(String id) {
        return stages.stream().filter(file -> idOf(file).equalsIgnoreCase(id)).findFirst();
    }

    public Optional<Path> characterNamed(String id) {
        return characters.stream()
                .map(CharacterEntry::file)
                .filter(file -> idOf(file).equalsIgnoreCase(id))
                .findFirst();
    }

    /** The song that a setup has chosen. */
    public Optional<SongEntry> songOf(StageSetup setup) {
        return songs.stream()
                .filter(song ->
                        song.chart().equals(setup.chart()) && song.difficulty().equals(setup.difficulty()))
                .findFirst();
    }

    /** A character with the stage and partners of a song that uses it, or else with the usual ones. No song is chosen. */
    public StageSetup setupForCharacter(Path character, StageSide side) {
        return bestSong(song -> song.cast().values().stream().anyMatch(idOf(character)::equalsIgnoreCase))
                .map(song -> setupForSong(song, character, side).withChart(null, ""))
                .map(setup -> setup.stage() == null ? setup.withStage(usualStage()) : setup)
                .orElseGet(() -> filled(
                        StageSetup.EMPTY.withStage(usualStage()).withCharacter(side, character),
                        List.of(StageSide.values())));
    }

    /** A stage with the characters of a song that uses it. If no song does, it keeps the characters of {@code otherwise}. */
    public StageSetup setupForStage(Path stage, StageSetup otherwise) {
        return bestSong(song -> song.stage().equalsIgnoreCase(idOf(stage)))
                .map(this::setupForSong)
                .orElseGet(() -> filled(otherwise, List.of(StageSide.values())))
                .withStage(stage)
                .withChart(null, "");
    }

    /** A song with its own stage and characters. Another character of the mod stands in for one that is absent. */
    public StageSetup setupForSong(SongEntry song) {
        return filled(namedBy(song), song.cast().keySet());
    }

    /** The same, but a character that the song does not use takes the place of the one on {@code side}. */
    public StageSetup setupForSong(SongEntry song, Path character, StageSide side) {
        StageSetup named = namedBy(song);
        return filled(
                named.sideOf(character).isPresent() ? named : named.withCharacter(side, character),
                song.cast().keySet());
    }

    private StageSetup namedBy(SongEntry song) {
        Map<StageSide, Path> cast = new HashMap<>();
        song.cast().forEach((side, id) -> characterNamed(id).ifPresent(file -> cast.put(side, file)));
        return new StageSetup(stageNamed(song.stage()).orElse(null), cast, song.chart(), song.difficulty());
    }

    /** Of the songs that suit, the first of those whose stage and characters the mod has most fully. */
    private Optional<SongEntry> bestSong(Predicate<SongEntry> suits) {
        return songs.stream().filter(suits).max(Comparator.comparingInt(song -> {
            StageSetup named = namedBy(song);
            return named.cast().size() + (named.stage() == null ? 0 : StageSide.values().length);
        }));
    }

    private @Nullable Path usualStage() {
        return usual(stages.stream()).orElse(null);
    }

    private StageSetup filled(StageSetup setup, Collection<StageSide> sides) {
        StageSetup result = setup;
        for (StageSide side : sides) {
            if (setup.cast().containsKey(side)) continue;
            Stream<Path> free = characters.stream()
                    .filter(entry ->
                            entry.side() == side && setup.sideOf(entry.file()).isEmpty())
                    .map(CharacterEntry::file);
            result = result.withCharacter(side, usual(free).orElse(null));
        }
        return result;
    }

    private static Optional<Path> usual(Stream<Path> files) {
        return files.min(Comparator.comparing(file -> !USUAL_IDS.contains(idOf(file))));
    }
}
