package pegbar.ui.workspace.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.stageview.LoadedSetup;
import pegbar.io.stageview.SetupEdits;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageEdits;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;

/** The characters and props from front to back, and below them what Pegbar leaves out. */
final class StageItemList {
    private static final double NOTES_HEIGHT = 150;

    private record Row(StageSelection thing, String name, String detail) {}

    final Action forward;
    final Action backward;
    private final StageViewModel model;
    private final ListView<Row> list = Nodes.withIdAndName(
            Nodes.growing(new ListView<>()), "stage-items", "Characters and props, from front to back");
    private final Label notes =
            Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "stage-left-out", "What is left out");
    private final VBox notesPanel;
    private final VBox box;
    private boolean refreshing;

    StageItemList(StageViewModel model, Runnable focusViewport) {
        this.model = model;
        forward = reorder("Bring the Prop Forward", 1).withShortcut(KeyCode.UP, KeyCombination.SHORTCUT_DOWN);
        backward = reorder("Send the Prop Backward", -1).withShortcut(KeyCode.DOWN, KeyCombination.SHORTCUT_DOWN);
        list.setCellFactory(view -> new RowCell());
        list.setMinHeight(60);
        list.setOnMouseClicked(event -> focusViewport.run());
        list.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null && !refreshing) model.selection.set(row.thing());
        });
        notes.setPadding(new Insets(0, 8, 8, 12));
        ScrollPane scroll = new ScrollPane(notes);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        // The text's height changes during a layout pass, which would not take up a new size.
        notes.heightProperty()
                .subscribe(height -> Platform.runLater(
                        () -> scroll.setPrefHeight(Math.min(NOTES_HEIGHT, height.doubleValue() + 2))));
        scroll.setMinHeight(Region.USE_PREF_SIZE);
        notesPanel = new VBox(Nodes.header("Left out"), scroll);
        notesPanel.setMinHeight(Region.USE_PREF_SIZE);
        box = new VBox(
                Nodes.header("Front to back", forward.toolButton(Icon.UP), backward.toolButton(Icon.DOWN)),
                list,
                notesPanel);
        Stream.<ObservableValue<?>>of(model.shown, model.selection).forEach(value -> value.subscribe(any -> refresh()));
    }

    Region node() {
        return box;
    }

    /** Selects a later or earlier row, wrapping round. */
    void selectBy(int step) {
        if (list.getItems().isEmpty()) return;
        int index = Math.floorMod(
                list.getSelectionModel().getSelectedIndex() + step,
                list.getItems().size());
        model.selection.set(list.getItems().get(index).thing());
    }

    private Action reorder(String name, int places) {
        return new Action(
                        name,
                        () -> model.selectedProp()
                                .ifPresent(prop -> model.edit(
                                        "Reorder prop", null, shown -> SetupEdits.reorder(shown, prop.id(), places))))
                .enabledWhen(
                        Bindings.createBooleanBinding(
                                () -> model.selectedProp()
                                        .filter(StageEdits::isEditable)
                                        .isPresent(),
                                model.shown,
                                model.selection),
                        "Select a prop that the stage's own file places. Pegbar does not edit scripts.");
    }

    private void refresh() {
        List<Row> rows = model.current().map(StageItemList::rowsOf).orElse(List.of());
        int selected = rows.stream().map(Row::thing).toList().indexOf(model.selection.get());
        refreshing = true;
        if (!rows.equals(list.getItems())) list.getItems().setAll(rows);
        if (selected != list.getSelectionModel().getSelectedIndex()) {
            list.getSelectionModel().clearAndSelect(selected);
            list.scrollTo(Math.max(0, selected - 2));
        }
        refreshing = false;
        List<String> leftOut =
                model.current().map(shown -> shown.leftOut(model.mod.get())).orElse(List.of());
        notes.setText(leftOut.stream().map(note -> "• " + note).collect(Collectors.joining("\n")));
        Nodes.setShown(notesPanel, !leftOut.isEmpty());
    }

    private static List<Row> rowsOf(LoadedSetup shown) {
        List<Row> rows = new ArrayList<>();
        for (StageItem item : shown.stage().items()) {
            if (item instanceof StageProp prop) {
                rows.add(new Row(new StageSelection.OfProp(prop.id()), prop.name(), prop.scripted() ? "Lua" : ""));
                continue;
            }
            shown.cast().values().stream()
                    .filter(member -> StageActor.cameraSlot(shown.stage(), member.playable())
                            .id()
                            .equals(item.id()))
                    .forEach(member -> rows.add(new Row(
                            new StageSelection.OfSide(member.side()),
                            member.id(),
                            member.side().id())));
        }
        Collections.reverse(rows);
        return rows;
    }

    private static final class RowCell extends ListCell<Row> {
        RowCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            if (empty || row == null) {
                setGraphic(null);
                return;
            }
            Label detail = Nodes.label(row.detail(), StyleClass.MUTED);
            detail.setMinWidth(Region.USE_PREF_SIZE);
            Icon icon = row.thing() instanceof StageSelection.OfSide ? Icon.CHARACTER : Icon.ATLAS;
            HBox line = new HBox(6, icon.node(), Nodes.label(row.name()), Nodes.spacer(), detail);
            line.setAlignment(Pos.CENTER_LEFT);
            setGraphic(line);
            setAccessibleText(row.name() + " " + row.detail());
        }
    }
}
