package pegbar.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import pegbar.ui.app.tabs.OpenTabs;

/**
 * Lets a window's first picture reach the screen before its side panels are filled. The first filling runs in code that is not
 * compiled yet, and takes longer than reading and drawing the file. The panels then follow one at a time, so the picture moves
 * on between them.
 */
public final class PictureFirst {
    /** A file that gives no picture, such as one whose sheet is missing, gets its panels after this many screen updates. */
    private static final int LONGEST_WAIT_UPDATES = 20;

    private PictureFirst() {}

    /** Empties the side panels until the editor is first shown. {@code whenFilled} runs when they are all on the screen. */
    public static void install(
            EditorLayout editor, OpenTabs tabs, ObservableValue<Boolean> isArtShown, Runnable whenFilled) {
        Deque<SidePanel> held = new ArrayDeque<>(editor.sidePanels());
        held.forEach(panel -> panel.setHeld(true));
        AnimationTimer timer = new AnimationTimer() {
            private int updates;
            private boolean artWasShown;

            @Override
            public void handle(long now) {
                if (held.isEmpty()) {
                    stop();
                    whenFilled.run();
                } else if (tabs.active().get() == null) {
                    while (!held.isEmpty()) held.remove().setHeld(false);
                } else if (artWasShown || ++updates > LONGEST_WAIT_UPDATES) {
                    held.remove().setHeld(false);
                }
                artWasShown |= isArtShown.getValue();
            }
        };
        editor.node().visibleProperty().subscribe(visible -> {
            if (visible && !held.isEmpty()) timer.start();
        });
    }
}
