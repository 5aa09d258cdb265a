package pegbar.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.paths.SlashPaths;
import pegbar.io.testing.Fixtures;

class JobVersionsTest {
    @TempDir
    Path folder;

    @Test
    void savesAndJobsDoNotPushEachOtherOut() throws IOException {
        UserFolders home = UserFolders.in(folder.resolve("home"));
        Path file = Files.writeString(folder.resolve("a.txt"), "first");
        PreviousVersions saves = new PreviousVersions(home);
        saves.saveVersion(List.of(file), Instant.now());
        keepJob(home, file, "Large", 3L << 30);
        saves.saveVersion(List.of(file), Instant.now());
        assertEquals(Arrays.asList(null, "Large", null), titles(home));
    }

    @Test
    void theRoomIsKnownBeforehandAndOnlyTheOldestJobGoes() throws IOException {
        UserFolders home = UserFolders.in(folder.resolve("home"));
        Path file = Files.writeString(folder.resolve("a.txt"), "first");
        keepJob(home, file, "Old", 3L << 30);
        assertTrue(JobVersions.room(home, 1000, false).isEnough());
        assertEquals(0, JobVersions.room(home, 1000, false).jobsPushedOut());
        assertEquals(1, JobVersions.room(home, 2L << 30, false).jobsPushedOut());
        assertFalse(JobVersions.room(home, 5L << 30, false).isEnough());
        keepJob(home, file, "Small", 10);
        keepJob(home, file, "New", 2L << 30);
        assertEquals(List.of("New", "Small"), titles(home));
    }

    @Test
    void theFrozenFirstJobIsTakenBack() throws IOException {
        Path root = folder.toRealPath();
        Path job = root.resolve("job-versions/000000000007000000000-0-job");
        Path step = job.resolve("000000000008000000000-5-0000abcd");
        Fixtures.write(job.resolve("job.json"), frozen("job-v1.json"));
        Fixtures.write(step.resolve("files.json"), frozen("job-step-v1.json").replace("ROOT", SlashPaths.of(root)));
        Fixtures.write(step.resolve("0"), "older");
        Fixtures.write(root.resolve("a.json"), "newer");
        Fixtures.write(root.resolve("new/b.json"), "made by the job");

        UserFolders home = UserFolders.in(root);
        assertEquals(List.of("Shrink 2 characters"), titles(home));
        Fixtures.WRITER.restore(new PreviousVersions(home).all());
        assertEquals("older", Files.readString(root.resolve("a.json")));
        assertFalse(Files.exists(root.resolve("new")));
    }

    private String frozen(String name) throws IOException {
        return new String(getClass().getResourceAsStream(name).readAllBytes(), UTF_8);
    }

    /** The store takes a version's size from its folder's name, so the job is given its size by renaming that folder. */
    private static void keepJob(UserFolders home, Path file, String title, long bytes) throws IOException {
        try (JobVersions job = new JobVersions(home, title, false)) {
            job.step(List.of(), List.of()).saveVersion(List.of(file), Instant.now());
            Path step = PreviousVersions.folders(PreviousVersions.folders(JobVersions.store(home, false))
                            .get(0))
                    .get(0);
            Files.move(step, step.resolveSibling(PreviousVersions.folderName(Instant.now(), bytes, "0")));
        }
    }

    private static List<String> titles(UserFolders home) {
        return new PreviousVersions(home)
                .all().stream().map(PreviousVersions.Version::jobTitle).toList();
    }
}
