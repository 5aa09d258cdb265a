package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the folder of the game that a file belongs to. */
public final class GameFolders {
    /** The file at a game's root that lists accepted findings. It names the game's files, but it does not use them. */
    public static final String ACCEPTED_FINDINGS = "pegbar.accepted.json";

    /** The name of the file that holds a game's remembered exports. */
    public static final String EXPORTS = "pegbar.exports.json";

    /** The ending of the files that hold review states. */
    public static final String REVIEW_ENDING = ".review.json";

    /** Files that mark the top of a project or a mod. */
    private static final List<String> MARKERS = List.of(
            ".git",
            "Cargo.toml",
            "package.json",
            "Project.xml",
            "project.json",
            "_polymod_meta.json",
            "ProjectSettings");

    private GameFolders() {}

    /** The game's top folder, if the layout or a project file shows where that is. */
    public static Optional<Path> gameOf(Path file) {
        List<Path> above = foldersAbove(file);
        Optional<Path> godot = godotProjectOf(file);
        if (godot.isPresent()) return godot;
        return above.stream()
                .filter(folder -> AssetFolders.isNamed(folder, "images"))
                .findFirst()
                .map(Path::getParent)
                .or(() -> modAboveCharacters(above))
                .map(GameFolders::aboveLibraries)
                .or(() -> above.stream()
                        .filter(folder -> MARKERS.stream().anyMatch(name -> Files.exists(folder.resolve(name))))
                        .findFirst())
                .or(() -> above.stream()
                        .filter(folder -> AssetFolders.isNamed(folder, "assets"))
                        .findFirst())
                .filter(folder -> !holdsUnrelatedFiles(folder));
    }

    /**
     * The folder for Pegbar's files about the whole game that a file belongs to. It is the nearest folder that has the game's
     * images or a project file, so each mod of a game has its own.
     */
    public static Path rootOf(Path file) {
        Optional<Path> godot = godotProjectOf(file);
        if (godot.isPresent()) return godot.get();
        return foldersAbove(file).stream()
                .filter(folder -> Stream.concat(MARKERS.stream(), Stream.of("images", "shared/images"))
                        .anyMatch(name -> Files.exists(folder.resolve(name))))
                .findFirst()
                .map(GameFolders::aboveLibraries)
                .orElseGet(() -> FolderListing.folderToShowFor(file));
    }

    /** Every path in a Godot project starts at its project file, so the names of the folders below it mean nothing. */
    public static Optional<Path> godotProjectOf(Path file) {
        return foldersAbove(file).stream()
                .filter(folder -> Files.exists(folder.resolve("project.godot")))
                .findFirst();
    }

    /** The folders above a file, nearest first. They end before the user's home and the temporary folder. */
    static List<Path> foldersAbove(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .takeWhile(folder -> !holdsUnrelatedFiles(folder))
                .toList();
    }

    /** Characters in the mods of a Funkin' game also use the sheets of its libraries, such as {@code assets/shared}. */
    private static Path aboveLibraries(Path owner) {
        Path at = owner;
        while (at.getParent() != null
                && !holdsUnrelatedFiles(at.getParent())
                && (isLibrary(at) || AssetFolders.isNamed(at.getParent(), "assets"))) {
            at = requireNonNull(at.getParent());
        }
        return at;
    }

    private static boolean isLibrary(Path folder) {
        return Stream.of("assets", "shared", "preload").anyMatch(name -> AssetFolders.isNamed(folder, name));
    }

    private static boolean holdsUnrelatedFiles(Path folder) {
        return folder.getParent() == null
                || Stream.of("user.home", "java.io.tmpdir")
                        .map(property -> Path.of(System.getProperty(property)))
                        .anyMatch(own -> own.startsWith(folder)
                                || FileCache.realPath(own).startsWith(folder));
    }

    /** A mod keeps its characters in {@code characters} or {@code data}, beside its {@code images}. */
    private static Optional<Path> modAboveCharacters(List<Path> above) {
        return above.stream()
                .filter(folder -> AssetFolders.isNamed(folder, "characters") || AssetFolders.isNamed(folder, "data"))
                .map(Path::getParent)
                .filter(mod -> Files.isDirectory(mod.resolve("images")))
                .findFirst();
    }

    /** Whether a file holds a tester's notes or a review state. Pegbar shows those with their character, and never opens them. */
    public static boolean isReviewFile(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".notes.json") || name.endsWith(REVIEW_ENDING);
    }
}
