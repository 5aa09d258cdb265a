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

/** What files held before Pegbar replaced them. The files of one save are kept together. */
public final class PreviousVersions {
    private static final int MOST = 500;
    private static final long MOST_BYTES = 1L << 30;
    private static final int LATEST = 20;
    private static final long RUN_SECONDS = 300;
    private static final String LIST = "files.json";

    private final UserFolders home;
    private final Path store;

    /** The moment before one save, with each file that it replaced. */
    public record Version(Instant time, Path folder, List<Path> files) {}

    /** The versions of a game's files. */
    public PreviousVersions(UserFolders home) {
        this(home, home.versions());
    }

    private PreviousVersions(UserFolders home, Path store) {
        this.home = home;
        this.store = store;
    }

    /** The versions of pictures and reports. They have a limit of their own, so they never push out a game's files. */
    public static PreviousVersions ofRenders(UserFolders home) {
        return new PreviousVersions(home, home.renderVersions());
    }

    /** The saves and renders that replaced any of some files, by their real paths, newest first. */
    public List<Version> of(Set<Path> files) {
        return matching(own -> !Collections.disjoint(own, files));
    }

    /** Every save and render that is kept, newest first. */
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
     * The saves to take back together with the last of a list, which is given newest first: that save, and each later one
     * that replaced one of the same files or one of {@code alsoOf}.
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

    /** What each file held before the earliest of these saves, which are given newest first. */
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
     * Copies the files that exist. The list is written last, so only a whole version has one.
     *
     * @throws InputException if they could not be kept, in which case they must not be replaced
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
        while (all.size() > MOST
                || (all.size() > 1
                        && all.stream()
                                        .mapToLong(one -> Long.parseLong(part(one, 1)))
                                        .sum()
                                > MOST_BYTES)) {
            OwnFolders.remove(all.remove(leastMissed(all)));
        }
    }

    /** Of a run of saves of the same files within minutes, the first and the latest are kept; otherwise the oldest goes. */
    private static int leastMissed(List<Path> newestFirst) {
        IntToLongFunction gap = i -> seconds(newestFirst.get(i)) - seconds(newestFirst.get(i + 1));
        return IntStream.range(LATEST, newestFirst.size() - 1)
                .filter(i -> part(newestFirst.get(i), 2).equals(part(newestFirst.get(i + 1), 2))
                        && gap.applyAsLong(i) < RUN_SECONDS)
                .boxed()
                .min(Comparator.comparingLong(gap::applyAsLong))
                .orElse(newestFirst.size() - 1);
    }

    /** A folder's name is its time, its size, and a hash of its files' paths. */
    private static String part(Path folder, int index) {
        return String.valueOf(folder.getFileName()).split("-", -1)[index];
    }

    private static long seconds(Path folder) {
        return Long.parseLong(part(folder, 0).substring(0, 12));
    }

    private static List<Path> folders(Path... stores) {
        return Stream.of(stores)
                .flatMap(store -> OwnFolders.entries(store).stream())
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d{21}-\\d{1,15}-\\w+"))
                .sorted(Comparator.comparing(Path::getFileName).reversed())
                .toList();
    }
}
