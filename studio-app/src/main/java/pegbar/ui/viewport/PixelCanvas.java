package pegbar.ui.viewport;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.value.ObservableDoubleValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Screen;

/**
 * Shows the render thread's frames in a canvas, one of their pixels to one of the display's.
 *
 * <p>JavaFX backs a canvas at the densest screen's scale rounded up, which would blur it at 125% or 150%. So the canvas is
 * sized for its backing to have exactly the frame's pixels, and scaled to the pane.
 */
final class PixelCanvas extends Region {
    private final Canvas canvas = new Canvas();
    private final javafx.scene.transform.Scale toPane = new javafx.scene.transform.Scale();
    private final Rectangle clip = new Rectangle();
    private final ObservableDoubleValue outputScale;
    private final Consumer<FrameBuffer> recycler;
    private final AtomicReference<FrameBuffer> waiting = new AtomicReference<>();
    private final Deque<FrameBuffer> inUse = new ArrayDeque<>();
    private final ReadOnlyBooleanWrapper isArtShown = new ReadOnlyBooleanWrapper();
    private final ReadOnlyLongWrapper framesShown = new ReadOnlyLongWrapper();

    PixelCanvas(ObservableDoubleValue outputScale, Consumer<FrameBuffer> recycler) {
        this.outputScale = outputScale;
        this.recycler = recycler;
        canvas.setId("canvas");
        canvas.setManaged(false);
        canvas.getTransforms().add(toPane);
        canvas.getGraphicsContext2D().setImageSmoothing(false);
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        getChildren().add(canvas);
    }

    int pixelWidth() {
        return pixels(getWidth());
    }

    int pixelHeight() {
        return pixels(getHeight());
    }

    ReadOnlyLongProperty framesShown() {
        return framesShown.getReadOnlyProperty();
    }

    ReadOnlyBooleanProperty isArtShown() {
        return isArtShown.getReadOnlyProperty();
    }

    /** Takes a finished frame. It replaces any frame that JavaFX has not shown yet. Any thread. */
    void submitFrame(FrameBuffer surface) {
        FrameBuffer overtaken = waiting.getAndSet(surface);
        if (overtaken == null) {
            Platform.runLater(this::show);
        } else {
            recycler.accept(overtaken);
        }
    }

    private void show() {
        FrameBuffer surface = requireNonNull(waiting.getAndSet(null));
        Image image = surface.image();
        double backing = backingScale();
        toPane.setX(backing / outputScale.get());
        toPane.setY(backing / outputScale.get());
        canvas.setWidth(image.getWidth() / backing);
        canvas.setHeight(image.getHeight() / backing);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight()); // drops the commands queued while hidden
        graphics.drawImage(image, 0, 0, canvas.getWidth(), canvas.getHeight());
        inUse.add(surface);
        if (inUse.size() > 2) recycler.accept(inUse.remove()); // JavaFX may still be reading the one before this
        isArtShown.set(surface.hasArt());
        framesShown.set(framesShown.get() + 1);
    }

    private int pixels(double length) {
        int backing = backingScale();
        return (int) Math.ceil(length * outputScale.get() / backing - 1e-6) * backing;
    }

    private static int backingScale() {
        return (int) Math.ceil(Screen.getScreens().stream()
                .mapToDouble(screen -> Math.max(screen.getOutputScaleX(), screen.getOutputScaleY()))
                .max()
                .orElse(1));
    }
}
