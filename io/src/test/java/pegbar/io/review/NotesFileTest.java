package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteReply;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.geom.Vec2;
import pegbar.testing.TestRequirements;

class NotesFileTest {
    @TempDir
    Path folder;

    private CharacterPixels characterPixels(int... columns) {
        OpenFile file = Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0"),
                IntStream.range(0, columns.length)
                        .mapToObj(i -> "name='i000%d' x='%d' y='0' width='2' height='2'".formatted(i, columns[i]))
                        .toArray(String[]::new));
        return file.sheets(file.character(null))
                .characterPixels(file.playable(file.character(null)), PackRequest.decoder());
    }

    private static ReviewNote note(String id, String text) {
        return new ReviewNote(id, "hero", "idle", Facing.DOWN, 1, -2, Signature.NONE, new Vec2(1.5, 2), text);
    }

    @Test
    void theFrozenFixtureOpensFollowsItsFrameAndGoesStale() throws IOException {
        Path file = folder.resolve("hero.notes.json");
        Files.copy(getClass().getResourceAsStream("hero-v1.notes.json"), file);
        ReviewNote note = new NotesFile(file, null, Fixtures.WRITER).read().get(0);
        assertEquals(
                List.of("A \"pop\" here", "idle", 1, new Vec2(1.5, 2), true),
                List.of(note.text(), note.clip(), note.frame(), note.point(), note.resolved()));
        Function<CharacterPixels, String> pinned =
                characterPixels -> note.locate(characterPixels).frame()
                        + (note.locate(characterPixels).isStale() ? " stale" : "");
        assertEquals(
                List.of("1", "2", "1 stale"),
                Stream.of(new int[] {0, 4}, new int[] {8, 0, 4}, new int[] {0, 5})
                        .map(columns -> pinned.apply(characterPixels(columns)))
                        .toList());
        String text = Files.readString(file);
        new NotesFile(file, null, Fixtures.WRITER).put(note.withResolution(null));
        assertEquals(text.replace("resolved", "open"), Files.readString(file));
        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../docs/schemas/notes.schema.json")), InputFormat.JSON)
                        .validate(text, InputFormat.JSON));
    }

    @Test
    void theFrozenVersion2FixtureOpensWholeAndAnEditKeepsTheRest() throws IOException {
        Path file = folder.resolve("hero.notes.json");
        Files.copy(getClass().getResourceAsStream("hero-v2.notes.json"), file);
        String text = Files.readString(file);
        NotesFile notes = new NotesFile(file, null, Fixtures.WRITER);
        ReviewNote note = notes.read().get(0);
        assertEquals(
                new ReviewNote(
                        "3f2a9c41d07e",
                        "hero",
                        "idle",
                        Facing.DOWN,
                        1,
                        0x2498df774fed56ddL,
                        new Signature("Zoë", Instant.parse("2025-03-09T14:05:00Z")),
                        new Vec2(1.5, 2),
                        "The hand pops",
                        NoteSeverity.MAJOR,
                        new ReviewNote.Reach(1, 2),
                        new Signature("Ben", Instant.parse("2025-03-10T09:30:00Z")),
                        List.of(
                                new NoteDrawing(
                                        NoteDrawing.Kind.PEN, List.of(Vec2.ZERO, new Vec2(1, 0.5), new Vec2(2, 2))),
                                new NoteDrawing(NoteDrawing.Kind.ARROW, List.of(new Vec2(-4, -4), new Vec2(1, 1))),
                                new NoteDrawing(NoteDrawing.Kind.BOX, List.of(Vec2.ZERO, new Vec2(2, 2)))),
                        List.of(new NoteReply(
                                "77b0c2e19a45",
                                new Signature("Ben", Instant.parse("2025-03-10T09:29:00Z")),
                                "Redrawn"))),
                note);
        // The range moves with the note's picture, and ends with the clip.
        assertEquals("idle, frames 0–1", note.locate(characterPixels(0, 4)).title());
        assertEquals(
                "idle, frames 1–4",
                note.locate(characterPixels(8, 0, 4, 0, 0, 0)).title());
        notes.update(note, note.withSeverity(NoteSeverity.BLOCKER));
        assertEquals(text.replace("major", "blocker"), Files.readString(file));
        NotesFile fresh = new NotesFile(folder.resolve("fresh.notes.json"), null, Fixtures.WRITER);
        fresh.put(note);
        assertEquals(List.of(note), fresh.read());
        for (String json : List.of(text, Files.readString(fresh.path()))) {
            assertEquals(
                    List.of(),
                    SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                            .getSchema(Files.readString(Path.of("../docs/schemas/notes.schema.json")), InputFormat.JSON)
                            .validate(json, InputFormat.JSON));
        }
    }

    @Test
    void aReplyMakesAVersion1FileVersion2AndKeepsItsUnknownKeys() throws IOException {
        Path file = folder.resolve("hero.notes.json");
        Files.copy(getClass().getResourceAsStream("hero-v1.notes.json"), file);
        NotesFile notes = new NotesFile(file, null, Fixtures.WRITER);
        ReviewNote note = notes.read().get(0);
        ReviewNote answered = note.plus(new NoteReply("1", new Signature("Ben", Instant.EPOCH), "Seen"));
        notes.update(note, answered);
        assertEquals(List.of(answered), notes.read());
        String text = Files.readString(file);
        assertTrue(text.contains("\"format_version\": 2") && text.contains("\"ticket\": 12"), text);
    }

    @Test
    void twoTestersChangesMergeInGit() throws Exception {
        List<NotesFile> copies = Stream.of("mine", "base", "theirs")
                .map(name -> new NotesFile(folder.resolve(name), null, Fixtures.WRITER))
                .toList();
        copies.forEach(copy -> Stream.of("2", "4").forEach(id -> copy.put(note(id, "old"))));
        copies.get(0).put(note("5", "mine"));
        copies.get(0).put(note("2", "old").withResolution(Signature.NONE));
        copies.get(2).put(note("3", "theirs"));
        assertEquals(
                0,
                new ProcessBuilder(TestRequirements.program("git").toString(), "merge-file", "mine", "base", "theirs")
                        .directory(folder.toFile())
                        .start()
                        .waitFor());
        assertEquals(
                List.of(
                        note("2", "old").withResolution(Signature.NONE),
                        note("3", "theirs"),
                        note("4", "old"),
                        note("5", "mine")),
                copies.get(0).read());
    }

    @Test
    void aDamagedOrLaterFileIsNeverReplaced() throws IOException {
        for (String text : List.of(
                "{\"notes\": [\n<<<<<<< HEAD", "{\"format_version\": 3}", "{\"notes\": 1}", "{\"notes\": [{}, {}]}")) {
            NotesFile file = new NotesFile(Fixtures.write(folder.resolve("a.notes.json"), text), null, Fixtures.WRITER);
            assertThrows(InputException.class, () -> file.put(note("1", "")));
            assertEquals(text, Files.readString(file.path()));
        }
    }
}
