package pegbar.io.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.stage.StageDocument;
import pegbar.io.stage.StageTexts;
import pegbar.io.testing.Fixtures;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEdits;

class StageSessionTest extends SessionTestBase {
    private SessionTab<StageDocument> openStage() {
        Path file = Fixtures.write(folder.resolve("stages/yard.json"), StageTexts.PSYCH);
        return session.open(SavedDocument.read(DocumentKinds.STAGE, file), null);
    }

    private static void edit(SessionTab<StageDocument> tab, UnaryOperator<StageDef> change) {
        tab.edit(
                "Edit",
                Map.of(
                        tab.path(),
                        tab.document().with(change.apply(tab.document().stage()))),
                null);
    }

    private static void moveSky(SessionTab<StageDocument> tab) {
        edit(tab, stage -> StageEdits.move(stage, "prop:sky", new Vec2(-55, -20)));
    }

    @Test
    void undoingASavedEditGivesTheOldBytes() {
        SessionTab<StageDocument> tab = openStage();
        moveSky(tab);
        finish(session.save(tab));
        assertEquals(StageTexts.PSYCH.replace("-10", "-55"), text(tab.path()));
        tab.undo();
        finish(session.save(tab));
        assertEquals(StageTexts.PSYCH, text(tab.path()));
    }

    @Test
    void anOutsideChangeIsMergedWithAnUnsavedEdit() {
        SessionTab<StageDocument> tab = openStage();
        moveSky(tab);
        rewrite(tab.path(), "0.8", "0.7");
        reload(tab.path());
        finish(session.save(tab));
        assertEquals(StageTexts.PSYCH.replace("-10", "-55").replace("0.8", "0.7"), text(tab.path()));
        assertFalse(tab.isUnsaved());
    }

    @Test
    void aClashIsAskedAbout() {
        SessionTab<StageDocument> tab = openStage();
        moveSky(tab);
        rewrite(tab.path(), "-10", "-11");
        willAnswer(true);
        reload(tab.path());
        finish(session.save(tab));
        assertEquals(List.of("keep mine [the position of \"sky\"]"), asked);
        assertEquals(StageTexts.PSYCH.replace("-10", "-55"), text(tab.path()));
    }

    @Test
    void anEditStaysWithItsPropAfterTwoPropsOfOneNameSwapped() {
        SessionTab<StageDocument> tab = openStage();
        edit(tab, stage -> StageEdits.reorder(stage, "prop2:wall", 0));
        finish(session.save(tab));
        String swapped = text(tab.path());
        edit(tab, stage -> StageEdits.move(stage, "prop2:wall", new Vec2(77, 8)));
        rewrite(tab.path(), "0.8", "0.7");
        reload(tab.path());
        finish(session.save(tab));
        assertEquals(swapped.replace("\"x\": 7,", "\"x\": 77,").replace("0.8", "0.7"), text(tab.path()));
    }
}
