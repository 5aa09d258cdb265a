package pegbar.ui.export;

import javafx.beans.binding.Bindings;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** The area of a card that shows a small copy of the picture to be exported. */
final class PicturePreview {
    private final ImageView view = new ImageView();
    private final StackPane pane = StyleClass.styled(new StackPane(view), StyleClass.INSET_AREA);
    private final int width;
    private final int height;

    PicturePreview(String id, int width, int height) {
        this.width = width;
        this.height = height;
        Nodes.withIdAndName(view, id, "Preview");
        view.setPreserveRatio(true);
        view.setFitWidth(width);
        view.fitHeightProperty().bind(pane.heightProperty().subtract(8));
        view.setManaged(false);
        view.layoutXProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.rint(
                                (pane.getWidth() - view.getLayoutBounds().getWidth()) / 2),
                        pane.widthProperty(),
                        view.layoutBoundsProperty()));
        view.layoutYProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.rint(
                                (pane.getHeight() - view.getLayoutBounds().getHeight()) / 2),
                        pane.heightProperty(),
                        view.layoutBoundsProperty()));
        pane.setPrefHeight(height + 8);
        pane.setMinHeight(80);
    }

    Region node() {
        return pane;
    }

    /** Returns the factor by which a picture of some size fills the area. Any thread. */
    double zoomFor(IntRect size) {
        return Math.min((double) width / size.width(), (double) height / size.height());
    }

    /** Shows a picture, or nothing if it is null. */
    void show(@Nullable Page picture) {
        view.setImage(picture == null ? null : Nodes.image(picture));
    }
}
