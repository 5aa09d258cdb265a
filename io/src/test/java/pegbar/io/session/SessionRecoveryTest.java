package pegbar.io.session;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SceneDocument;
import pegbar.io.format.Document;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.recovery.RecoveryFile;
import pegbar.io.scene.SceneFile;
import pegbar.io.store.LockedFolder;
import pegbar.io.testing.Fixtures;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Work comes back after a crash, and after every way of throwing it away. */
class SessionRecoveryTest extends SessionTestBase {
    private Path leftBehind() {
        return home().recoveries().resolve("left");
    }

    private List<Path> copies() {
        return Stream.ofNullable(home().recoveries().toFile().listFiles())
                .flatMap(Stream::of)
                .map(own -> own.toPath().resolve(RecoveryFile.NAME))
                .filter(Files::exists)
                .toList();
    }

    private void copyNow() {
        session.recovery().copy(() -> {});
        settle();
    }

    /** Starts a new session that finds what a hard stop would have left. */
    private void crash(UnaryOperator<byte[]> damage) throws IOException {
        copyNow();
        byte[] copy = damage.apply(Files.readAllBytes(copies().get(0)));
        assertEquals(
                List.of(), LockedFolder.takeOverAbandoned(home().recoveries()), "a running session's copy is locked");
        closeSession();
        assertEquals(List.of(), copies());
        Fixtures.write(leftBehind().resolve("lock"), "");
        Files.write(leftBehind().resolve(RecoveryFile.NAME), copy);
        newSession();
        session.recovery().findOffers();
        settle();
    }

    private void recover() {
        session.recovery().recover(offers.get(0), this);
        settle();
        assertFalse(Files.exists(leftBehind()));
    }

    private boolean saveAll() {
        return finish(session.saveEach(tab -> true, session::save));
    }

    @Test
    void anEditComesBackMergedWithWhatChangedSince() throws IOException {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 10);
        crash(same -> same);
        rewrite(tab.path(), "\"fps\": 24", "\"fps\": 12");
        String theirs = text(tab.path());
        recover();
        assertEquals(1, copies().size());
        assertTrue(saveAll());
        assertEquals(theirs.replace("[0,0]", "[10,0]"), text(tab.path()));
        copyNow();
        assertEquals(List.of(), copies());
    }

    @Test
    void importedPixelsAndMergedScenesComeBack() throws IOException {
        byte[] png = repaint(openCharacter("hero.json"), 1);
        SessionTab<SceneDocument> scene = openScene();
        moveEntity(scene, 0, 5);
        crash(same -> same);
        rewrite(scene.path(), "[2, 0, 0]", "[7, 0, 0]");
        assertEquals(List.of("hero.json", "main.json"), offers.get(0).work().names());
        recover();
        assertTrue(saveAll());
        assertArrayEquals(png, Files.readAllBytes(image()));
        assertEquals("a5 b7", places(SceneFile.read(scene.path()).scene()));
    }

    @Test
    void aSceneInTheFirstVersionsLayoutComesBack() throws IOException {
        SessionTab<SceneDocument> scene = openScene();
        moveEntity(scene, 0, 1000);
        ObjectNode index =
                new ObjectMapper().createObjectNode().put("format_version", 1).put("project", folder.toString());
        index.putArray("tabs");
        index.putArray("scenes")
                .addObject()
                .put("path", scene.path().toString())
                .put("base", 0)
                .put("mine", 1);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            String base = text(scene.path());
            for (Map.Entry<String, String> entry : Map.of(
                            "0", base, "1", base.replace("[1, ", "[4, "), "work.json", index.toString())
                    .entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        crash(ours -> bytes.toByteArray());
        recover();
        assertEquals("a4 b2", places(only(DocumentKinds.SCENE).scene()));
    }

    @Test
    void aCopyThatIsCutShortIsReportedAndKept() throws IOException {
        moveTo(openCharacter("hero.json"), 1);
        crash(copy -> Arrays.copyOf(copy, copy.length / 2));
        assertTrue(messages.get(0).contains("cannot be read"));
        assertEquals(1, copies().size());
    }

    @Test
    void takingTheirsLeavesTheRecoveredWorkInUndo() throws IOException {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 6);
        crash(same -> same);
        rewrite(tab.path(), "[0,0]", "[12,0]");
        willAnswer(false);
        recover();
        assertEquals(12, x(only(DocumentKinds.ANIMATION)));
        session.files().tabs().get(0).undo();
        assertEquals(6, x(only(DocumentKinds.ANIMATION)));
    }

    @Test
    void anEditThatItsFileCannotHoldStopsNoOtherFromBeingCopied() throws IOException {
        SessionTab<Document> hero = openCharacter("hero.json");
        SessionTab<Document> latin = open(Files.writeString(
                hero.path().resolveSibling("latin.json"), text(hero.path()).replace("face", "façe"), ISO_8859_1));
        setClip(latin, FieldRole.NAME, FieldValue.of("half \uD83D"));
        moveTo(hero, 1);
        copyNow();
        assertEquals(List.of("hero.json"), RecoveryFile.read(copies().get(0)).names());
        assertTrue(messages.get(0).contains("latin.json"));
    }

    @Test
    void discardingACrashsCopyAsksAndKeepsIt() throws IOException {
        moveTo(openCharacter("hero.json"), 1);
        crash(same -> same);
        willAnswer(false, true);
        for (int offered : List.of(1, 0)) {
            session.recovery().discard(offers.get(0));
            settle();
            assertEquals(List.of(offered, offered), List.of(offers.size(), copies().size()));
        }
        recoverNewest("hero.json", Reason.AFTER_CRASH);
        assertEquals(1, x(only(DocumentKinds.ANIMATION)));
    }

    @Test
    void closingWithoutSavingKeepsEvenAnEditMadeWhileTheCopyIsWritten() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        willAnswer(Answer.DISCARD);
        CompletableFuture<Boolean> closing = close(tab);
        moveTo(tab, 2);
        assertTrue(finish(closing));
        assertEquals(0, x(Document.read(tab.path())));
        assertEquals(
                Set.of(1.0, 2.0),
                session.discarded().list().stream()
                        .map(copy -> x((Document) RecoveryFile.read(copy.file())
                                .tabs()
                                .get(0)
                                .files()
                                .get(0)
                                .mine()))
                        .collect(Collectors.toSet()));
    }

    @Test
    void revertingKeepsTheEdit() {
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        assertTrue(finish(session.revert(tab)));
        assertEquals(0, x(tab.document()));
        assertTrue(finish(close(tab)));
        recoverNewest("hero.json", Reason.REVERTED);
        assertEquals(1, x(only(DocumentKinds.ANIMATION)));
    }

    @Test
    void workOfWhichNoCopyCanBeKeptIsDiscardedOnlyOnASecondYes() {
        Fixtures.write(home().data().resolve("discarded"), "a file where the folder should be");
        SessionTab<Document> tab = openCharacter("hero.json");
        moveTo(tab, 1);
        willAnswer(Answer.DISCARD, false, Answer.DISCARD, true);
        assertTrue(!finish(close(tab)) && tab.isUnsaved());
        assertTrue(finish(close(tab)) && session.files().tabs().isEmpty());
        assertEquals("no copy [hero.json]", asked.get(1));
    }
}
