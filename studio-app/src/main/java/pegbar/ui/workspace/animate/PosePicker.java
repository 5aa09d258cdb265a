package pegbar.ui.workspace.animate;

import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.convert.PoseChoices;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** Shows the poses of a new character as pictures, and lets the user choose another animation for each. */
final class PosePicker {
    private static final double PICTURE = 56;
    private static final double WIDTH = 108;

    private final ThumbnailCache thumbnails;
    private final Runnable onChange;
    private final GridPane grid = new GridPane(6, 4);
    private final Map<ImageView, Clip> pictures = new WeakHashMap<>();
    private @Nullable PoseChoices choices;
    private @Nullable CharacterSheets sheets;

    PosePicker(ThumbnailCache thumbnails, Runnable onChange) {
        this.thumbnails = thumbnails;
        this.onChange = onChange;
        thumbnails.version().subscribe((before, now) -> pictures.forEach(this::showPicture));
    }

    Node node() {
        return grid;
    }

    /** Shows the poses of an atlas. The user's choices are kept for as long as the atlas and its clips stay the same. */
    PoseChoices show(PlayableCharacter bare, TabSnapshot shown) {
        PoseChoices old = choices;
        boolean isSameAtlas = old != null
                && old.bare().character().equals(bare.character())
                && old.bare().atlas().equals(bare.atlas());
        if (old != null && isSameAtlas && old.bare().side() == bare.side()) return old;
        PoseChoices now = new PoseChoices(
                bare,
                shown.document().format().findsFramesByPrefix(),
                old != null && isSameAtlas ? old.chosen() : Map.of());
        choices = now;
        sheets = shown.sheets();
        pictures.clear();
        grid.getChildren().clear();
        Map<String, Clip> sources = now.sources();
        for (int i = 0; i < PoseChoices.NEEDED.size(); i++) {
            grid.add(slot(PoseChoices.NEEDED.get(i), bare, sources), i, 0);
        }
        if (bare.side() == StageSide.PLAYER) {
            for (int i = 0; i < PoseChoices.MISSES.size(); i++) {
                grid.add(slot(PoseChoices.MISSES.get(i), bare, sources), i + 1, 1);
            }
        }
        return now;
    }

    private Node slot(String pose, PlayableCharacter bare, Map<String, Clip> sources) {
        ComboBox<Clip> box = Nodes.withIdAndName(new ComboBox<>(), "pose-" + pose, "Animation of " + pose);
        box.getItems().setAll(bare.character().clips());
        box.setValue(sources.get(pose));
        box.setCellFactory(list -> new PictureCell(true));
        box.setButtonCell(new PictureCell(false));
        box.setVisibleRowCount(6);
        box.setPrefSize(WIDTH, PICTURE + 12);
        box.setTooltip(new Tooltip("Choose the animation that plays " + pose));
        Label source = Nodes.label("", StyleClass.MUTED);
        source.setMaxWidth(WIDTH);
        // Names such as "Dad Sing Note LEFT" differ only at their ends.
        source.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        source.textProperty().bind(box.valueProperty().map(Clip::name).orElse("Not found"));
        box.valueProperty().subscribe((before, now) -> {
            choices = Objects.requireNonNull(choices).with(pose, now);
            onChange.run();
        });
        return new VBox(2, Nodes.label(pose, StyleClass.STRONG), box, source);
    }

    private void showPicture(ImageView picture, Clip clip) {
        if (choices == null || sheets == null) return;
        CharacterSheets own = sheets;
        picture.setImage(choices.bare()
                .finalPose(clip)
                .map(pose -> new Pose(pose.frame(), new Matrix3x2d()))
                .map(pose -> thumbnails.of(own, pose, pose.drawnBounds(), PICTURE))
                .orElse(null));
    }

    private final class PictureCell extends ListCell<Clip> {
        private final ImageView picture = new ImageView();
        private final boolean withName;

        PictureCell(boolean withName) {
            this.withName = withName;
            picture.setFitWidth(PICTURE);
            picture.setFitHeight(PICTURE);
            setPrefHeight(PICTURE + 6);
        }

        @Override
        protected void updateItem(@Nullable Clip clip, boolean empty) {
            super.updateItem(clip, empty);
            pictures.remove(picture);
            setText(clip == null || !withName ? null : clip.name());
            setGraphic(clip == null ? null : picture);
            if (clip == null) return;
            pictures.put(picture, clip);
            showPicture(picture, clip);
        }
    }
}
