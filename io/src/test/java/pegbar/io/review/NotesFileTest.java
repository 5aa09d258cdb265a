package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
import pegbar.model.compare.ReviewNote;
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
        return new ReviewNote(id, "hero", "idle", Facing.DOWN, 1, -2, new Vec2(1.5, 2), text, false);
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
        new NotesFile(file, null, Fixtures.WRITER).put(note.with(note.text(), false));
        assertEquals(text.replace("resolved", "open"), Files.readString(file));
        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                        .getSchema(Files.readString(Path.of("../docs/schemas/notes.schema.json")), InputFormat.JSON)
                        .validate(text, InputFormat.JSON));
    }

    @Test
    void twoTestersChangesMergeInGit() throws Exception {
        List<NotesFile> copies = Stream.of("mine", "base", "theirs")
                .map(name -> new NotesFile(folder.resolve(name), null, Fixtures.WRITER))
                .toList();
        copies.forEach(copy -> Stream.of("2", "4").forEach(id -> copy.put(note(id, "old"))));
        copies.get(0).put(note("5", "mine"));
        copies.get(0).put(note("2", "old").with("old", true));
        copies.get(2).put(note("3", "theirs"));
        assertEquals(
                0,
                new ProcessBuilder(TestRequirements.program("git").toString(), "merge-file", "mine", "base", "theirs")
                        .directory(folder.toFile())
                        .start()
                        .waitFor());
        assertEquals(
                List.of(note("2", "old").with("old", true), note("3", "theirs"), note("4", "old"), note("5", "mine")),
                copies.get(0).read());
    }

    @Test
    void aDamagedOrLaterFileIsNeverReplaced() throws IOException {
        for (String text : List.of(
                "{\"notes\": [\n<<<<<<< HEAD", "{\"format_version\": 2}", "{\"notes\": 1}", "{\"notes\": [{}, {}]}")) {
            NotesFile file = new NotesFile(Fixtures.write(folder.resolve("a.notes.json"), text), null, Fixtures.WRITER);
            assertThrows(InputException.class, () -> file.put(note("1", "")));
            assertEquals(text, Files.readString(file.path()));
        }
    }
}
