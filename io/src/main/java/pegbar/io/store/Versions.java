package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;

/** What files held before Pegbar replaced them. The files of one save are kept together. */
public record Versions(Home home) {
    private static final int MOST = 500;
    private static final long MOST_BYTES = 1L << 30;
    private static final int LATEST = 20;
    private static final long RUN_SECONDS = 300;
    private static final String LIST = "files.json";

    /** The moment before one save, with each file that it replaced. */
    public record Version(Instant time, Path folder, List<Path> files) {}

    /** The saves that replaced any of some files, by their real paths, newest first. */
    public List<Version> of(Set<Path> files) {
        List<Version> found = new ArrayList<>();
        for (Path folder : folders()) {
            try {
                List<Path> own = OwnJson.read(folder.resolve(LIST))
                        .root()
                        .path("files")
                        .valueStream()
                        .map(file -> Path.of(file.asText()))
                        .toList();
                if (!Collections.disjoint(own, files)) {
                    found.add(new Version(Instant.ofEpochSecond(seconds(folder)), folder, own));
                }
            } catch (InputException | InvalidPathException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a version was never finished", e);
            }
        }
        return found;
    }

    /** Takes back these saves, given newest first, so that their files agree again. That is a save too, and can be taken back. */
    public static void restore(List<Version> saves) {
        Map<Path, Payload> old = new LinkedHashMap<>();
        saves.forEach(save -> IntStream.range(0, save.files.size())
                .forEach(i -> old.put(
                        save.files.get(i),
                        Payload.of(Limits.read(save.folder.resolve(Integer.toString(i)), Limits.IMAGE_BYTES)))));
        AtomicWriter.STANDARD.stream(old);
    }

    /** It never stands in the way of the save. The list is written last, so only a whole version has one. */
    void keep(List<Path> targets, Instant now) {
        List<Path> files = targets.stream().filter(Files::isRegularFile).toList();
        if (files.isEmpty()) return;
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Path folder = home.versions()
                .resolve(String.format(
                        Locale.ROOT,
                        "%012d%09d-%d-%08x",
                        now.getEpochSecond(),
                        now.getNano(),
                        bytes,
                        Set.copyOf(files).hashCode()));
        try {
            for (int i = 0; i < files.size(); i++) {
                Path file = files.get(i);
                AtomicWriter.PLAIN.stream(Map.of(folder.resolve(Integer.toString(i)), out -> Files.copy(file, out)));
            }
            AtomicWriter.PLAIN.write(
                    folder.resolve(LIST),
                    JsonText.of(json -> {
                                json.writeNumberField("format_version", 1);
                                JsonText.strings(
                                        json,
                                        "files",
                                        files.stream().map(Path::toString).toList());
                            })
                            .getBytes(UTF_8));
        } catch (InputException e) {
            Folders.remove(folder);
        }
        List<Path> all = new ArrayList<>(folders());
        while (all.size() > MOST
                || (all.size() > 1
                        && all.stream()
                                        .mapToLong(one -> Long.parseLong(part(one, 1)))
                                        .sum()
                                > MOST_BYTES)) {
            Folders.remove(all.remove(leastMissed(all)));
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

    private List<Path> folders() {
        return Folders.entries(home.versions()).stream()
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d{21}-\\d{1,15}-\\w+"))
                .sorted(Comparator.reverseOrder())
                .toList();
    }
}
