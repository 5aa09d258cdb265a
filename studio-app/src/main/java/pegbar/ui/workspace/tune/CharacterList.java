package pegbar.ui.workspace.tune;

import java.util.List;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.DecimalText;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** The list of characters with their portraits, above the list of the selected character's clips. */
final class CharacterList {
    private static final double PICTURE = 32;
    private static final List<Icon> TOOLS = List.of(Icon.ADD, Icon.DUPLICATE, Icon.UP, Icon.DOWN, Icon.DELETE);

    private final TuneViewModel model;
    private final ThumbnailCache thumbnails;
    private final ListView<CharacterDef> characters =
            Nodes.withIdAndName(Nodes.growing(new ListView<>()), "cast", "Characters");
    private final ListView<String> clips = Nodes.withIdAndName(new ListView<>(), "animations", "Animations");
    private final VBox panel;
    private boolean showing;

    CharacterList(TuneViewModel model, ThumbnailCache thumbnails, CharacterListActions actions, Runnable afterClick) {
        this.model = model;
        this.thumbnails = thumbnails;
        characters.setFixedCellSize(PICTURE + 8);
        characters.setCellFactory(view -> new Portrait());
        characters.setPrefHeight(200);
        clips.setFixedCellSize(24);
        clips.setPrefHeight(128);
        panel = new VBox(header("Cast", actions.characters), characters, header("Animations", actions.clips), clips);
        panel.setOnMouseClicked(event -> {
            if (panel.getScene() != null && panel.getScene().getFocusOwner() instanceof ListView) afterClick.run();
        });
        characters.getSelectionModel().selectedItemProperty().subscribe(chosen -> {
            if (!showing && chosen != null) {
                Platform.runLater(
                        () -> model.current().ifPresent(shown -> shown.editor().selectCharacter(chosen.id())));
            }
        });
        clips.getSelectionModel().selectedIndexProperty().subscribe(at -> {
            if (!showing && at.intValue() >= 0) {
                model.current()
                        .ifPresent(shown -> shown.editor()
                                .selectClip(shown.character()
                                        .clips()
                                        .get(at.intValue())
                                        .id()));
            }
        });
        model.shown.subscribe(this::show);
    }

    Region node() {
        return panel;
    }

    private static Node header(String title, List<Action> actions) {
        HBox header = Nodes.header(
                title,
                IntStream.range(0, TOOLS.size())
                        .mapToObj(i -> actions.get(i).toolButton(TOOLS.get(i)))
                        .toArray(Node[]::new));
        header.getStyleClass().add(StyleClass.TIGHT);
        return header;
    }

    private void show(@Nullable TabSnapshot shown) {
        showing = true;
        List<CharacterDef> all = shown == null ? List.of() : shown.document().characters();
        if (all.size() != characters.getItems().size()) characters.getItems().setAll(all);
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).equals(characters.getItems().get(i))) {
                characters.getItems().set(i, all.get(i));
            }
        }
        List<String> names = shown == null
                ? List.of()
                : shown.character().clips().stream().map(Clip::name).toList();
        if (!names.equals(clips.getItems())) clips.getItems().setAll(names);
        if (shown != null) {
            int place = TuneViewModel.selectedIndex(shown);
            if (place != characters.getSelectionModel().getSelectedIndex()
                    && characters.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) {
                flow.scrollTo(place);
            }
            characters.getSelectionModel().select(place);
            shown.clip()
                    .ifPresent(clip -> clips.getSelectionModel()
                            .select(shown.character().clips().indexOf(clip)));
        }
        showing = false;
    }

    private final class Portrait extends ListCell<CharacterDef> {
        private final ImageView picture = new ImageView();
        private final Label name = Nodes.label("");
        private final Label speeds = Nodes.label("", StyleClass.FRAME_NUMBER);
        private final Label key = Nodes.label("", StyleClass.MUTED);
        private final HBox content;
        private final ChangeListener<Object> onChange = (value, before, now) -> showPicture();

        Portrait() {
            content = Nodes.pictureRow(picture, PICTURE, name, speeds, key);
            setPrefWidth(0);
            thumbnails.version().addListener(new WeakChangeListener<>(onChange));
            model.shown.addListener(new WeakChangeListener<>(onChange));
        }

        @Override
        protected void updateItem(@Nullable CharacterDef character, boolean empty) {
            super.updateItem(character, empty);
            setGraphic(character == null ? null : content);
            if (character == null) return;
            setAccessibleText(character.name());
            name.setText(character.name());
            speeds.setText("walk " + DecimalText.formatRounded(MovementSpeeds.speed(character, false), 1) + " · run "
                    + DecimalText.formatRounded(MovementSpeeds.speed(character, true), 1));
            key.setText(getIndex() < 9 ? Integer.toString(getIndex() + 1) : "");
            showPicture();
        }

        private void showPicture() {
            CharacterDef character = getItem();
            picture.setImage(model.current()
                    .filter(shown -> character != null && getIndex() >= 0)
                    .flatMap(shown -> {
                        PlayableCharacter playable = shown.editor().figureOf(character);
                        return playable.referenceClip()
                                .flatMap(clip -> playable.poses(clip).stream().findFirst())
                                .map(pose -> thumbnails.of(
                                        shown.editor().sheetsOf(character), pose, pose.drawnBounds(), PICTURE));
                    })
                    .orElse(null));
        }
    }
}
