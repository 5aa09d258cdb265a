package pegbar.ui.workspace.layers;

import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.layers.LpcFolder;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/**
 * Lists the items of an LPC folder by slot. Choosing an item adds it to the character at once, and replaces what was in
 * its slot.
 */
final class LpcBrowser {
    private static final double PICTURE = 36;
    private static final double VARIANT_PICTURE = 18;

    final Action browse;

    private final LayersViewModel model;
    private final Runnable afterwards;
    private final Label title = Nodes.label("", StyleClass.STRONG);
    private final TextField search =
            Nodes.withIdAndName(Nodes.growing(new TextField()), "lpc-search", "Search the items");
    private final ChoiceBox<String> body = Nodes.withIdAndName(new ChoiceBox<>(), "lpc-body", "Body type");
    private final ListView<LpcFolder.Item> items =
            Nodes.withIdAndName(Nodes.growing(new ListView<>()), "lpc-items", "Items");
    private final FlowPane variants = Nodes.withIdAndName(new FlowPane(4, 4), "lpc-variants", "Variants");
    private final VBox card;
    private @Nullable LpcFolder folder;
    private @Nullable LpcPictures pictures;

    LpcBrowser(LayersViewModel model, Runnable afterwards) {
        this.afterwards = afterwards;
        this.model = model;
        search.setPromptText("Search");
        search.setPrefWidth(40);
        body.setMinWidth(90);
        items.setCellFactory(view -> new ItemCell());
        items.setFixedCellSize(PICTURE + 6);
        items.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.ENTER) choose();
        });
        ScrollPane scroll = new ScrollPane(variants);
        scroll.setFitToWidth(true);
        scroll.setMinHeight(64);
        scroll.setMaxHeight(110);
        HBox top = new HBox(
                2,
                title,
                Nodes.spacer(),
                new Action("Choose Another Folder…", this::ask).toolButton(Icon.FOLDER),
                new Action("Close", this::hide).toolButton(Icon.CLOSE));
        top.setAlignment(Pos.CENTER_LEFT);
        card = Nodes.withIdAndName(
                StyleClass.styled(new VBox(top, new HBox(6, search, body), items, scroll), StyleClass.CARD),
                "lpc",
                "LPC items");
        card.setMinWidth(250);
        card.setPrefWidth(250);
        HBox.setMargin(card, new Insets(8));
        hide();
        card.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) hide();
        });
        search.textProperty().subscribe(this::list);
        items.getSelectionModel().selectedItemProperty().subscribe((before, now) -> choose());
        body.valueProperty().subscribe((before, now) -> {
            items.refresh();
            choose();
        });
        browse = new Action("Browse an LPC Folder…", this::show)
                .withShortcut(KeyCode.B, SHORTCUT_DOWN)
                .enabledWhen(model.isLayered(), "This is only for a character that is made of layers.");
        model.activeTab().subscribe(this::hide);
    }

    Node node() {
        return card;
    }

    private void hide() {
        if (card.isFocusWithin()) afterwards.run();
        if (pictures != null) pictures.stop();
        Nodes.setShown(card, false);
    }

    private void show() {
        TabSnapshot shown = model.current().orElseThrow();
        Optional<Path> used = Stream.concat(
                        shown.sheets().files().stream(),
                        Stream.of(shown.editor().path()))
                .limit(8)
                .map(LpcFolder::findContaining)
                .flatMap(Optional::stream)
                .findFirst();
        used.or(() -> Optional.ofNullable(folder).map(LpcFolder::root)).ifPresentOrElse(this::read, this::ask);
    }

    private void ask() {
        model.chooseLpcFolder().ifPresent(this::read);
    }

    private void read(Path root) {
        model.readInBackground("Reading the definitions", () -> LpcFolder.read(root), found -> {
            TabSnapshot shown = model.current().orElse(null);
            if (shown == null) return;
            // The selection goes first, or choosing the body type would put the old item on again.
            items.getSelectionModel().clearSelection();
            folder = found;
            pictures = new LpcPictures(
                    model, found, shown.document(), shown.editor().path());
            title.setText(Nodes.count(found.items().size(), "LPC item"));
            body.getItems().setAll(found.bodyTypes());
            body.getSelectionModel().selectFirst();
            list();
            Nodes.setShown(card, true);
            search.requestFocus();
        });
    }

    private void list() {
        String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
        items.getSelectionModel().clearSelection();
        items.getItems()
                .setAll(
                        folder == null
                                ? List.of()
                                : folder.items().stream()
                                        .filter(item -> (item.name() + " " + item.slot())
                                                .toLowerCase(Locale.ROOT)
                                                .contains(wanted))
                                        .toList());
    }

    private void choose() {
        LpcFolder from = folder;
        LpcFolder.Item item = items.getSelectionModel().getSelectedItem();
        String type = body.getValue();
        variants.getChildren().setAll(Nodes.wrapped("Choose an item to put it on.", StyleClass.MUTED));
        if (from == null || item == null || type == null || model.current().isEmpty()) return;
        Path file = model.current().orElseThrow().editor().path();
        // The item is put on whatever the user chooses next. Only the list of variants follows the selection.
        model.editLayersInBackground(
                "Put on " + item.name(),
                (character, same) -> from.likelyVariant(character, same, item, type)
                        .map(variant -> from.withItem(character, same, item, type, variant))
                        .orElse(character));
        model.readInBackground("Listing the variants", () -> from.variants(item, type, file), found -> {
            if (!item.equals(items.getSelectionModel().getSelectedItem()) || !type.equals(body.getValue())) return;
            variants.getChildren()
                    .setAll(found.stream()
                            .map(variant -> variantButton(from, item, type, variant))
                            .toList());
            if (found.isEmpty()) {
                variants.getChildren().add(Nodes.wrapped("It has no images for this body type.", StyleClass.MUTED));
            }
        });
    }

    private Button variantButton(LpcFolder from, LpcFolder.Item item, String type, String variant) {
        Button button = Nodes.button(
                variant.isEmpty() ? "as drawn" : variant.replace('_', ' '),
                () -> model.current()
                        .ifPresent(any -> model.editLayersInBackground(
                                "Put on " + item.name(),
                                (character, file) -> from.withItem(character, file, item, type, variant))));
        if (pictures != null) button.setGraphic(pictures.viewOf(item, type, variant, VARIANT_PICTURE));
        return button;
    }

    /** A row with an item's picture, name and slot. */
    private final class ItemCell extends ListCell<LpcFolder.Item> {
        ItemCell() {
            setPrefWidth(0);
            // A click on the selected row puts its item on again, for example after Undo.
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                if (isSelected() && event.getClickCount() == 1) choose();
            });
        }

        @Override
        protected void updateItem(LpcFolder.@Nullable Item item, boolean empty) {
            super.updateItem(item, empty);
            if (empty || item == null || pictures == null || body.getValue() == null) {
                setGraphic(null);
                setAccessibleText(null);
                return;
            }
            String slot = item.slot().replace('_', ' ') + (item.isOversize() ? ", oversize" : "");
            VBox words = new VBox(Nodes.label(item.name()), Nodes.label(slot, StyleClass.MUTED));
            words.setAlignment(Pos.CENTER_LEFT);
            HBox row = new HBox(8, pictures.viewOf(item, body.getValue(), null, PICTURE), words);
            row.setAlignment(Pos.CENTER_LEFT);
            // A row is rebuilt when the list changes. A click must then still reach the cell.
            row.setMouseTransparent(true);
            setGraphic(row);
            setAccessibleText(item.name() + ", " + slot);
        }
    }
}
