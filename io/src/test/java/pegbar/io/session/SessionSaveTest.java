package pegbar.io.session;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import pegbar.io.document.SceneDocument;
import pegbar.io.format.Document;
import pegbar.io.scene.SceneFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Saving and closing lose nothing, whatever happens while the disk is busy. */
class SessionSaveTest extends SessionTestBase {
    @Test
    void anEditAtAnyStepOfASaveStaysUnsaved() {
        for (int steps = 0; steps < 4; steps++) {
            SessionTab<Document> tab = openCharacter(steps + ".json");
            moveTo(tab, 1);
            CompletableFuture<Boolean> saving = session.save(tab);
            for (int i = 0; i < steps; i++) tasks.remove().run();
            assertFalse(saving.isDone());
            moveTo(tab, 2);
            assertTrue(finish(saving));
            assertEquals(
                    List.of(1.0, 2.0, true), List.of(x(Document.read(tab.path())), x(tab.document()), tab.isUnsaved()));
            tab.undo();
            assertFalse(tab.isUnsaved());
        }
    }

    @Test
    void pixelsImportedDuringASaveAreSavedNextAndUndoGoesBackPastBoth() throws IOException {
        SessionTab<Document> tab = openCharacter("hero.json");
        byte[] original = Files.readAllBytes(image());
        byte[] first = repaint(tab, 1);
        CompletableFuture<Boolean> saving = session.save(tab);
        byte[] second = repaint(tab, 2);
        assertTrue(finish(saving) && tab.isUnsaved());
        assertArrayEquals(first, Files.readAllBytes(image()));
        assertTrue(finish(session.save(tab)));
        assertArrayEquals(second, Files.readAllBytes(image()));
        tab.undo();
        tab.undo();
        assertTrue(finish(session.save(tab)));
        assertArrayEquals(original, Files.readAllBytes(image()));
    }

    @Test
    void itsOwnSaveIsNeverTakenForAnOutsideChange() throws InterruptedException {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        CompletableFuture<Boolean> saving = session.save(tab);
        runUntil(() -> x(Document.read(tab.path())) == 1);
        assertFalse(saving.isDone());
        moveTo(tab, 2);
        reload(tab.path());
        assertEquals(List.of(2.0, Optional.of("Edit"), List.of()), List.of(x(tab.document()), tab.undoLabel(), asked));
    }

    @Test
    void aChangeBetweenTheCheckAndTheWriteIsNotOverwritten() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        CompletableFuture<Boolean> saving = session.save(tab);
        tasks.remove().run();
        rewrite(tab.path(), "face", "theirs");
        assertFalse(finish(saving));
        assertTrue(text(tab.path()).contains("theirs") && tab.isUnsaved());
        assertTrue(messages.get(0).contains("has changed since Pegbar read it"), messages.toString());
    }

    @Test
    void aSaveNeverSilentlyReplacesAnOutsideChangeOrFailsUnsaid() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        rewrite(tab.path(), "\"face\"", "unfinished");
        String theirs = text(tab.path());
        willAnswer(false, true, true);
        assertFalse(finish(session.save(tab)));
        assertTrue(tab.path().toFile().setWritable(false, false));
        assertFalse(finish(session.save(tab)));
        assertTrue(messages.get(0).contains("hero.json: it is read-only") && tab.isUnsaved());
        assertEquals(theirs, text(tab.path()));
        assertTrue(tab.path().toFile().setWritable(true));
        assertTrue(finish(session.save(tab)));
        assertEquals(1, x(Document.read(tab.path())));
    }

    @Test
    void closingWaitsForARunningSave() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        CompletableFuture<Boolean> saving = session.save(tab);
        CompletableFuture<Boolean> closing = close(tab);
        assertEquals(List.of(tab), session.files().tabs());
        assertTrue(finish(saving) && finish(closing));
        assertEquals(
                List.of(1.0, List.of(), List.of()),
                List.of(x(Document.read(tab.path())), asked, session.files().tabs()));
    }

    @Test
    void quittingStopsIfOneSaveFailsButSavesTheOthers() {
        SessionTab<Document> locked = openCharacter("locked.json");
        SessionTab<SceneDocument> scene = openScene();
        moveTo(locked, 1);
        moveEntity(scene, 0, 5);
        assertTrue(locked.path().toFile().setWritable(false, false));
        willAnswer(Answer.SAVE);
        AtomicBoolean quit = new AtomicBoolean();
        assertFalse(finish(session.closeTabs(tab -> true, session::save, () -> quit.set(true))));
        assertEquals(List.of("unsaved [locked.json, main.json]"), asked);
        assertTrue(!quit.get() && locked.isUnsaved());
        assertEquals("a5 b2", places(SceneFile.read(scene.path()).scene()));
        assertTrue(locked.path().toFile().setWritable(true));
    }

    @Test
    void anEditDuringTheSaveOfAClosingTabIsAskedAbout() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        willAnswer(Answer.SAVE, Answer.CANCEL);
        CompletableFuture<Boolean> closing = close(tab);
        moveTo(tab, 2);
        assertFalse(finish(closing));
        assertEquals(List.of(1.0, 2.0), List.of(x(Document.read(tab.path())), x(tab.document())));
    }

    @Test
    void saveAsMovesTheTabWithItsUndoStepsAndAnEditMadeMeanwhile() {
        SessionTab<Document> tab = openCharacter("hero.json");
        Path old = tab.path();
        Path copy = old.resolveSibling("copy.json");
        moveTo(tab, 1);
        CompletableFuture<Boolean> saving = session.saveAs(tab, copy, document -> document.movedTo(copy));
        moveTo(tab, 2);
        assertTrue(finish(saving) && tab.isUnsaved());
        assertEquals(
                List.of(copy, 0.0, 1.0, 2.0),
                List.of(tab.path(), x(Document.read(old)), x(Document.read(copy)), x(tab.document())));
        tab.undo();
        tab.undo();
        assertEquals(0, x(tab.document()));
    }

    @Test
    void savingWithoutAskingWritesEditsButNoRiskyNameAndNoOutsideChange() {
        SessionTab<Document> tab = open(Fixtures.write(folder.resolve("characters.ron"), Fixtures.RON));
        SessionTab<Document> changed = openCharacter("hero.json");
        moveTo(changed, 1);
        rewrite(changed.path(), "face", "theirs");
        setClip(tab, FieldRole.FRAME_TIME, FieldValue.of(0.07));
        session.saveWithoutAsking();
        settle();
        assertEquals(Fixtures.RON.replace("0.10", "0.07"), text(tab.path()));
        assertTrue(changed.isUnsaved() && text(changed.path()).contains("theirs"));
        setClip(tab, FieldRole.NAME, FieldValue.of("Stroll"));
        session.saveWithoutAsking();
        settle();
        assertTrue(tab.isUnsaved() && !text(tab.path()).contains("Stroll"));
        willAnswer(true);
        assertTrue(finish(session.save(tab)) && text(tab.path()).contains("Stroll"));
        assertEquals(List.of("write [Stroll]"), asked);
    }
}
