package pegbar.io.store;

import java.io.IOException;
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
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.io.Limits;

/** What files held before Pegbar replaced them. The files of one save are kept together, and the oldest saves go first. */
public record Versions(Home home) {
    private static final int MOST = 500;
    private static final long MOST_BYTES = 1L << 30;
    private static final String LIST = "files.json";

    /** The moment before one save, with each file that it replaced. */
    public record Version(Instant time, Path folder, List<Path> files) {}

    /** It never stands in the way of the save. */
    void keep(List<Path> targets) {
        List<Path> files = targets.stream().filter(Files::isRegularFile).toList();
        if (files.isEmpty()) return;
        long bytes = files.stream().mapToLong(file -> file.toFile().length()).sum();
        Instant now = Instant.now();
        Path folder = home.versions()
                .resolve(String.format(Locale.ROOT, "%012d%09d-%d", now.getEpochSecond(), now.getNano(), bytes));
        try {
            Files.createDirectories(folder);
            for (int i = 0; i < files.size(); i++) Files.copy(files.get(i), folder.resolve(Integer.toString(i)));
            Files.writeString(folder.resolve(LIST), JsonText.of(json -> {
                json.writeNumberField("format_version", 1);
                JsonText.strings(
                        json, "files", files.stream().map(Path::toString).toList());
            }));
        } catch (IOException e) {
            Scratch.remove(folder);
        }
        List<Path> all = folders();
        long total = 0;
        for (int i = 0; i < all.size(); i++) {
            total += Long.parseLong(String.valueOf(all.get(i).getFileName()).substring(22));
            if (i > 0 && (i >= MOST || total > MOST_BYTES)) Scratch.remove(all.get(i));
        }
    }

    private List<Path> folders() {
        return Scratch.entries(home.versions()).stream()
                .filter(folder -> String.valueOf(folder.getFileName()).matches("\\d{21}-\\d{1,15}"))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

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
                    found.add(new Version(
                            Instant.ofEpochSecond(Long.parseLong(
                                    String.valueOf(folder.getFileName()).substring(0, 12))),
                            folder,
                            own));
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
}
