package pegbar.io.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.joml.Quaterniond;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SceneDocument;
import pegbar.io.recovery.DiscardedWork.Reason;
import pegbar.io.scene.SceneFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Transform;

/** Scenes are merged, reloaded and saved like every other document. */
class SceneSessionTest extends SessionTestBase {
    private SessionTab<SceneDocument> tab;

    @BeforeEach
    void open() {
        tab = openScene();
    }

    private String shown() {
        return places(tab.document().scene());
    }

    private List<String> savedTeams() throws IOException {
        assertTrue(finish(session.save(tab)));
        return new ObjectMapper()
                .readTree(tab.path().toFile())
                .get("entities")
                .valueStream()
                .map(entity ->
                        entity.path("name").asText() + " " + entity.path("team").asText())
                .toList();
    }

    @Test
    void changesToDifferentEntitiesBothSurviveWithUnknownKeys() throws IOException {
        moveEntity(tab, 0, 5);
        rewrite(tab.path(), "[2, 0, 0]", "[7, 0, 0]");
        rewrite(tab.path(), "\"entities\": [", "\"entities\": [{\"name\": \"c\", \"team\": \"green\"},");
        reload(tab.path());
        assertEquals("c0 a5 b7", shown());
        tab.undo();
        assertEquals("a5 b2", shown());
        tab.redo();
        assertEquals(List.of("c green", "a red", "b blue"), savedTeams());
        assertEquals("c0 a5 b7", places(SceneFile.read(tab.path()).scene()));
    }

    @Test
    void aClashAsksAndTakingTheirsKeepsACopyOfMine() {
        moveEntity(tab, 0, 5);
        willAnswer(true, false, true);
        rewrite(tab.path(), "[1, 0, 0]", "[8, 0, 0]");
        reload(tab.path());
        assertEquals(List.of("a5 b2", List.of("keep mine [a]")), List.of(shown(), asked));
        rewrite(tab.path(), "[8, 0, 0]", "[9, 0, 0]");
        reload(tab.path());
        assertTrue(shown().equals("a9 b2") && !tab.isUnsaved());
        recoverNewest("main.json", Reason.TOOK_THEIRS);
        assertEquals("a5 b2", shown());
    }

    @Test
    void anEntityThatIRenamedGetsTheirChangeAndKeepsItsUnknownKeys() throws IOException {
        editScene(tab, scene -> scene.with(0, entity -> entity.withIdAndName(0, "hero")));
        rewrite(tab.path(), "[1, 0, 0]", "[8, 0, 0]");
        reload(tab.path());
        assertEquals("hero8 b2", shown());
        assertEquals(List.of("hero red", "b blue"), savedTeams());
    }

    @Test
    void undoingTheirDeletionBringsBackUnknownKeys() throws IOException {
        Fixtures.write(tab.path(), text(tab.path()).replaceFirst(".*\"red\".*\n", ""));
        reload(tab.path());
        assertEquals("b2", shown());
        tab.undo();
        assertEquals(List.of("a red", "b blue"), savedTeams());
    }

    @Test
    void aChangeToAnUnknownKeyMakesNoStepAndSurvivesUndo() throws IOException {
        moveEntity(tab, 0, 5);
        moveEntity(tab, 0, 6);
        rewrite(tab.path(), "blue", "green");
        reload(tab.path());
        tab.undo();
        assertEquals("a5 b2", shown());
        assertEquals(List.of("a red", "b green"), savedTeams());
    }

    @Test
    void aRotationThatSavingRoundedIsNotTheirChange() {
        editScene(
                tab,
                scene -> scene.with(
                        0,
                        entity -> entity.with(new Transform(
                                entity.transform().position(),
                                new Quaterniond().rotateY(1),
                                entity.transform().scale()))));
        assertTrue(finish(session.save(tab)));
        moveEntity(tab, 0, 5);
        rewrite(tab.path(), "blue", "green");
        reload(tab.path());
        assertEquals(List.of("a5 b2", List.of()), List.of(shown(), asked));
    }

    @Test
    void aPlayingSceneIsNeitherReloadedNorSavedAutomatically() {
        AtomicBoolean playing = new AtomicBoolean(true);
        tab.setView(new TabView<>() {
            @Override
            public boolean isPaused() {
                return playing.get();
            }
        });
        moveEntity(tab, 0, 5);
        session.saveWithoutAsking();
        settle();
        rewrite(tab.path(), "[2, 0, 0]", "[7, 0, 0]");
        reload(tab.path());
        assertEquals(
                List.of("a5 b2", "a1 b7"),
                List.of(shown(), places(SceneFile.read(tab.path()).scene())));
        playing.set(false);
        reload(tab.path());
        assertEquals("a5 b7", shown());
    }

    @Test
    void closingOrRevertingKeepsACopy() {
        editScene(tab, scene -> scene.withAdded(EntityDef.withName("new")));
        assertTrue(finish(session.revert(tab)));
        assertEquals("a1 b2", shown());
        recoverNewest("main.json", Reason.REVERTED);
        assertEquals("a1 b2 new0", shown());
        willAnswer(Answer.DISCARD);
        assertTrue(finish(close(tab)));
        recoverNewest("main.json", Reason.CLOSED);
        assertEquals(
                List.of("a1 b2 new0", "a1 b2"),
                List.of(
                        places(only(DocumentKinds.SCENE).scene()),
                        places(SceneFile.read(tab.path()).scene())));
    }
}
