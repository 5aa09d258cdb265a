package pegbar.io.store;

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
