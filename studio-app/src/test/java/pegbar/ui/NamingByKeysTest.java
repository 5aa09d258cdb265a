package pegbar.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import pegbar.model.scene.EntityDef;
import pegbar.samples.Sample;
import pegbar.testing.LongRun;

/** A shortcut that adds something with a name hands the keys that follow to that name. */
@LongRun
class NamingByKeysTest extends WindowTestBase {
    private void typeStep() {
        type(KeyCode.S, KeyCode.T, KeyCode.E, KeyCode.P, KeyCode.ENTER);
    }

    @Test
    void eventsBoxesPointsAndClipsAreNamedAtOnce() {
        open(sample(Sample.PIP));
        shortcut(KeyCode.DIGIT1);
        settle();
        List<Runnable> ways =
                List.of(() -> push(KeyCode.E), () -> command("add hit box"), () -> command("add attach point"));
        for (Runnable add : ways) {
            add.run();
            typeStep();
            assertEquals("step", fx(() -> shown().selectedMark().orElseThrow().name()));
        }
        shortcut(KeyCode.N);
        typeStep();
        assertEquals("step", fx(() -> shown().clip().orElseThrow().name()));
    }

    @Test
    void keysThatArriveBeforeTheNextFrameAreNotLost() {
        open(sample(Sample.PIP));
        shortcut(KeyCode.DIGIT1);
        settle();
        interact(() -> List.of(KeyCode.E, KeyCode.H, KeyCode.O, KeyCode.P).forEach(key -> {
            send(KeyEvent.KEY_PRESSED, key);
            send(KeyEvent.KEY_TYPED, key);
            send(KeyEvent.KEY_RELEASED, key);
        }));
        assertEquals("hop", fx(() -> shown().selectedMark().orElseThrow().name()));
    }

    private void send(EventType<KeyEvent> type, KeyCode key) {
        String letter = key.getChar().toLowerCase(Locale.ROOT);
        stage.getScene().getFocusOwner().fireEvent(new KeyEvent(type, letter, letter, key, false, false, false, false));
    }

    @Test
    void anEntityIsNamedAtOnce() {
        open(sample(Sample.COURTYARD));
        await("the scene opens", () -> studio.projectSession().front().get() != null);
        settle();
        shortcut(KeyCode.N);
        typeStep();
        assertTrue(fx(() -> studio.projectSession().scene().entities().stream()
                .map(EntityDef::name)
                .anyMatch("step"::equals)));
    }
}
