package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** Builds a clip's indices from thumbnails: a click adds a frame, and those added can be dragged, repeated and removed. */
final class IndexPicker {
    private static final double PICTURE = 36;
    private static final int MOST = 400;

    private final OpenTabs tabs;
    private final ThumbnailCache thumbnails;
    private final BooleanProperty open = new SimpleBooleanProperty();
    private final FlowPane available = Nodes.withIdAndName(new FlowPane(2, 2), "frames-to-pick", "Frames to pick from");
    private final FlowPane picked = Nodes.withIdAndName(new FlowPane(2, 2), "picked-frames", "Frames in playing order");
    private final Map<ImageView, Frame> pictures = new HashMap<>();
    private final IntegerProperty chosen = new SimpleIntegerProperty(-1);
    private final ChangeListener<Number> onThumbnail = (version, before, now) -> showPictures();
    private final VBox panel;
    private Object builtFor = "";

    IndexPicker(OpenTabs tabs, ThumbnailCache thumbnails) {
        this.tabs = tabs;
        this.thumbnails = thumbnails;
        HBox tools = new HBox(
                Nodes.label("Playing order", StyleClass.MUTED),
                Nodes.spacer(),
                tool("Move Earlier", Icon.LEFT, () -> move(chosen.get(), chosen.get() - 1)),
                tool("Move Later", Icon.RIGHT, () -> move(chosen.get(), chosen.get() + 1)),
                tool(
                        "Repeat",
                        Icon.DUPLICATE,
                        () -> change("Repeat frame", list -> list.add(chosen.get(), list.get(chosen.get())))),
                tool("Remove", Icon.DELETE, () -> change("Remove frame", list -> list.remove(chosen.get()))));
        tools.setAlignment(Pos.CENTER_LEFT);
        panel = StyleClass.styled(
                new VBox(Nodes.label("Click frames to add them", StyleClass.MUTED), available, tools, picked),
                StyleClass.INLINE_NOTE);
        open.subscribe(on -> {
            Nodes.setShown(panel, on);
            refresh();
        });
        chosen.subscribe(this::showChosen);
        thumbnails.version().addListener(new WeakChangeListener<>(onThumbnail));
    }

    Node node() {
        return panel;
    }

    Node toggle() {
        return Nodes.withIdAndName(
                Action.toggle("Pick Frames", open).toolButton(Icon.MOVE_FRAME), "pick-frames", "Pick frames");
    }

    void refresh() {
        TabSnapshot shown = tabs.snapshot().getValue();
        if (!open.get() || shown == null || shown.clip().isEmpty()) return;
        Clip clip = shown.clip().orElseThrow();
        Atlas atlas = shown.playable().atlas();
        Map<Long, Frame> numbered = new TreeMap<>(
                shown.playable().engine().usesPrefix(clip)
                        ? shown.playable()
                                .engine()
                                .rules()
                                .orElseThrow()
                                .framesByNumber(atlas, clip.fields().text(FieldRole.PREFIX), "")
                        : IntStream.range(0, atlas.frames().size())
                                .boxed()
                                .collect(Collectors.toMap(Long::valueOf, atlas.frames()::get)));
        List<Integer> indices = indices();
        if (List.of(numbered, indices).equals(builtFor)) return;
        builtFor = List.of(numbered, indices);
        pictures.clear();
        available
                .getChildren()
                .setAll(numbered.entrySet().stream()
                        .limit(MOST)
                        .map(entry -> cell(
                                entry.getKey(),
                                entry.getValue(),
                                () -> change(
                                        "Add frame",
                                        list -> list.add(entry.getKey().intValue()))))
                        .toList());
        picked.getChildren()
                .setAll(IntStream.range(0, Math.min(MOST, indices.size()))
                        .mapToObj(at -> draggable(
                                cell(indices.get(at), numbered.get((long) indices.get(at)), () -> chosen.set(at)), at))
                        .toList());
        if (indices.isEmpty()) picked.getChildren().add(Nodes.label("None picked, so all play", StyleClass.MUTED));
        chosen.set(Math.min(chosen.get(), indices.size() - 1));
        showChosen();
        showPictures();
    }

    private Button cell(long number, @Nullable Frame frame, Runnable work) {
        ImageView picture = new ImageView();
        picture.setFitWidth(PICTURE);
        picture.setFitHeight(PICTURE);
        if (frame != null) pictures.put(picture, frame);
        Button cell = StyleClass.styled(Nodes.button(Long.toString(number), work), StyleClass.FRAME_BUTTON);
        cell.setGraphic(frame == null ? new StackPane(picture, Icon.WARNING.node()) : picture);
        cell.setAccessibleText(frame == null ? "Index " + number + ", which is no frame" : frame.name());
        return cell;
    }

    private Button draggable(Button cell, int at) {
        cell.setOnMousePressed(press -> {
            cell.setViewOrder(-1);
            cell.setOnMouseDragged(drag -> {
                cell.setTranslateX(drag.getSceneX() - press.getSceneX());
                cell.setTranslateY(drag.getSceneY() - press.getSceneY());
            });
        });
        cell.setOnMouseReleased(release -> {
            cell.setTranslateX(0);
            cell.setTranslateY(0);
            cell.setViewOrder(0);
            Point2D point = picked.sceneToLocal(release.getSceneX(), release.getSceneY());
            List<Node> cells = picked.getChildren();
            cells.stream()
                    .min(Comparator.comparingDouble(other -> point.distance(
                            other.getBoundsInParent().getCenterX(),
                            other.getBoundsInParent().getCenterY())))
                    .ifPresent(nearest -> move(at, cells.indexOf(nearest)));
        });
        return cell;
    }

    private Node tool(String name, Icon icon, Runnable work) {
        return new Action(name, work)
                .enabledWhen(chosen.greaterThanOrEqualTo(0), "Select a frame of the animation first.")
                .toolButton(icon);
    }

    private void move(int from, int to) {
        if (to < 0 || to >= indices().size()) return;
        change("Reorder frames", list -> list.add(to, list.remove(from)));
        chosen.set(to);
    }

    private List<Integer> indices() {
        return tabs.current()
                .flatMap(TabSnapshot::clip)
                .map(clip -> clip.fields().integers(FieldRole.INDICES))
                .orElse(List.of());
    }

    private void change(String label, Consumer<List<Integer>> change) {
        List<Integer> list = new ArrayList<>(indices());
        change.accept(list);
        tabs.active().get().editClip(label, clip -> clip.with(FieldRole.INDICES, FieldValue.of(list)), null);
    }

    private void showChosen() {
        for (int i = 0; i < picked.getChildren().size(); i++) {
            picked.getChildren().get(i).pseudoClassStateChanged(StyleClass.CHOSEN, i == chosen.get());
        }
    }

    private void showPictures() {
        if (panel.getScene() == null || !open.get()) return;
        tabs.current()
                .ifPresent(shown -> pictures.forEach((picture, frame) -> picture.setImage(thumbnails.of(
                        shown.sheets(), new Pose(frame, new Matrix3x2d()), frame.drawnBounds(), PICTURE))));
    }
}
