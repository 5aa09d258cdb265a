package pegbar.ui.workspace.tune;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The selected clip, playing in all four facings together. */
final class FacingsPreview {
    private static final double PICTURE = 128;
    private static final double ROOMY = 740;

    private final TuneViewModel model;
    private final ThumbnailCache thumbnails;
    private final Map<Facing, ImageView> pictures = new EnumMap<>(Facing.class);
    private final Map<Facing, Label> captions = new EnumMap<>(Facing.class);
    private final HBox strip =
            Nodes.withIdAndName(StyleClass.styled(new HBox(8), StyleClass.TRANSPORT), "facings", "The four facings");

    FacingsPreview(TuneViewModel model, ThumbnailCache thumbnails) {
        this.model = model;
        this.thumbnails = thumbnails;
        strip.setPadding(new Insets(8, 12, 6, 12));
        for (Facing facing : Facing.values()) {
            ImageView picture = new ImageView();
            picture.fitWidthProperty()
                    .bind(strip.widthProperty().map(width -> width.doubleValue() < ROOMY ? PICTURE / 2 : PICTURE));
            picture.fitHeightProperty().bind(picture.fitWidthProperty());
            Label caption = Nodes.label("", StyleClass.MUTED);
            pictures.put(facing, picture);
            captions.put(facing, caption);
            VBox cell = new VBox(2, StyleClass.styled(new StackPane(picture), StyleClass.INSET_AREA), caption);
            cell.setAlignment(Pos.TOP_CENTER);
            strip.getChildren().add(cell);
        }
        Label help = Nodes.wrapped(
                "Drag over cells to give them to the selected animation: one row for all facings, or four. Double-click a row to select its animation. A cell shows its index, then its row and column.",
                StyleClass.MUTED);
        help.setMinSize(0, 0);
        help.setPrefSize(0, 0);
        help.setMaxHeight(Double.MAX_VALUE);
        strip.setMinWidth(0);
        help.setMaxWidth(Double.MAX_VALUE);
        strip.getChildren().add(Nodes.growing(help));
        Stream.<ObservableValue<?>>of(model.shown, model.frame(), thumbnails.version(), strip.sceneProperty())
                .forEach(value -> value.subscribe((before, now) -> show()));
    }

    Node node() {
        return strip;
    }

    private void show() {
        TabSnapshot shown = model.shown.get();
        if (shown == null || strip.getScene() == null) return;
        int index = model.frame().getValue();
        pictures.forEach((facing, picture) -> {
            Optional<Pose> pose = shown.clip()
                    .map(shown.playable().withFacing(facing)::poses)
                    .filter(poses -> index < poses.size())
                    .map(poses -> poses.get(index))
                    .filter(one -> !one.frame().isBlank());
            requireNonNull(captions.get(facing))
                    .setText(facing.id()
                            + pose.map(one -> "  " + one.frame().name()).orElse(""));
            // Until a frame's picture has been drawn, the last one stays.
            Image image = pose.map(one -> thumbnails.of(shown.sheets(), one, one.box(), PICTURE))
                    .orElse(null);
            if (image != null || pose.isEmpty()) picture.setImage(image);
        });
    }
}
