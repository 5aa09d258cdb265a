package pegbar.ui.workspace.animate;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Insets;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.app.tabs.TabViewOptions;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemViews;
import pegbar.ui.widgets.ThumbnailCache;

/** The character's clips with thumbnails, under a chooser if the file has several characters. */
final class ClipList {
    private static final double PICTURE = 32;

    /** What a row shows. Rows that have not changed are left alone. */
    private record Row(
            int id,
            String name,
            String summary,
            @Nullable Severity worst,
            CharacterSheets sheets,
            @Nullable Pose pose,
            boolean ghost) {}

    private final OpenTabs tabs;
    private final ThumbnailCache thumbnails;
    private final ListView<Row> list = Nodes.withIdAndName(Nodes.growing(new ListView<>()), "clips", "Animations");
    private final ChoiceBox<String> characters = Nodes.withIdAndName(new ChoiceBox<>(), "characters", "Character");
    private final VBox panel;
    private boolean showing;
    private boolean choosing;

    ClipList(OpenTabs tabs, ThumbnailCache thumbnails, ClipActions actions, Runnable afterClick) {
        this.tabs = tabs;
        this.thumbnails = thumbnails;
        characters.setMaxWidth(Double.MAX_VALUE);
        VBox.setMargin(characters, new Insets(0, 8, 6, 8));
        panel = new VBox(
                Nodes.header(
                        "Animations",
                        actions.add.toolButton(Icon.ADD),
                        actions.duplicate.toolButton(Icon.DUPLICATE),
                        actions.delete.toolButton(Icon.DELETE)),
                characters,
                list);
        list.setFixedCellSize(PICTURE + 8);
        list.setCellFactory(view -> new RowCell());
        list.setPlaceholder(Nodes.label("Press + to add an animation", StyleClass.MUTED));
        list.setContextMenu(
                new ContextMenu(actions.rename.menuItem(), actions.duplicate.menuItem(), actions.delete.menuItem()));
        // A click returns the focus to the viewport, so that the arrow keys nudge the clip and do not move through the
        // list.
        list.setOnMouseClicked(
                event -> (event.getClickCount() == 2 ? (Runnable) actions.rename::run : afterClick).run());
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        // A click changes the selection in several steps, and the list cannot be changed from within them.
        list.getSelectionModel().getSelectedIndices().subscribe(() -> {
            if (showing || choosing) return;
            choosing = true;
            Platform.runLater(this::choose);
        });
        characters.getSelectionModel().selectedIndexProperty().subscribe(index -> {
            if (showing || index.intValue() < 0) return;
            DocumentTab editor = tabs.active().get();
            editor.selectCharacter(
                    editor.document().characters().get(index.intValue()).id());
        });
        tabs.snapshot().subscribe(this::show);
    }

    Region node() {
        return panel;
    }

    private void choose() {
        choosing = false;
        Row focused = list.getSelectionModel().getSelectedItem();
        Set<Integer> all = list.getSelectionModel().getSelectedItems().stream()
                .map(Row::id)
                .collect(Collectors.toSet());
        tabs.current().ifPresent(shown -> {
            if (focused == null || all.isEmpty()) {
                show(shown);
            } else {
                shown.editor()
                        .select(
                                shown.character().id(),
                                all.contains(focused.id)
                                        ? focused.id
                                        : all.iterator().next(),
                                all.size() > 1 ? all : Set.of());
            }
        });
    }

    private void show(@Nullable TabSnapshot shown) {
        if (choosing) return;
        showing = true;
        List<CharacterDef> all = shown == null ? List.of() : shown.document().characters();
        List<String> names = IntStream.range(0, all.size())
                .mapToObj(i -> (i + 1) + "   " + all.get(i).name())
                .toList();
        if (!names.equals(characters.getItems())) characters.getItems().setAll(names);
        Nodes.setShown(characters, names.size() > 1);
        List<Row> rows = shown == null
                ? List.of()
                : shown.character().clips().stream()
                        .map(clip -> row(shown, clip))
                        .toList();
        if (rows.size() != list.getItems().size()) list.getItems().setAll(rows);
        for (int i = 0; i < rows.size(); i++) {
            if (!rows.get(i).equals(list.getItems().get(i))) list.getItems().set(i, rows.get(i));
        }
        if (shown != null) {
            characters.getSelectionModel().select(all.indexOf(shown.character()));
            shown.clip()
                    .ifPresent(clip -> select(shown, shown.character().clips().indexOf(clip)));
        }
        showing = false;
    }

    private void select(TabSnapshot shown, int index) {
        List<Integer> ids = shown.selection();
        List<Integer> wanted = IntStream.range(0, list.getItems().size())
                .filter(i -> ids.contains(list.getItems().get(i).id))
                .boxed()
                .toList();
        if (list.getSelectionModel().getSelectedIndex() != index
                || !wanted.equals(list.getSelectionModel().getSelectedIndices())) {
            list.getSelectionModel().clearAndSelect(index);
            wanted.forEach(list.getSelectionModel()::select);
            list.getSelectionModel().select(index);
        }
        if (list.lookup(".virtual-flow") instanceof javafx.scene.control.skin.VirtualFlow<?> flow) flow.scrollTo(index);
    }

    private static Row row(TabSnapshot shown, Clip clip) {
        Timeline timeline = shown.playable().timeline(clip);
        String summary = timeline.isEmpty()
                ? "no frames"
                : Nodes.count(timeline.size(), "frame") + " · "
                        + DecimalText.formatRounded(Ticks.toSeconds(timeline.duration()), 2) + " s";
        Pose pose = shown.playable().poses(clip).stream()
                .skip(timeline.size() / 2)
                .filter(one -> !one.frame().isBlank())
                .findFirst()
                .orElse(null);
        TabViewOptions viewOptions = shown.editor().viewOptions();
        String played = shown.playable().nameOnThisSide(clip.name());
        String remark = viewOptions.reference().equals(Optional.of(clip.id()))
                ? "reference"
                : viewOptions.remark(shown, clip).orElse(played.equals(clip.name()) ? "" : "plays as " + played);
        return new Row(
                clip.id(),
                clip.name(),
                remark.isEmpty() ? summary : Nodes.count(timeline.size(), "frame") + " · " + remark,
                shown.problemsOf(clip).stream()
                        .map(Problem::severity)
                        .findFirst()
                        .orElse(null),
                shown.sheets(),
                pose,
                viewOptions.ghosts().contains(clip.id()));
    }

    private final class RowCell extends ListCell<Row> {
        private final ImageView picture = new ImageView();
        private final Label name = Nodes.label("");
        private final Label summary = Nodes.label("", StyleClass.FRAME_NUMBER);
        private final StackPane mark = new StackPane();
        private final ToggleButton ghost = StyleClass.styled(new ToggleButton("", Icon.PIN.node()), StyleClass.TOOL);
        private final HBox content;
        private final ChangeListener<Number> onThumbnail = (version, before, now) -> showPicture();

        RowCell() {

            ghost.setFocusTraversable(false);
            ghost.setTooltip(new Tooltip("Keep as a ghost"));
            ghost.setOnAction(event -> tabs.active().get().viewOptions().toggleGhosts(List.of(getItem().id)));
            ghost.visibleProperty().bind(ghost.selectedProperty().or(hoverProperty()));
            content = Nodes.pictureRow(picture, PICTURE, name, summary, mark, ghost);
            setPrefWidth(0);
            thumbnails.version().addListener(new WeakChangeListener<>(onThumbnail));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            if (row == null) return;
            setAccessibleText(row.name);
            name.setText(row.name);
            summary.setText(row.summary);
            ghost.setSelected(row.ghost);
            ghost.setAccessibleText("Ghost of " + row.name);
            mark.getChildren().setAll(row.worst == null ? List.of() : List.of(ProblemViews.icon(row.worst)));
            showPicture();
        }

        private void showPicture() {
            Row row = getItem();
            // A cell that has scrolled out of use may still hold a row of a closed file, whose image must not be loaded
            // again.
            boolean current = row != null
                    && tabs.current()
                            .filter(shown -> shown.sheets().equals(row.sheets))
                            .isPresent();
            picture.setImage(
                    current && row.pose != null
                            ? thumbnails.of(row.sheets, row.pose, row.pose.drawnBounds(), PICTURE)
                            : null);
        }
    }
}
