package pegbar.io.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.geom.Vec2;

class NotesFolderTest {
    @TempDir
    Path folder;

    private Path hero;
    private Path namesake;
    private NotesFolder elsewhere;

    @BeforeEach
    void twoGames() {
        hero = character("one/assets", 4);
        namesake = character("two/assets", 9);
        elsewhere = new NotesFolder(folder.resolve("notes"), Fixtures.WRITER);
    }

    /** With column 4, its second frame has the pixels that the frozen file's note was written on. */
    private Path character(String game, int column) {
        return Fixtures.character(
                        folder.resolve(game),
                        "characters/hero.json",
                        Fixtures.psych("", "idle:i:0,0"),
                        "name='i0000' x='0' y='0' width='2' height='2'",
                        "name='i0001' x='" + column + "' y='0' width='2' height='2'")
                .path();
    }

    private static CharacterPixels characterPixels(Path character) {
        OpenFile file = Fixtures.open(character);
        return new ReadableArt(file.sheets(file.character(null)), PackRequest.decoder())
                .characterPixels(file.playable(file.character(null)));
    }

    private static ReviewNote note(String id, String text) {
        return new ReviewNote(id, "hero", "idle", Facing.DOWN, 1, -2, Signature.NONE, new Vec2(1, 1), text);
    }

    private static Set<String> texts(Path character, NotesFolder place) {
        return new CharacterNotes(character, place)
                .read().stream().map(ReviewNote::text).collect(Collectors.toSet());
    }

    private Path frozenFileAt(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        Files.copy(getClass().getResourceAsStream("hero-v1.notes.json"), file);
        return file;
    }

    @Test
    void notesMoveEachWayAndStayWithTheirGame() throws IOException {
        Path beside = frozenFileAt(hero.resolveSibling("hero.notes.json"));
        String original = Files.readString(beside);
        assertEquals(
                new NotesFolder.MoveResult(1, List.of()),
                new NotesFolder(null, Fixtures.WRITER).moveTo(elsewhere, List.of(folder.resolve("one"))));
        assertFalse(Files.exists(beside));
        new CharacterNotes(namesake, elsewhere).put(note("1", "theirs"));
        NotesFolder third = new NotesFolder(folder.resolve("third"), Fixtures.WRITER);
        for (NotesFolder[] move :
                new NotesFolder[][] {{elsewhere, third}, {third, new NotesFolder(null, Fixtures.WRITER)}}) {
            assertEquals(new NotesFolder.MoveResult(2, List.of()), move[0].moveTo(move[1], List.of()));
            assertEquals(Set.of("A \"pop\" here"), texts(hero, move[1]));
            assertEquals(Set.of("theirs"), texts(namesake, move[1]));
        }
        assertEquals(original, Files.readString(beside));
    }

    @Test
    void notesOfAGameThatWasNotOpenStillShowAndAMoveKeepsBothOfTwoVersions() {
        new NotesFolder(null, Fixtures.WRITER).fileOf(hero).put(note("1", "beside"));
        assertEquals(Set.of("beside"), texts(hero, elsewhere));
        elsewhere.fileOf(hero).put(note("1", "reworded"));
        new NotesFolder(null, Fixtures.WRITER).moveTo(elsewhere, List.of(folder));
        assertEquals(Set.of("beside", "reworded"), texts(hero, elsewhere));
    }

    @Test
    void aMoveThatFailsLosesNothingAndIsNamed() {
        new NotesFolder(null, Fixtures.WRITER).fileOf(hero).put(note("1", "kept"));
        Fixtures.write(elsewhere.fileOf(hero).path(), "{\"notes\": 1}");
        NotesFolder.MoveResult moveResult =
                new NotesFolder(null, Fixtures.WRITER).moveTo(elsewhere, List.of(folder.resolve("one")));
        assertEquals(
                List.of(0, 1), List.of(moveResult.files(), moveResult.problems().size()));
        assertEquals(Set.of("kept"), texts(hero, new NotesFolder(null, Fixtures.WRITER)));
    }

    @Test
    void theFirstReleasesFolderOpensWholeAndItsNotesGoToTheGameWithTheirPixels() throws IOException {
        NotesFile shared =
                new NotesFile(frozenFileAt(folder.resolve("notes/characters/hero.notes.json")), null, Fixtures.WRITER);
        shared.put(note("1", "on pixels that have changed"));
        List<ReviewNote> saved = shared.read();
        CharacterNotes theirs = new CharacterNotes(namesake, elsewhere);
        assertEquals(2, theirs.adoptMatchingNotes(characterPixels(namesake)).size());
        CharacterNotes own = new CharacterNotes(hero, elsewhere);
        assertEquals(Set.of("1"), own.adoptMatchingNotes(characterPixels(hero)));
        assertEquals(Set.copyOf(saved), Set.copyOf(own.read()));
        assertEquals(Set.of("on pixels that have changed"), texts(namesake, elsewhere));
    }

    @Test
    void anotherBuildShowsTheNotesOnlyOnceTheyAreCopied() throws IOException {
        frozenFileAt(elsewhere.fileOf(hero).path());
        assertEquals(
                Optional.empty(),
                new CharacterNotes(namesake, elsewhere).findInAnotherBuild(characterPixels(namesake)));
        Path next = character("next/assets", 4);
        CharacterNotes notes = new CharacterNotes(next, elsewhere);
        assertEquals(List.of(), notes.read());
        notes.copyFrom(notes.findInAnotherBuild(characterPixels(next)).orElseThrow());
        assertEquals(Set.of("A \"pop\" here"), texts(next, elsewhere));
        assertEquals(Set.of("A \"pop\" here"), texts(hero, elsewhere));
    }

    @Test
    void aMissingImageDoesNotMakeANoteStale() throws IOException {
        ReviewNote note = new NotesFile(frozenFileAt(folder.resolve("a.notes.json")), null, Fixtures.WRITER)
                .read()
                .get(0);
        assertTrue(note.locate(characterPixels(hero)).hasSamePixels());
        Files.delete(folder.resolve("one/assets/images/characters/hero.png"));
        ReviewNote.Location location = note.locate(characterPixels(hero));
        assertEquals(List.of(1, false, false), List.of(location.frame(), location.isStale(), location.wasChecked()));
    }
}
