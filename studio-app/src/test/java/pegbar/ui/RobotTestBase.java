package pegbar.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.robot.KeyboardRobot;
import org.testfx.util.WaitForAsyncUtils;

/**
 * TestFX's robot with fewer pauses. TestFX sleeps for 50 ms after each key goes down, after each key comes up and after each
 * typed letter. This robot sends the same events, waits until JavaFX has handled each, and sleeps only after the last.
 */
abstract class RobotTestBase extends ApplicationTest {
    static {
        // By default the pointer stops at up to 200 places on its way, and sleeps at each.
        System.setProperty("testfx.robot.move_max_count", "8");
        // On a busy machine, opening the first window can take longer than the 30 seconds that TestFX allows.
        System.setProperty("testfx.launch.timeout", "180000");
        System.setProperty("testfx.setup.timeout", "180000");
    }

    /** Presses the keys in order, and releases them in the opposite order. */
    @Override
    public FxRobot push(KeyCode... combination) {
        KeyboardRobot keyboard = robotContext().getKeyboardRobot();
        List<KeyCode> keys = new ArrayList<>(List.of(combination));
        for (KeyCode key : keys) {
            keyboard.pressNoWait(key);
            awaitQueuedEvents();
        }
        Collections.reverse(keys);
        for (KeyCode key : keys) {
            keyboard.releaseNoWait(key);
            awaitQueuedEvents();
        }
        WaitForAsyncUtils.waitForFxEvents();
        return this;
    }

    @Override
    public FxRobot push(KeyCodeCombination combination) {
        List<KeyCode> keys = new ArrayList<>();
        if (combination.getShift() == ModifierValue.DOWN) keys.add(KeyCode.SHIFT);
        if (combination.getControl() == ModifierValue.DOWN) keys.add(KeyCode.CONTROL);
        if (combination.getAlt() == ModifierValue.DOWN) keys.add(KeyCode.ALT);
        if (combination.getMeta() == ModifierValue.DOWN) keys.add(KeyCode.META);
        if (combination.getShortcut() == ModifierValue.DOWN) keys.add(KeyCode.SHORTCUT);
        keys.add(combination.getCode());
        return push(keys.toArray(KeyCode[]::new));
    }

    @Override
    public FxRobot write(String text, int sleepMillis) {
        Scene scene = windowForTyping().getScene();
        for (char letter : text.toCharArray()) {
            KeyCode key = letter == '\n' ? KeyCode.ENTER : letter == '\t' ? KeyCode.TAB : KeyCode.UNDEFINED;
            robotContext().getBaseRobot().typeKeyboard(scene, key, String.valueOf(letter));
            awaitQueuedEvents();
            sleep(sleepMillis);
        }
        WaitForAsyncUtils.waitForFxEvents();
        return this;
    }

    private Window windowForTyping() {
        return listTargetWindows().stream()
                .filter(Window::isFocused)
                .findFirst()
                .orElseGet(() -> window(0));
    }

    /** An event from the robot passes through the queue of the JavaFX thread several times, and may queue more work. */
    private static void awaitQueuedEvents() {
        for (int pass = 0; pass < 5; pass++) WaitForAsyncUtils.waitForAsyncFx(60_000, () -> {});
    }
}
