package pegbar.io.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.OpenFile;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.settings.Settings;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.character.CharacterDef;

/**
 * Says where review states are kept. They lie in a hidden folder at the top of the game, unless the tester has chosen
 * another folder for that game. Either folder repeats the game's own layout, so it also serves a build in another place.
 *
 * @param chosen the testers' own folders, by the real path of the game that each belongs to
 */
public record ReviewFolders(Map<Path, Path> chosen) {
    public static final String USUAL_NAME = ".pegbar-review";
    public static final ReviewFolders USUAL = new ReviewFolders(Map.of());

    private static final String SETTING = "review_folder ";

    public static ReviewFolders of(Settings settings) {
        Map<Path, Path> chosen = new HashMap<>();
        settings.choices().forEach((key, folder) -> {
            if (key.startsWith(SETTING)) chosen.put(Path.of(key.substring(SETTING.length())), Path.of(folder));
        });
        return new ReviewFolders(Map.copyOf(chosen));
    }

    /** Returns the settings with these folders in place of the earlier ones. */
    public Settings savedIn(Settings settings) {
        Map<String, String> choices = new HashMap<>(settings.choices());
        choices.keySet().removeIf(key -> key.startsWith(SETTING));
        chosen.forEach((game, folder) -> choices.put(SETTING + game, folder.toString()));
        return new Settings(settings.lightTheme(), settings.recent(), settings.assetRoots(), choices);
    }

    /** Returns the same places, but with another folder, or with the usual one if it is null, for one game. */
    public ReviewFolders with(Path folder, @Nullable Path states) {
        Map<Path, Path> changed = new HashMap<>(chosen);
        Path game = gameAt(folder);
        changed.keySet().removeIf(other -> other.startsWith(game));
        if (states != null) changed.put(game, FileCache.realPath(states));
        return new ReviewFolders(Map.copyOf(changed));
    }

    /** A tester may open only a part of a game, such as its folder of characters. */
    private static Path gameAt(Path folder) {
        Path real = FileCache.realPath(folder);
        Path root = GameFolders.rootOf(real.resolve(USUAL_NAME));
        return Files.isDirectory(root.resolve("images")) || Files.isDirectory(root.resolve("shared/images"))
                ? root
                : real;
    }

    /** Returns the folder that the tester has chosen for the game of a file or a folder. */
    public Optional<Path> chosenFor(Path path) {
        return chosenGame(FileCache.realPath(path)).map(chosen::get);
    }

    private Optional<Path> chosenGame(Path path) {
        return chosen.keySet().stream().filter(path::startsWith).max(Comparator.comparingInt(Path::getNameCount));
    }

    /** Returns the folder that holds the states of the character files in {@code folder}. */
    Path statesOf(Path folder) {
        Path real = FileCache.realPath(folder);
        Path game = chosenGame(real).orElseGet(() -> usualGame(real));
        return chosen.getOrDefault(game, game.resolve(USUAL_NAME)).resolve(game.relativize(real));
    }

    /** States that exist stay in use when a project file or a folder of images is added to the game. */
    private static Path usualGame(Path folder) {
        Path root = GameFolders.rootOf(folder.resolve(USUAL_NAME));
        return Stream.iterate(folder, above -> above != null && above.startsWith(root), Path::getParent)
                .filter(above -> Files.isDirectory(above.resolve(USUAL_NAME)))
                .findFirst()
                .orElse(root);
    }

    /** Returns the state file of one of the characters of a file. */
    public ReviewRecordFile fileOf(OpenFile file, CharacterDef character) {
        List<CharacterDef> all = file.document().characters();
        if (all.size() == 1) {
            // A file that has lost its other characters still finds the state that was saved under the name.
            ReviewRecordFile named = fileOf(file.path(), "." + SafeFileNames.sanitise(character.name()));
            return Files.exists(named.path()) ? named : fileOf(file.path(), "");
        }
        SafeFileNames names = new SafeFileNames();
        String own = "";
        for (CharacterDef other : all) {
            String name = names.reserveUniquePath(SafeFileNames.sanitise(other.name()), "");
            if (other.id() == character.id()) own = name;
        }
        ReviewRecordFile named = fileOf(file.path(), "." + own);
        ReviewRecordFile plain = fileOf(file.path(), "");
        // A file that had only this character when it was reviewed keeps its state.
        return !Files.exists(named.path()) && own.equals(ownerOf(plain)) ? plain : named;
    }

    private static @Nullable String ownerOf(ReviewRecordFile states) {
        try {
            return Files.exists(states.path())
                    ? SafeFileNames.sanitise(states.owner().getValue())
                    : null;
        } catch (InputException e) {
            return null;
        }
    }

    ReviewRecordFile fileOf(Path file, String suffix) {
        Path real = FileCache.realPath(file);
        return new ReviewRecordFile(statesOf(requireNonNull(real.getParent()))
                .resolve(real.getFileName() + suffix + GameFolders.REVIEW_ENDING));
    }

    /** Returns the new path of each state file of a character file that is being moved. */
    public Map<Path, Path> movesFor(OpenFile file, Path to) {
        Map<Path, Path> moves = new LinkedHashMap<>();
        int nameLength =
                String.valueOf(FileCache.realPath(file.path()).getFileName()).length();
        for (CharacterDef character : file.document().characters()) {
            Path old = fileOf(file, character).path();
            String rest = String.valueOf(old.getFileName()).substring(nameLength);
            if (Files.isRegularFile(old)) moves.put(old, fileOf(to, "").path().resolveSibling(to.getFileName() + rest));
        }
        return moves;
    }

    /**
     * Brings the states of a game to another place, and returns how many it wrote. Where both places have a state, the later
     * decision stays. A tester's own folder keeps its files, because other builds may use them.
     */
    public int moveTo(ReviewFolders target, Path folder, Collection<Path> characterFiles, PlanWriter writer) {
        WritePlan plan = WritePlan.forEdit();
        plan.keepAsJob("Move the review states");
        Function<Path, Instant> timeOf =
                file -> requireNonNullElse(new ReviewRecordFile(file).read().at(), Instant.MIN);
        allUnder(gameAt(folder), characterFiles).forEach((file, characterFolder) -> {
            Path to = target.statesOf(characterFolder).resolve(file.getFileName());
            if (to.equals(file)) return;
            plan.recordFileState(to);
            if (!Files.exists(to) || timeOf.apply(file).isAfter(timeOf.apply(to))) plan.putCopy(to, file);
            if (chosenFor(characterFolder).isPresent()) return;
            plan.deleteMoved(file);
            Stream.iterate(
                            file.getParent(),
                            above -> above != null && above.toString().contains(USUAL_NAME),
                            Path::getParent)
                    .forEach(plan::removeFolderIfEmpty);
        });
        writer.write(plan);
        return plan.targets().size();
    }

    /** Returns every state file of the game at {@code folder}, with the folder that its character was in. */
    Map<Path, Path> allUnder(Path folder, Collection<Path> characterFiles) {
        Map<Path, Path> found = new TreeMap<>();
        Path real = FileCache.realPath(folder);
        Stream.concat(
                        Stream.of(real),
                        characterFiles.stream().map(GameFolders::rootOf).filter(root -> root.startsWith(real)))
                .distinct()
                .forEach(game -> {
                    Path states = statesOf(game);
                    if (!Files.isDirectory(states)) return;
                    FolderListing.filesUnder(
                                    states,
                                    false,
                                    file -> file.toString().endsWith(GameFolders.REVIEW_ENDING),
                                    problem -> {})
                            .forEach(file ->
                                    found.put(file, game.resolve(states.relativize(requireNonNull(file.getParent())))));
                });
        return found;
    }
}
