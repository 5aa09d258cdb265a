package pegbar.io.format;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.paths.SlashPaths;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameNames;

/** The files round one that is being read, as far as the reader may see them. It remembers those that were used. */
public final class CompanionFiles {
    private final Path file;
    private final Path folder;
    private final Predicate<Path> allowed;
    private final Map<Path, FileTime> filesRead = new LinkedHashMap<>();

    CompanionFiles(Path file, Predicate<Path> allowed) {
        this.folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        this.file = file;
        this.allowed = allowed;
    }

    /** All the files around one, for a format that reads a file outside a {@link Document}. */
    public static CompanionFiles around(Path file) {
        return new CompanionFiles(file, other -> true);
    }

    /** The same files, for a later reading that does not make them parts of the file. */
    public CompanionFiles fresh() {
        return new CompanionFiles(file, allowed);
    }

    /** The file that is being read. */
    public Path file() {
        return file;
    }

    /** The files in a subfolder, or with no name in the folder itself, by their paths from it. */
    public List<String> names(String subfolder, int depth) {
        Path start = folder.resolve(subfolder).normalize();
        if (!Files.isDirectory(start) || !allowed.test(start)) return List.of();
        try (Stream<Path> all = Files.walk(start.resolve("."), depth)) {
            return all.map(Path::normalize)
                    .filter(file -> allowed.test(file) && Files.isRegularFile(file))
                    .map(file -> SlashPaths.of(start.relativize(file)))
                    .sorted(FrameNames::compareNaturally)
                    .toList();
        } catch (IOException e) {
            throw InputException.ofReadFailure(start, e);
        } catch (UncheckedIOException e) {
            throw InputException.ofReadFailure(start, requireNonNull(e.getCause()));
        }
    }

    /** Whether there is a file at a path from the folder. */
    public boolean has(String name) {
        return allowedPath(name).filter(Files::isRegularFile).isPresent();
    }

    public boolean hasFolder(String name) {
        return allowedPath(name).filter(Files::isDirectory).isPresent();
    }

    private Optional<Path> allowedPath(String name) {
        try {
            return Optional.of(folder.resolve(name).normalize()).filter(allowed);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /** The same path without needless steps, such as one that leaves the folder and enters it again. */
    public String shortestPath(String name) {
        return allowedPath(name)
                .filter(path -> Objects.equals(path.getRoot(), folder.getRoot()))
                .map(this::nameOf)
                .orElse(name);
    }

    private String nameOf(Path file) {
        return SlashPaths.of(folder.relativize(file));
    }

    /**
     * Searches a folder and those below it, and returns the wanted files by their paths from this file's folder, nearest
     * first. It leaves out hidden folders, installed packages and what cannot be read.
     *
     * @param mostEntries how many files and folders to look at
     */
    public List<String> search(String top, int mostEntries, Predicate<String> wantedFileName) {
        List<String> found = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(allowedPath(top).stream().toList());
        int seen = 0;
        while (!folders.isEmpty() && seen < mostEntries) {
            for (Path entry : entries(folders.remove())) {
                seen++;
                String name = String.valueOf(entry.getFileName());
                if (name.startsWith(".") || name.equals("node_modules") || !allowed.test(entry)) continue;
                if (wantedFileName.test(name) && Files.isRegularFile(entry)) {
                    found.add(nameOf(entry));
                } else if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    folders.add(entry);
                }
            }
        }
        found.sort(Comparator.comparingLong(
                name -> name.chars().filter(letter -> letter == '/').count()));
        return found;
    }

    private static List<Path> entries(Path folder) {
        try (Stream<Path> all = Files.list(folder)) {
            return all.sorted().toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** The names of the frames of an atlas. A file that is missing, damaged or of another kind has none. */
    public List<String> frameNames(String name) {
        try {
            if (!has(name)) return List.of();
            // The file is read alone, so that two files cannot make each other be read.
            Document atlas = Document.read(path(name), bytes(name), other -> false);
            return atlas.atlas().frames().stream().map(Frame::name).toList();
        } catch (InputException e) {
            return List.of();
        }
    }

    /** The whole path of a file that has been found. */
    public Path path(String name) {
        return folder.resolve(name).normalize();
    }

    /** Reads a file that {@link #names} has listed, without making it a part of the file that is being read. */
    public byte[] bytes(String name) {
        return Limits.read(folder.resolve(name).normalize(), Limits.TEXT_BYTES);
    }

    /** Parses a JSON file that {@link #names} has listed, and remembers that it was used. */
    public TreeNode json(String name) {
        return TreeSyntax.JSON.parse(text(name)).root();
    }

    /** Reads a text file that is known to be there, and remembers that it was used. */
    public SourceText text(String name) {
        Path file = folder.resolve(name).normalize();
        try {
            filesRead.put(file, Files.getLastModifiedTime(file));
        } catch (IOException e) {
            throw InputException.ofReadFailure(file, e);
        }
        return SourceText.decode(file.toString(), Limits.read(file, Limits.TEXT_BYTES));
    }

    public Map<Path, FileTime> filesRead() {
        return Collections.unmodifiableMap(filesRead);
    }

    public String folderName() {
        return String.valueOf(folder.getFileName());
    }
}
