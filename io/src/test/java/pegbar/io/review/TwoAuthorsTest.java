package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.clip.Facing;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.geom.Vec2;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/** Two people who write notes at the same time lose nothing, whether they share a folder or use git. */
class TwoAuthorsTest {
    private static final int EACH = 40;
    private static final ReviewNote NOTE = note("1", "Pops");

    @TempDir
    Path folder;

    private static ReviewNote note(String id, String text) {
        return new ReviewNote(id, "hero", "idle", Facing.DOWN, 1, 7, Signature.NONE, Vec2.ZERO, text);
    }

    private static NoteReply reply(String text, int second) {
        return new NoteReply(text, new Signature("Ana", Instant.ofEpochSecond(second)), text);
    }

    private static NoteDrawing box(int size) {
        return new NoteDrawing(NoteDrawing.Kind.BOX, List.of(Vec2.ZERO, new Vec2(size, size)));
    }

    private NotesFile file(String name) {
        return new NotesFile(folder.resolve(name), null, Fixtures.WRITER);
    }

    private static Set<String> words(List<ReviewNote> notes) {
        return notes.stream()
                .flatMap(note -> Stream.of(
                                Stream.of(note.text()),
                                note.replies().stream().map(NoteReply::text),
                                note.drawings().stream().map(Object::toString))
                        .flatMap(texts -> texts))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    @Test
    void editsOfTheSameOldVersionAreBothKept() {
        NotesFile file = file("hero.notes.json");
        file.put(NOTE);
        file.update(
                NOTE,
                NOTE.withText("Pops left").plus(reply("a", 2)).plus(box(1)).withResolution(Signature.NONE));
        file.update(
                NOTE,
                NOTE.withText("Pops right").plus(reply("b", 1)).plus(box(2)).withSeverity(NoteSeverity.MAJOR));
        ReviewNote both = file.read().get(0);
        assertEquals("Pops left", both.text());
        assertEquals(
                List.of("Also worded as: Pops right", "b", "a"),
                both.replies().stream().map(NoteReply::text).toList());
        assertEquals(List.of(box(1), box(2)), both.drawings());
        assertEquals(List.of(true, NoteSeverity.MAJOR), List.of(both.resolved(), both.severity()));
    }

    @Test
    void aDeletionNeverTakesAnUnseenReplyWithIt() {
        NotesFile file = file("hero.notes.json");
        ReviewNote answered = NOTE.plus(reply("a", 1));
        file.put(NOTE);
        file.remove(NOTE);
        file.update(NOTE, answered);
        assertThrows(InputException.class, () -> file.remove(NOTE));
        assertEquals(List.of(answered), file.read());
    }

    @Test
    void whateverGitMakesOfTwoBranchesHoldsTheWordsOfBoth() throws Exception {
        Random random = new Random(22);
        int conflicts = 0;
        for (int round = 0; round < 16; round++) {
            NotesFile base = file("base" + round);
            Files.writeString(base.path(), "");
            List<NotesFile> branches = List.of(file("mine" + round), file("theirs" + round));
            // In every fourth round, both people start the file.
            if (round % 4 != 0) {
                Files.delete(base.path());
                base.put(round % 2 == 0 ? NOTE : NOTE.plus(reply("old", 0)).plus(box(99)));
                for (NotesFile branch : branches) Files.copy(base.path(), branch.path());
            }
            List<ReviewNote> written = new ArrayList<>();
            for (int step = 0; step < 6; step++) {
                NotesFile branch = branches.get(step % 2);
                List<ReviewNote> now = branch.read();
                switch (now.isEmpty() ? 0 : random.nextInt(3)) {
                    case 0 -> branch.put(note(Integer.toHexString(random.nextInt()), "note " + step));
                    case 1 -> branch.put(now.get(0).plus(reply("reply " + step, step)));
                    default -> branch.put(now.get(0).plus(box(step)));
                }
            }
            branches.forEach(branch -> written.addAll(branch.read()));
            int status = new ProcessBuilder(
                            TestRequirements.program("git").toString(),
                            "merge-file",
                            round % 3 == 0 ? "--diff3" : "--quiet",
                            "mine" + round,
                            "base" + round,
                            "theirs" + round)
                    .directory(folder.toFile())
                    .start()
                    .waitFor();
            if (status > 0) conflicts++;
            NotesFile merged = branches.get(0);
            assertEquals(words(written), words(merged.read()), Files.readString(merged.path()));
            merged.put(merged.read().get(0));
            assertFalse(Files.readString(merged.path()).contains("<<<<<<<"));
            assertEquals(words(written), words(merged.read()));
        }
        assertTrue(conflicts >= 8, "only " + conflicts + " rounds had a conflict");
    }

    @LongRun
    @Test
    void twoUsersWithTheirOwnPegbarsShareAFolder() throws Exception {
        NotesFile file = file("shared/hero.notes.json");
        file.put(NOTE);
        List<Process> users = new ArrayList<>();
        for (String name : List.of("ana", "ben")) {
            users.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            TwoAuthorsTest.class.getName(),
                            file.path().toString(),
                            folder.resolve(name).toString())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve(name + ".log").toFile())
                    .start());
        }
        for (Process user : users) assertEquals(0, user.waitFor());
        assertEquals(1 + 2 * EACH, file.read().size());
        assertEquals(2 * EACH, file.read().get(0).replies().size());
        assertEquals(
                List.of("hero.notes.json"),
                List.of(folder.resolve("shared").toFile().list()));
    }

    /** One user, whose per-user folder is the second argument. */
    public static void main(String[] args) {
        Path home = Path.of(args[1]);
        NotesFile file = new NotesFile(Path.of(args[0]), null, new PlanWriter(UserFolders.in(home), List::of));
        for (int i = 0; i < EACH; i++) {
            String name = home.getFileName() + "-" + i;
            file.put(note(name, name));
            file.update(NOTE, NOTE.plus(reply(name, i)));
        }
    }
}
