package pegbar.io.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Another program writes the files while they are open. */
class SessionReloadTest extends SessionTestBase {
    /** A view that keeps a character's sheets, as the window's tabs do. */
    private static final class SheetsView implements TabView<Document> {
        private final SessionTab<Document> tab;
        private CharacterSheets sheets;

        SheetsView(SessionTab<Document> tab) {
            this.tab = tab;
            sheets =
                    Fixtures.open(tab.path()).sheets(tab.document().characters().get(0));
            tab.setView(this);
        }

        @Override
        public Stream<Path> usedFiles() {
            return sheets.files().stream();
        }

        @Override
        public Supplier<UsedFiles> prepareReload(Document document) {
            CharacterDef character = document.characters().get(0);
            return () -> {
                ReloadedSheets found = ReloadedSheets.read(
                        tab.path(),
                        document,
                        Map.of(document.sheets(character), sheets),
                        new FileCache(List::of),
                        image -> image.decode(page -> {}, () -> {}),
                        (old, repainted) -> {});
                return new UsedFiles(found.changed(), found.replaced(), found.trouble(), change -> {
                    sheets = found.sheets().get(character.id());
                    change.run();
                });
            };
        }
    }

    @Test
    void theWatcherBringsInAChangeWhichCanBeUndone() throws InterruptedException {
        SessionTab<Document> tab = openCharacter("hero.json");
        session.start();
        rewrite(tab.path(), "[0,0]", "[70,0]");
        runUntil(() -> x(tab.document()) == 70);
        assertFalse(tab.isUnsaved());
        tab.undo();
        assertTrue(x(tab.document()) == 0 && tab.isUnsaved());
    }

    @Test
    void editsAreMergedAndOnlyAClashAsks() {
        SessionTab<Document> tab = open(Fixtures.write(folder.resolve("characters.ron"), Fixtures.RON));
        DoubleConsumer setHealth = health -> tab.edit(
                "Health",
                Map.of(
                        tab.path(),
                        tab.document()
                                .with(tab.document()
                                        .characters()
                                        .get(0)
                                        .with(FieldRole.HEALTH, FieldValue.of(health)))),
                null);
        DoubleSupplier health =
                () -> tab.document().characters().get(0).fields().number(FieldRole.HEALTH);
        setHealth.accept(7);
        rewrite(tab.path(), "140,", "141, /* theirs */");
        reload(tab.path());
        assertEquals(141, tab.document().characters().get(0).fields().number(FieldRole.SPEED));
        willAnswer(true, false);
        rewrite(tab.path(), "90.0", "9.0");
        reload(tab.path());
        assertEquals(7, health.getAsDouble());
        rewrite(tab.path(), "9.0", "11.0");
        reload(tab.path());
        assertEquals(11, health.getAsDouble());
        setHealth.accept(8);
        assertTrue(finish(session.save(tab)));
        assertEquals(Fixtures.RON.replace("140,", "141, /* theirs */").replace("90.0", "8.0"), text(tab.path()));
    }

    @Test
    void anEditAtAnyStepOfAReloadSurvives() {
        for (int steps = 0; steps < 6; steps++) {
            SessionTab<Document> tab = openCharacter(steps + ".json");
            rewrite(tab.path(), "\"fps\": 24", "\"fps\": 12");
            session.reload(Set.of(tab.path()));
            for (int i = 0; i < steps; i++) tasks.remove().run();
            moveTo(tab, 3);
            settle();
            assertTrue(finish(session.save(tab)));
            assertTrue(
                    text(tab.path()).contains("\"fps\": 12") && text(tab.path()).contains("[3,0]"), text(tab.path()));
        }
    }

    @Test
    void halfWrittenFilesKeepTheLastGoodVersionUntilTheyAreWhole() throws IOException {
        SessionTab<Document> tab = openCharacter("hero.json");
        SheetsView view = new SheetsView(tab);
        Document good = tab.document();
        for (Path file : List.of(tab.path(), atlas(), image())) {
            CharacterSheets goodSheets = view.sheets;
            byte[] whole = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(whole, whole.length / 2));
            reload(file);
            assertEquals(
                    file.toString(),
                    session.files().trouble(tab.path()).orElseThrow().place().file());
            assertEquals(List.of(good, goodSheets, 1), List.of(tab.document(), view.sheets, messages.size()));
            Files.write(file, whole);
            reload(file);
            assertEquals(
                    List.of(Optional.empty(), List.of()),
                    List.of(session.files().trouble(tab.path()), messages));
        }
        assertFalse(tab.isUnsaved());
    }

    @Test
    void aChangeThatComesWithAReplacedSheetKeepsEditsAndCannotBeUndone() {
        SessionTab<Document> tab = openCharacter("hero.json");
        SheetsView view = new SheetsView(tab);
        moveTo(tab, 3);
        rewrite(tab.path(), "\"scale\": 1", "\"scale\": 2");
        Fixtures.image(image(), 8, 8);
        reload(tab.path(), image());
        assertEquals(
                List.of(8, 3.0, Optional.empty()),
                List.of(view.sheets.images().get(0).width(), x(tab.document()), tab.undoLabel()));
        assertTrue(finish(session.save(tab)) && text(tab.path()).contains("\"scale\": 2"));
    }

    @Test
    void aNewSheetAloneOrANewCharacterFileAloneLeavesUndo() {
        SessionTab<Document> tab = openCharacter("hero.json");
        SheetsView view = new SheetsView(tab);
        moveTo(tab, 3);
        Fixtures.image(image(), 8, 8);
        reload(image());
        assertEquals(
                List.of(8, Optional.of("Edit")),
                List.of(view.sheets.images().get(0).width(), tab.undoLabel()));
        rewrite(tab.path(), "face", "theirs");
        reload(tab.path());
        assertEquals(Optional.of("Reload"), tab.undoLabel());
    }

    @Test
    void aDeletedFileStaysOpenUnsavedAndSaveWritesItAgain() throws IOException {
        SessionTab<Document> tab = openCharacter("hero.json");
        String before = text(tab.path());
        Files.delete(tab.path());
        reload(tab.path());
        assertTrue(tab.isUnsaved() && messages.get(0).contains("no longer on the disk"));
        assertTrue(finish(session.save(tab)) && !tab.isUnsaved());
        assertEquals(before, text(tab.path()));
        Files.delete(tab.path());
        assertTrue(finish(session.save(tab)), "before the watcher has noticed");
        assertEquals(before, text(tab.path()));
    }
}
