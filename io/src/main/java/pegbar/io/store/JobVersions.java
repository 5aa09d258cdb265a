package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import pegbar.io.json.JsonText;
import pegbar.io.json.PegbarJsonFile;

/**
 * Keeps what the files were before a job on many characters, so that the whole job is one entry among the previous
 * versions. Jobs have a store and a limit of their own. So a save never pushes out a job, and a job never pushes out a save.
 *
 * <p>A job's folder holds its title, and one version folder for each write. A job that was interrupted is therefore
 * complete as far as it got.
 */
public final class JobVersions implements AutoCloseable {
    /** The most bytes that the kept jobs take together. */
    public static final long MAX_BYTES = 4L << 30;

    private static final int MAX_JOBS = 100;
    private static final String TITLE = "job.json";

    private final UserFolders home;
    private final Path store;
    private final Path folder;
    private final String title;

    /**
     * Whether the store can keep the files that a job replaces.
     *
     * @param availableBytes the store's limit, or the free space on its disk if that is less
     * @param jobsPushedOut how many of the oldest jobs can no longer be taken back afterwards
     */
    public record Room(long neededBytes, long availableBytes, int jobsPushedOut) {
        public boolean isEnough() {
            return neededBytes <= availableBytes;
        }

        /** The reason why a job without enough room is refused, with the remedy. */
        public String shortageText() {
            return "the job cannot run, because the previous versions of its files need " + (neededBytes >> 20)
                    + " MB and there is room for " + (availableBytes >> 20)
                    + " MB; choose fewer characters, or make room on the disk";
        }
    }

    /** Starts a job. A job that only makes pictures is kept apart, so that it never pushes out a game's files. */
    public JobVersions(UserFolders home, String title, boolean picturesOnly) {
        this.home = home;
        this.title = title;
        store = store(home, picturesOnly);
        folder = store.resolve(PreviousVersions.folderName(Instant.now(), 0, "job"));
    }

    /** Returns the room for a job that replaces or deletes this many bytes. */
    public static Room room(UserFolders home, long bytes, boolean picturesOnly) {
        Path store = store(home, picturesOnly);
        Path existing = store.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) existing = existing.getParent();
        return new Room(
                bytes,
                Math.min(MAX_BYTES, existing.toFile().getUsableSpace()),
                pushedOut(PreviousVersions.folders(store), bytes).size());
    }

    /**
     * Returns the store for one write of the job.
     *
     * @param deleted the files that the write deletes
     * @param newFolders the folders that the write creates
     */
    public PreviousVersions step(List<Path> deleted, List<Path> newFolders) {
        return new PreviousVersions(home, folder, new PreviousVersions.JobStep(this, deleted, newFolders));
    }

    /** Ends the job, and deletes the oldest jobs that no longer fit. */
    @Override
    public void close() {
        if (PreviousVersions.folders(folder).isEmpty()) {
            OwnFolders.remove(folder);
            return;
        }
        List<Path> others = PreviousVersions.folders(store).stream()
                .filter(job -> !job.endsWith(requireNonNull(folder.getFileName())))
                .toList();
        pushedOut(others, bytes(folder)).forEach(OwnFolders::remove);
    }

    /** Writes the job's title, unless an earlier step has written it. */
    void writeTitle(AtomicWriter.FileOperations disk) throws IOException {
        if (Files.exists(folder.resolve(TITLE))) return;
        String text = JsonText.of(json -> {
            json.writeNumberField("format_version", 1);
            json.writeStringField("title", title);
        });
        disk.write(folder.resolve(TITLE), FileContent.of(text.getBytes(UTF_8)));
    }

    static String titleOf(Path job) {
        return PegbarJsonFile.read(job.resolve(TITLE)).root().path("title").asText();
    }

    static Path store(UserFolders home, boolean picturesOnly) {
        return home.data().resolve(picturesOnly ? "render-job-versions" : "job-versions");
    }

    /** Returns the jobs that do not fit beside a new one of this size. */
    private static List<Path> pushedOut(List<Path> newestFirst, long newBytes) {
        long total = newBytes;
        for (int i = 0; i < newestFirst.size(); i++) {
            total += bytes(newestFirst.get(i));
            if (total > MAX_BYTES || i + 1 >= MAX_JOBS) return newestFirst.subList(i, newestFirst.size());
        }
        return List.of();
    }

    private static long bytes(Path job) {
        return PreviousVersions.folders(job).stream()
                .mapToLong(PreviousVersions::bytes)
                .sum();
    }
}
