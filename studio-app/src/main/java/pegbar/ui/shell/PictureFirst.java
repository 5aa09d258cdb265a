package pegbar.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.beans.value.ObservableValue;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.tabs.OpenTabs;

/**
 * Lets a window's first picture reach the screen before its side panels are filled. The first filling runs in code that is not
 * compiled yet, and takes longer than reading and drawing the file. The panels then follow one at a time, so the picture moves
 * on between them.
 */
public final class PictureFirst {
    /** A file that gives no picture, such as one whose sheet is missing, gets its panels after this many screen updates. */
    private static final int LONGEST_WAIT_UPDATES = 20;

    private final Deque<SidePanel> held = new ArrayDeque<>();
    private final OpenTabs tabs;
    private final ObservableValue<Boolean> isArtShown;
    private final Runnable whenFilled;
    private final FrameClock.Ticker ticker;
    private int updates;
    private boolean artWasShown;

    /** {@code whenFilled} runs when all the panels are on the screen. */
    public PictureFirst(OpenTabs tabs, ObservableValue<Boolean> isArtShown, FrameClock clock, Runnable whenFilled) {
        this.tabs = tabs;
        this.isArtShown = isArtShown;
        this.whenFilled = whenFilled;
        ticker = clock.newTicker(elapsed -> update());
    }

    /** Empties the side panels until the editor is first shown. */
    public void holdBack(EditorLayout editor) {
        held.addAll(editor.sidePanels());
        held.forEach(panel -> panel.setHeld(true));
        editor.node().visibleProperty().subscribe(visible -> {
            if (visible && !held.isEmpty()) ticker.setRunning(true);
        });
    }

    private void update() {
        if (held.isEmpty()) {
            ticker.setRunning(false);
            whenFilled.run();
        } else if (tabs.active().get() == null) {
            while (!held.isEmpty()) held.remove().setHeld(false);
        } else if (artWasShown || ++updates > LONGEST_WAIT_UPDATES) {
            held.remove().setHeld(false);
        }
        artWasShown |= isArtShown.getValue();
    }
}
