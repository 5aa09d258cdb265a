package pegbar.io.recovery;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.Document;
import pegbar.io.recovery.DiscardedWork.Copy;
import pegbar.io.recovery.DiscardedWork.NotKept;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

class DiscardedWorkTest {
    private static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");

    @TempDir
    Path folder;

    private DiscardedWork after(Duration time) {
        return new DiscardedWork(UserFolders.in(folder.resolve("home")), Clock.fixed(NOON.plus(time), ZoneOffset.UTC));
    }

    /** A character whose idle has been moved from 0, 0 to 3, 4. */
    private UnsavedWork.Tab moved(String name) {
        SavedDocument<Document> base =
                SavedDocument.read(Fixtures.character(folder, name, Fixtures.psych("", "idle:a:0,0"), "a0000")
                        .path());
        Document document = base.document();
        int idle = document.characters().get(0).clips().get(0).id();
        Document mine = document.with(document.characters()
                .get(0)
                .withClip(idle, clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(3, 4)))));
        return new UnsavedWork.Tab(base.path(), List.of(new EditedFile<>(base, mine)));
    }

    @Test
    void theListSaysWhatWhenAndWhyWithTheNewestFirst() {
        UnsavedWork.Tab a = moved("a.json");
        UnsavedWork.Tab b = moved("b.json");
        assertEquals(List.of(), after(Duration.ZERO).keep(UnsavedWork.of(a), Reason.CLOSED));
        assertEquals(List.of(), after(Duration.ofHours(1)).keep(UnsavedWork.of(b), Reason.TOOK_THEIRS));
        List<Copy> copies = after(Duration.ofDays(1)).list();
        assertEquals(
                List.of(
                        List.of(List.of(b.path()), NOON.plusSeconds(3600), Reason.TOOK_THEIRS),
                        List.of(List.of(a.path()), NOON, Reason.CLOSED)),
                copies.stream()
                        .map(copy -> List.of(copy.paths(), copy.time(), copy.reason()))
                        .toList());
        Document mine = (Document) RecoveryFile.read(copies.get(1).file())
                .tabs()
                .get(0)
                .files()
                .get(0)
                .mine();
        assertEquals(new Vec2(3, 4), Fixtures.offset(mine.characters().get(0), "idle"));
    }

    @Test
    void aCopyStaysForAWeekAndIsThenDeleted() {
        after(Duration.ZERO).keep(UnsavedWork.of(moved("a.json")), Reason.REVERTED);
        Path file = after(Duration.ofDays(7)).list().get(0).file();
        assertEquals(List.of(), after(Duration.ofDays(7).plusMinutes(1)).list());
        assertFalse(Files.exists(file));
    }

    @Test
    void aCopyThatCannotBeWrittenIsReported() {
        Fixtures.write(folder.resolve("home/discarded"), "a file where the folder should be");
        assertEquals(
                List.of(List.of("a.json")),
                after(Duration.ZERO).keep(UnsavedWork.of(moved("a.json")), Reason.CLOSED).stream()
                        .map(NotKept::names)
                        .toList());
    }

    @Test
    void aCrashsCopyOfTheFirstVersionIsKeptWhole() throws IOException {
        Path left = folder.resolve("work.zip");
        Files.copy(getClass().getResourceAsStream("work-v1.zip"), left);
        assertEquals(List.of(), after(Duration.ZERO).keepRecoveryFile(left, List.of("a.xml", "main.json")));
        Copy copy = after(Duration.ZERO).list().get(0);
        assertEquals(
                List.of("a.xml", "main.json"),
                copy.paths().stream().map(path -> path.getFileName().toString()).toList());
        assertArrayEquals(Files.readAllBytes(left), Files.readAllBytes(copy.file()));
    }

    @Test
    void aDamagedCopyIsStillListedAndSaysWhatIsWrong() throws IOException {
        after(Duration.ZERO).keep(UnsavedWork.of(moved("a.json")), Reason.CLOSED);
        Files.writeString(after(Duration.ZERO).list().get(0).file(), "PK");
        Copy copy = after(Duration.ZERO).list().get(0);
        assertEquals(List.of(), copy.paths());
        assertEquals(
                ProblemCode.DAMAGED_RECOVERY,
                assertThrows(InputException.class, () -> RecoveryFile.read(copy.file()))
                        .problem()
                        .code());
    }
}
