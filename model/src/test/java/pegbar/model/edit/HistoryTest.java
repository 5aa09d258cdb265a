package pegbar.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History<String, Integer> history = new History<>();

    private void set(Object gesture, Map<String, Integer> values) {
        history.commit(
                new Edit<>("set", all -> {
                    Map<String, Integer> next = new HashMap<>(all);
                    next.putAll(values);
                    return next;
                }),
                gesture);
    }

    @BeforeEach
    void open() {
        history.open("a", 0);
        history.open("b", 0);
    }

    @Test
    void oneGestureIsOneStepAndEachFileUndoesItsOwn() {
        set("drag", Map.of("a", 1));
        set("drag", Map.of("a", 2));
        set(null, Map.of("b", 7));
        history.undo("a");
        assertEquals(Map.of("a", 0, "b", 7), history.documents());
        assertEquals(Optional.empty(), history.undoLabel("a"));
        history.redo("a");
        assertEquals(Map.of("a", 2, "b", 7), history.documents());
    }

    @Test
    void aGestureThatEndsWhereItBeganLeavesNoStepAndSparesTheOneBefore() {
        set(null, Map.of("a", 5));
        set("drag", Map.of("a", 6));
        set("drag", Map.of("a", 5));
        set("drag", Map.of("a", 4));
        history.undo("a");
        assertEquals(5, history.documents().get("a"));
        history.undo("a");
        assertEquals(0, history.documents().get("a"));
    }

    @Test
    void aStepOverTwoFilesWaitsForNewerStepsOfEither() {
        set(null, Map.of("a", 1, "b", 1));
        set(null, Map.of("b", 2));
        history.undo("a");
        assertEquals(Map.of("a", 1, "b", 2), history.documents());
        history.undo("b");
        history.undo("a");
        assertEquals(Map.of("a", 0, "b", 0), history.documents());
    }

    @Test
    void aNewEditEndsRedoAndARenamedFileKeepsItsSteps() {
        set(null, Map.of("a", 1));
        history.undo("a");
        set(null, Map.of("a", 2));
        assertEquals(Optional.empty(), history.redoLabel("a"));
        history.rename("a", "c", value -> value);
        history.undo("c");
        assertEquals(Map.of("c", 0, "b", 0), history.documents());
    }
}
