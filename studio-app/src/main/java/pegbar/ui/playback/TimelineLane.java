package pegbar.ui.playback;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/**
 * One row of a {@link TimelineView}. A lane draws only the frames that are in sight, so its cost does not depend on the
 * clip's length. A lane that handles the mouse itself consumes the events; otherwise they move the playhead.
 */
public abstract class TimelineLane extends Region {
    private final Pane content = new Pane();
    private final Rectangle clip = new Rectangle();
    private FrameAxis axis = FrameAxis.EMPTY;

    protected TimelineLane(double height) {
        setPrefSize(0, height);
        setMinSize(0, USE_PREF_SIZE);
        content.setManaged(false);
        content.setClip(clip);
        getChildren().add(content);
    }

    /** Draws the frames from {@code first} to {@code last}, both included. There are none if the timeline is empty. */
    protected abstract void draw(int first, int last);

    /** Is called when the playhead has moved, and after {@link #draw}. It must be quick. */
    protected void playheadMoved(int index) {}

    protected final FrameAxis axis() {
        return axis;
    }

    /** The nodes that show frames. They must be unmanaged, and are clipped so that they do not cover the captions. */
    protected final List<Node> content() {
        return content.getChildren();
    }

    /** Draws the lane again whenever one of these values changes. */
    protected final void redrawOn(ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) value.subscribe(any -> requestLayout());
    }

    /** Adds a small text to the left of the frames. */
    public final Label addCaption(String text, double x, double y) {
        Label caption = Nodes.label(text, StyleClass.FRAME_NUMBER);
        caption.relocate(x, y);
        getChildren().add(caption);
        return caption;
    }

    final void show(FrameAxis next, double clipLeft, double clipRight) {
        axis = next;
        clip.setX(clipLeft);
        clip.setWidth(clipRight - clipLeft);
        clip.setHeight(getHeight());
        draw(axis.indexAt(clipLeft), axis.count() == 0 ? -1 : axis.indexAt(clipRight));
    }
}
