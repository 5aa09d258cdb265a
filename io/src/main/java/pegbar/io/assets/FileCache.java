package pegbar.io.assets;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.Limits;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;

/** What one job has read from the disk, so that it reads nothing twice. It never looks again. Any thread. */
public final class FileCache {
    private final Supplier<List<Path>> roots;
    private final Predicate<Path> allowed;
    private final Map<Path, FutureTask<Document>> documents = new ConcurrentHashMap<>();
    private final Map<Path, Map<String, List<String>>> folders = new ConcurrentHashMap<>();

    /** The folders as they are on the disk, without planned files. The caches of one job share this map. */
    private Map<Path, Map<String, List<String>>> diskListings = new ConcurrentHashMap<>();

    private final Map<Path, Boolean> areFolders = new ConcurrentHashMap<>();

    /** The files that a plan would write, by their real paths. They are found in place of those on the disk. */
    private final Map<Path, Supplier<byte[]>> planned = new HashMap<>();

    private final Map<Path, Path> plannedCopies = new HashMap<>();
    private final Map<Path, Set<String>> plannedEntries = new HashMap<>();
    private final Map<Path, ImageFile> plannedImages = new ConcurrentHashMap<>();

    /** {@code roots} gives the further folders to find sheets in, and is asked only if they are needed. */
    public FileCache(Supplier<List<Path>> roots) {
        this(roots, path -> true);
    }

    /** A cache for which only some files and folders exist. */
    public FileCache(Supplier<List<Path>> roots, Predicate<Path> allowed) {
        this.roots = roots;
        this.allowed = allowed;
    }

    /**
     * A cache that shows the disk as it would be after some files were written.
     *
     * @param copies for those of the files that will be copies, their originals, so that no image is held in memory
     */
    public static FileCache withPlannedFiles(
            Supplier<List<Path>> roots, Map<Path, Supplier<byte[]>> files, Map<Path, Path> copies) {
        FileCache cache = new FileCache(roots);
        copies.forEach((file, original) -> cache.plannedCopies.put(realPath(file), original));
        files.forEach((file, bytes) -> {
            Path at = realPath(file);
            cache.planned.put(at, bytes);
            for (; !Files.exists(at) && at.getParent() != null; at = at.getParent()) {
                cache.plannedEntries
                        .computeIfAbsent(at.getParent(), folder -> new HashSet<>())
                        .add(String.valueOf(at.getFileName()));
            }
        });
        return cache;
    }

    /**
     * Makes this new cache use the folder listings of another, and returns it. A job on many characters takes a new cache for
     * each, so that it does not keep their documents, and would otherwise list the same large folders every time.
     */
    public FileCache sharingListingsWith(FileCache other) {
        diskListings = other.diskListings;
        return this;
    }

    /** One name for a file however it is reached. A file that does not exist keeps its name in its real folder. */
    public static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            Path absolute = file.toAbsolutePath().normalize();
            Path folder = absolute.getParent();
            return folder == null ? absolute : realPath(folder).resolve(requireNonNull(absolute.getFileName()));
        }
    }

    /** Reads a file, or fails as it did the first time. */
    public Document document(Path file) {
        FutureTask<Document> task = documents.computeIfAbsent(
                file.toAbsolutePath().normalize(),
                key -> new FutureTask<>(() -> Document.read(
                        file, plannedBytes(file).orElseGet(() -> Limits.read(file, Limits.TEXT_BYTES)), allowed)));
        task.run();
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) throw error;
            throw (RuntimeException) requireNonNull(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("interrupted while reading " + file);
        }
    }

    /** A handle to an image, for which only its header is read. */
    ImageFile image(Path file) {
        Path original = plannedCopies.isEmpty() ? null : plannedCopies.get(realPath(file));
        if (original != null && file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            return ImageFile.of(original);
        }
        return plannedBytes(file)
                .map(bytes -> plannedImages.computeIfAbsent(file, key -> ImageFile.ofNewFile(file, bytes)))
                .orElseGet(() -> ImageFile.of(file));
    }

    boolean isFile(Path path) {
        return Files.isRegularFile(path) || (!planned.isEmpty() && planned.containsKey(realPath(path)));
    }

    private Optional<byte[]> plannedBytes(Path file) {
        return planned.isEmpty()
                ? Optional.empty()
                : Optional.ofNullable(planned.get(realPath(file))).map(Supplier::get);
    }

    private Set<String> plannedEntries(Path folder) {
        return planned.isEmpty() ? Set.of() : plannedEntries.getOrDefault(realPath(folder), Set.of());
    }

    boolean allows(Path path) {
        return allowed.test(path);
    }

    List<Path> roots() {
        return roots.get();
    }

    boolean isFolder(Path path) {
        return areFolders.computeIfAbsent(
                path,
                folder -> allowed.test(folder)
                        && (Files.isDirectory(folder) || !plannedEntries(folder).isEmpty()));
    }

    /** A folder's entry of a name, as it is really spelt: most games are made on Windows, where case does not matter. */
    Optional<Path> entry(Path folder, String name) {
        // The disk knows no way out of a folder that is only planned.
        if (name.equals("..") && !plannedEntries(folder).isEmpty() && !Files.exists(folder)) {
            return Optional.ofNullable(folder.getParent()).filter(allowed);
        }
        Map<String, List<String>> all = folders.computeIfAbsent(folder, this::list);
        if (all.isEmpty() || name.replace(".", "").isEmpty()) {
            return Optional.of(folder.resolve(name)).filter(allowed).filter(Files::exists);
        }
        List<String> spellings = all.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
        return (spellings.contains(name)
                        ? Optional.of(name)
                        : spellings.stream().sorted().findFirst())
                .map(folder::resolve)
                .filter(allowed);
    }

    /** A path with {@code /} from a folder, in whatever case its parts are spelt. */
    public Optional<Path> find(Path folder, String path) {
        Optional<Path> at = Optional.of(folder);
        try {
            for (String part : path.split("/", -1)) at = at.flatMap(parent -> entry(parent, part));
            return at;
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    /**
     * The path with each part as it is spelt on the disk. Most games are made on Windows, where {@code BF.png} and
     * {@code bf.png} are one file, so the other spelling is never meant as a second file.
     */
    public Path spelling(Path file) {
        Path name = file.getFileName();
        if (name == null || Files.exists(file, LinkOption.NOFOLLOW_LINKS)) return file;
        Path folder = file.getParent() == null ? file.resolveSibling("") : spelling(file.getParent());
        return folder.resolve(find(folder.toAbsolutePath(), name.toString())
                .map(Path::getFileName)
                .orElse(name));
    }

    /** The entries of a folder, in no order. */
    Stream<Path> entries(Path folder) {
        return folders.computeIfAbsent(folder, this::list).values().stream()
                .flatMap(List::stream)
                .map(folder::resolve)
                .filter(allowed);
    }

    private Map<String, List<String>> list(Path folder) {
        return plannedEntries(folder).isEmpty()
                ? diskListings.computeIfAbsent(folder, this::readListing)
                : readListing(folder);
    }

    private Map<String, List<String>> readListing(Path folder) {
        List<String> names = new ArrayList<>(plannedEntries(folder));
        try (Stream<Path> entries = Files.list(folder)) {
            entries.forEach(entry -> names.add(String.valueOf(entry.getFileName())));
        } catch (IOException | UncheckedIOException e) {
            // A folder that cannot be listed has only its planned entries.
            return byLowerCase(names);
        }
        return byLowerCase(names);
    }

    private static Map<String, List<String>> byLowerCase(List<String> names) {
        return names.stream().collect(Collectors.groupingBy(name -> name.toLowerCase(Locale.ROOT)));
    }
}
