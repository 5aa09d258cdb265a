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
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * Shows the render thread's frames, one of their pixels to one of the display's. It uses an image view, because a
 * JavaFX canvas would paint every frame twice: once into its own memory, and once into the window.
 */
final class PixelCanvas extends Region {
    /** JavaFX ignores a cover that is exactly as large as the area that it repaints. */
    private static final double SLIVER = 1.0 / 64;

    private final ImageView view = new ImageView();
    /**
     * This paints nothing, but claims to be opaque, so JavaFX does not fill the window's background behind each frame.
     * Where the frame does not reach yet, the scene's fill shows, which has the same colour.
     */
    private final Region cover = new Region();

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
        view.setId("canvas");
        view.setManaged(false);
        view.setSmooth(false);
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        Group clipped = new Group(view);
        clipped.setManaged(false);
        clipped.setClip(clip);
        getChildren().addAll(cover, clipped);
        cover.setManaged(false);
        cover.setMouseTransparent(true);
        // JavaFX believes the claim only of a region with a background. These insets leave nothing of it to paint.
        cover.setBackground(new Background(new BackgroundFill(Color.TRANSPARENT, null, new Insets(Short.MAX_VALUE))));
        cover.setOpaqueInsets(Insets.EMPTY);
        layoutBoundsProperty().subscribe(bounds -> cover.resize(bounds.getWidth() + SLIVER, bounds.getHeight()));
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
        view.setImage(image);
        view.setFitWidth(image.getWidth() / outputScale.get());
        view.setFitHeight(image.getHeight() / outputScale.get());
        inUse.add(surface);
        if (inUse.size() > 2) recycler.accept(inUse.remove()); // JavaFX may still be reading the one before this
        isArtShown.set(surface.hasArt());
        framesShown.set(framesShown.get() + 1);
    }

    private int pixels(double length) {
        return (int) Math.ceil(length * outputScale.get() - 1e-6);
    }
}
