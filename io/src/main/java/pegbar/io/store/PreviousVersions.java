package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.json.JsonText;
import pegbar.io.json.PegbarJsonFile;
import pegbar.model.check.ProblemCode;

/** Keeps copies of files as they were before Pegbar replaced them. The files of one save are kept together. */
public final class PreviousVersions {
    private static final int MAX_VERSIONS = 500;
    private static final long MAX_BYTES = 1L << 30;
    private static final int NEWEST_KEPT = 20;
    private static final long SERIES_SECONDS = 300;
    private static final String LIST = "files.json";

    private final UserFolders home;
    private final Path store;

    /** The state before one save: its time, the folder that holds the copies, and the files that the save replaced. */
    public record Version(Instant time, Path folder, List<Path> files) {}

    /** Creates the store for previous versions of a game's files. */
    public PreviousVersions(UserFolders home) {
        this(home, home.versions());
    }

    private PreviousVersions(UserFolders home, Path store) {
        this.home = home;
        this.store = store;
    }

    /**
     * Returns the store for previous versions of pictures and reports. It has its own limit, so that renders never push
     * out a game's files.
     */
    public static PreviousVersions ofRenders(UserFolders home) {
        return new PreviousVersions(home, home.renderVersions());
    }

    /**
     * Returns the saves and renders that replaced any of the given files, newest first. The files must be given by
     * their real paths.
     */
    public List<Version> of(Set<Path> files) {
        return matching(own -> !Collections.disjoint(own, files));
    }

    /** Returns every save and render that is kept, newest first. */
    public List<Version> all() {
        return matching(own -> true);
    }

    private List<Version> matching(Predicate<List<Path>> wanted) {
        List<Version> found = new ArrayList<>();
        for (Path folder : folders(home.versions(), home.renderVersions())) {
            try {
                List<Path> own = PegbarJsonFile.read(folder.resolve(LIST))
                        .root()
                        .path("files")
                        .valueStream()
                        .map(file -> Path.of(file.asText()))
                        .toList();
                if (wanted.test(own)) {
                    found.add(new Version(Instant.ofEpochSecond(seconds(folder)), folder, own));
                }
            } catch (InputException | InvalidPathException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a version was never finished", e);
            }
        }
        return found;
    }

    /**
     * Returns the saves that must be restored together with the oldest of {@code saves}, which are given newest first.
     * They are that save, and each later save that replaced one of the same files or one of {@code alsoOf}.
     */
    public static List<Version> savesToRestoreWith(List<Version> saves, List<Path> alsoOf) {
        Set<Path> files = new HashSet<>(alsoOf);
        List<Version> chosen = new ArrayList<>();
        for (int i = saves.size() - 1; i >= 0; i--) {
            if (!chosen.isEmpty() && Collections.disjoint(files, saves.get(i).files)) continue;
            files.addAll(saves.get(i).files);
            chosen.add(0, saves.get(i));
        }
        return chosen;
    }

    /** Returns the contents of each file before the earliest of these saves, which are given newest first. */
    public static Map<Path, byte[]> oldestContents(List<Version> saves) {
        Map<Path, Path> old = new LinkedHashMap<>();
        saves.forEach(save -> IntStream.range(0, save.files.size())
                .forEach(i -> old.put(save.files.get(i), save.folder.resolve(Integer.toString(i)))));
        Map<Path, byte[]> contents = new LinkedHashMap<>();
        old.forEach((file, copy) -> contents.put(file, Limits.read(copy, Limits.IMAGE_BYTES)));
        return contents;
    }

    static InputException notKept(Path file, UserFolders home, IOException cause) {
        return new InputException(
                ProblemCode.UNWRITABLE,
                file,
                "it was not replaced, because its previous version could not be kept in " + home.data() + " ("
                        + InputException.reason(cause)
                        + "); make room there, check that folder's permissions, or save under a new name");
    }

    /**
     * Copies the targets that exist into a new version. The list of files is written last, so only a complete version
     * has one.
     *
     * @throws InputException if the files could not be copied, in which case they must not be replaced
     */
    void saveVersion(List<Path> targets, Instant now) {
        List<Path> files = targets.stream().filter(Files::isRegularFile).toList();
        if (files.isEmpty()) return;
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Path folder = store.resolve(String.format(
                Locale.ROOT,
                "%012d%09d-%d-%08x",
                now.getEpochSecond(),
                now.getNano(),
                bytes,
                Set.copyOf(files).hashCode()));
        try {
            AtomicWriter.FileOperations disk = new AtomicWriter.FileOperations() {};
            Files.createDirectories(folder);
            for (int i = 0; i < files.size(); i++) {
                Path file = files.get(i);
                disk.write(folder.resolve(Integer.toString(i)), out -> Files.copy(file, out));
            }
            disk.write(
                    folder.resolve(LIST),
                    FileContent.of(JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                JsonText.strings(
                                        json,
                                        "files",
                                        files.stream().map(Path::toString).toList());
                            })
                            .getBytes(UTF_8)));
        } catch (IOException e) {
            OwnFolders.remove(folder);
            throw notKept(files.get(0), home, e);
        }
        List<Path> all = new ArrayList<>(folders(store));
        while (all.size() > MAX_VERSIONS
                || (all.size() > 1
                        && all.stream()
                                        .mapToLong(one -> Long.parseLong(namePart(one, 1)))
                                        .sum()
                                > MAX_BYTES)) {
            OwnFolders.remove(all.remove(indexToDelete(all)));
        }
    }

    /**
     * Returns the index of the version to delete. When the same files were saved several times within minutes, a save
     * in the middle of that series is deleted, so that its first and latest saves stay. Otherwise the oldest version is
     * deleted.
     */
    private static int indexToDelete(List<Path> newestFirst) {
        IntToLongFunction gap = i -> seconds(newestFirst.get(i)) - seconds(newestFirst.get(i + 1));
        return IntStream.range(NEWEST_KEPT, newestFirst.size() - 1)
                .filter(i -> namePart(newestFirst.get(i), 2).equals(namePart(newestFirst.get(i + 1), 2))
                        && gap.applyAsLong(i) < SERIES_SECONDS)
                .boxed()
                .min(Comparator.comparingLong(gap::applyAsLong))
                .orElse(newestFirst.size() - 1);
    }

    /**
     * Returns one part of a version folder's name. The parts are the time, the size, and a hash of the files' paths.
     */
    private static String namePart(Path folder, int index) {
        return String.valueOf(folder.getFileName()).split("-", -1)[index];
    }

    private static long seconds(Path folder) {
        return Long.parseLong(namePart(folder, 0).substring(0, 12));
    }

    private static List<Path> folders(Path... stores) {
        return Stream.of(stores)
                .flatMap(store -> OwnFolders.entries(store).stream())
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d{21}-\\d{1,15}-\\w+"))
                .sorted(Comparator.comparing(Path::getFileName).reversed())
                .toList();
    }
}
