package pegbar.ui.playback;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** A lane that is painted on a canvas, which suits plots and many small marks. */
public abstract class CanvasLane extends TimelineLane {
    private final Canvas canvas = new Canvas();

    protected CanvasLane(double height) {
        super(height);
        canvas.setManaged(false);
        content().add(canvas);
    }

    /** Paints the frames from {@code first} to {@code last} on a clear canvas. There is at least one. */
    protected abstract void paint(GraphicsContext pen, int first, int last);

    @Override
    protected final void draw(int first, int last) {
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        if (first <= last) paint(pen, first, last);
    }
}
