package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.format.Document;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.paths.SlashPaths;
import pegbar.io.write.PlanWriter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;

/**
 * The place where notes are kept. In a tester's own folder, each folder of characters has a subfolder that is named
 * after its whole path, so that two games never share notes.
 *
 * @param folder the tester's folder, or null if notes are kept beside their characters
 */
public record NotesFolder(@Nullable Path folder, PlanWriter writer) {

    /** The number of notes files that were moved, and the reasons why others were not. */
    public record MoveResult(int files, List<Problem> problems) {}

    /** Reads the setting, which is empty for notes beside their characters. */
    public static NotesFolder of(String setting, PlanWriter writer) {
        return new NotesFolder(setting.isEmpty() ? null : Path.of(setting), writer);
    }

    /** Returns the file that a character's new notes go into. */
    public NotesFile fileOf(Path character) {
        return fileOf(parentOf(character), nameOf(character));
    }

    /** Returns the path of a character's notes, if they are kept beside it. */
    public static Path besideCharacter(Path character) {
        return character.resolveSibling(nameOf(character));
    }

    private NotesFile fileOf(Path characterFolder, String name) {
        if (folder == null) return new NotesFile(characterFolder.resolve(name), null, writer);
        Path real = FileCache.realPath(characterFolder);
        int parts = real.getNameCount();
        String label = parts == 0 ? "" : SlashPaths.of(real.subpath(Math.max(0, parts - 3), parts));
        String hash =
                UUID.nameUUIDFromBytes(SlashPaths.of(real).getBytes(UTF_8)).toString();
        String subfolder = SafeFileNames.sanitise(label.replace('/', '-')) + "-" + hash.substring(24);
        return new NotesFile(folder.resolve(subfolder).resolve(name), real, writer);
    }

    /**
     * Returns the shared file, if it exists. The first release kept there the notes of every game's character with this
     * name.
     */
    Optional<NotesFile> sharedFileOf(Path character) {
        String parent =
                SafeFileNames.sanitise(String.valueOf(parentOf(character).getFileName()));
        Path beside = FileCache.realPath(
                new NotesFolder(null, writer).fileOf(character).path());
        return Optional.ofNullable(folder)
                .map(own -> own.resolve(parent).resolve(nameOf(character)))
                .filter(file -> Files.exists(file) && !FileCache.realPath(file).equals(beside))
                .map(file -> new NotesFile(file, null, writer));
    }

    /** Returns the notes files of characters with the same name in other folders, such as an earlier build. */
    List<NotesFile> sameNameFilesOf(Path character) {
        return files().stream()
                .filter(file -> String.valueOf(file.getFileName()).equals(nameOf(character)))
                .filter(file -> !file.equals(fileOf(character).path()))
                .map(file -> new NotesFile(file, null, writer))
                .toList();
    }

    /**
     * Moves notes to another place: those in this folder, and those beside the characters under {@code games}. A file that
     * cannot be moved stays as it is, and is named in the result.
     */
    public MoveResult moveTo(NotesFolder target, Collection<Path> games) {
        List<Problem> problems = new ArrayList<>();
        List<Path> beside = games.stream()
                .filter(game -> target.folder != null && Files.isDirectory(game))
                .flatMap(game -> FolderListing.filesUnder(game, false, NotesFolder::isNotes, problems::add).stream())
                .filter(NotesFolder::liesBesideItsCharacter)
                .toList();
        int moved = 0;
        for (Path file :
                Stream.concat(beside.stream(), files().stream()).distinct().toList()) {
            try {
                if (Files.exists(file) && move(file, beside.contains(file), target)) moved++;
            } catch (InputException e) {
                problems.add(e.problem());
            }
        }
        return new MoveResult(moved, problems);
    }

    private boolean move(Path path, boolean beside, NotesFolder target) {
        NotesFile file = new NotesFile(path, null, writer);
        String name = String.valueOf(path.getFileName());
        Optional<Path> owner =
                beside ? Optional.of(parentOf(path)) : file.recordedFolder().filter(Files::isDirectory);
        if (owner.isPresent()) {
            file.moveTo(target.fileOf(owner.orElseThrow(), name), id -> true);
        } else if (liesBesideItsCharacter(path)) {
            return false;
        } else if (target.folder != null) {
            // The file's game is unknown here. It may belong to another tester, who still looks for it in this folder,
            // so it is copied.
            Path copy = target.folder.resolve(requireNonNull(folder).relativize(path));
            if (FileCache.realPath(copy).equals(FileCache.realPath(path))) return false;
            file.copyTo(new NotesFile(copy, file.recordedFolder().orElse(null), writer), id -> true);
        } else {
            throw new InputException(
                    Problem.warning(
                            ProblemCode.NOTES_NOT_MOVED,
                            FilePosition.of(path.toString()),
                            "these notes were not moved, because their game is not known; to see them, choose their folder again"));
        }
        return true;
    }

    /** Returns the notes files in the subfolders of this folder. */
    private List<Path> files() {
        if (folder == null || !Files.isDirectory(folder)) return List.of();
        return FolderListing.of(folder).stream()
                .filter(entry -> entry.isFolder() && Files.isReadable(entry.path()))
                .flatMap(entry -> FolderListing.of(entry.path()).stream())
                .map(FolderListing.Entry::path)
                .filter(NotesFolder::isNotes)
                .toList();
    }

    private static boolean liesBesideItsCharacter(Path notes) {
        String name = String.valueOf(notes.getFileName());
        String stem = name.substring(0, name.length() - NotesFile.ENDING.length());
        return Stream.ofNullable(parentOf(notes).toFile().list())
                .flatMap(Stream::of)
                .anyMatch(other -> other.startsWith(stem + ".") && !other.endsWith(NotesFile.ENDING));
    }

    private static boolean isNotes(Path file) {
        return file.toString().endsWith(NotesFile.ENDING);
    }

    private static String nameOf(Path character) {
        return Document.baseNameOf(character).replaceFirst("\\.character$", "") + NotesFile.ENDING;
    }

    private static Path parentOf(Path file) {
        return requireNonNull(file.toAbsolutePath().getParent());
    }
}
