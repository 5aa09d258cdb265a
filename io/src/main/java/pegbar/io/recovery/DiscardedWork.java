package pegbar.io.recovery;

import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.document.EditedFile;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.UserFolders;

/**
 * Keeps work that the user has thrown away, for a week. Each copy is a {@link RecoveryFile}, whose name says when and why
 * it was made. A copy never changes, so running copies of Pegbar can share the folder without a lock.
 */
public final class DiscardedWork {
    private static final Duration KEPT_FOR = Duration.ofDays(7);
    private static final Pattern NAME = Pattern.compile("(\\d{1,15})-([a-z_]+)-\\p{XDigit}+\\.zip");

    /** How work came to be thrown away. The names are part of the copies' file names. */
    public enum Reason {
        CLOSED("closed without saving"),
        REVERTED("reverted"),
        TOOK_THEIRS("replaced by another program's changes"),
        AFTER_CRASH("discarded after a crash");

        private final String words;

        Reason(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }
    }

    /**
     * One copy, which {@link RecoveryFile#read} opens.
     *
     * @param paths the files whose changes it holds; empty if the copy is damaged
     */
    public record Copy(Path file, Instant time, Reason reason, List<Path> paths) {}

    /** Work of which no copy could be kept, by its files' names, and the cause. */
    public record NotKept(List<String> names, String why) {}

    private final Path folder;
    private final Clock clock;

    public DiscardedWork(UserFolders home, Clock clock) {
        folder = home.data().resolve("discarded");
        this.clock = clock;
    }

    /** Keeps a copy, and gives whatever is not in it. A tab that cannot be written does not keep the others out. */
    public List<NotKept> keep(UnsavedWork work, Reason reason) {
        List<NotKept> failures = new ArrayList<>();
        List<UnsavedWork.Tab> tabs = new ArrayList<>();
        for (UnsavedWork.Tab tab : work.tabs()) {
            failures.addAll(attempt(UnsavedWork.of(tab).names(), () -> {
                tab.files().forEach(EditedFile::bytes);
                tabs.add(tab);
            }));
        }
        UnsavedWork rest = new UnsavedWork(tabs);
        if (!rest.names().isEmpty()) {
            failures.addAll(attempt(rest.names(), () -> RecoveryFile.write(newFile(reason), rest)));
        }
        return failures;
    }

    /** Keeps the recovery file that a crash left, byte for byte, since parts of it may not be readable at present. */
    public List<NotKept> keepRecoveryFile(Path file, List<String> names) {
        return attempt(
                names,
                () -> AtomicWriter.PLAIN.writeStreamed(Map.of(newFile(Reason.AFTER_CRASH), out -> {
                    try (InputStream in = Files.newInputStream(file)) {
                        in.transferTo(out);
                    }
                })));
    }

    private static List<NotKept> attempt(List<String> names, Runnable work) {
        try {
            work.run();
            return List.of();
        } catch (InputException e) {
            return List.of(new NotKept(names, e.problem().message()));
        } catch (OutOfMemoryError e) {
            return List.of(new NotKept(names, "there is not enough memory"));
        }
    }

    private Path newFile(Reason reason) {
        return folder.resolve(clock.millis() + "-" + reason.name().toLowerCase(Locale.ROOT) + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".zip");
    }

    /** Deletes the copies that are more than a week old, and gives the others, newest first. */
    public List<Copy> list() {
        List<Copy> copies = new ArrayList<>();
        File[] files = folder.toFile().listFiles();
        for (File file : files == null ? new File[0] : files) {
            Matcher name = NAME.matcher(file.getName());
            if (!name.matches()) continue;
            Instant time = Instant.ofEpochMilli(Long.parseLong(name.group(1)));
            if (time.plus(KEPT_FOR).isBefore(clock.instant())) {
                file.delete();
                continue;
            }
            Reason reason = Stream.of(Reason.values())
                    .filter(known -> known.name().equalsIgnoreCase(name.group(2)))
                    .findFirst()
                    .orElse(Reason.CLOSED);
            copies.add(new Copy(file.toPath(), time, reason, RecoveryFile.paths(file.toPath())));
        }
        copies.sort(Comparator.comparing(Copy::time).reversed());
        return copies;
    }
}
