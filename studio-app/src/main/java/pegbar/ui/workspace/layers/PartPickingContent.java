package pegbar.ui.workspace.layers;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;
import pegbar.io.image.ImageFile;
import pegbar.model.character.Pose;
import pegbar.model.draw.Blend;
import pegbar.model.draw.ColourTransform;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Recolouring;
import pegbar.model.layer.Layer;
import pegbar.model.rig.ComposedFrame;
import pegbar.model.rig.NodeAppearance;
import pegbar.model.rig.SpritePart;
import pegbar.model.rig.SpriteTree;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.KeyboardPointer;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.viewport.ViewportItems;

/**
 * Shows the playing clip, and highlights the part under the pointer. A click selects the part, and a drag moves a
 * layer.
 */
final class PartPickingContent implements ViewportContent {
    private static final int CHOSEN = 0xFF5B9BFF;
    private static final int HOVERED = 0xFFF0B429;

    /** The highlight: the part under the pointer is drawn again over the rest with this colour transform. */
    private static final ColourTransform LIT =
            ColourTransform.multiply(0.55, 0.55, 0.55, 1).then(ColourTransform.add(0.45, 0.36, 0.1, 0));

    /** The names of the part under the pointer and of its parents. */
    final StringProperty underPointer = new SimpleStringProperty("");

    private final LayersViewModel model;
    private final KeyboardPointer keyboardPointer = new KeyboardPointer(this::hover);
    private @Nullable Vec2 pointer;

    PartPickingContent(LayersViewModel model) {
        this.model = model;
    }

    @Override
    public boolean hover(@Nullable Vec2 point) {
        pointer = point;
        return true;
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        Optional<Pose> lead = shown.pose(index);
        ComposedFrame composed = lead.flatMap(pose -> pose.frame().rig()).orElse(null);
        Optional<List<Integer>> hovered = Optional.ofNullable(pointer).flatMap(point -> model.partPathAt(shown, point));
        if (composed == null) {
            return new ViewportItems(
                    List.of(),
                    lead,
                    List.of(),
                    Layer.areUsedBy(shown.character()) && model.layers().isEmpty()
                            ? "Add a layer: an image, an atlas, or an item from an LPC folder"
                            : "");
        }
        Pose pose = lead.orElseThrow();
        List<Overlay> over = new ArrayList<>();
        boolean layered = Layer.areUsedBy(shown.character());
        // A layer gets no outline, because its box is always the whole cell.
        if (!layered && !model.selectedPath.get().isEmpty()) {
            composed.tree()
                    .subtreeAt(model.selectedPath.get())
                    .ifPresent(part -> over.add(
                            new Overlay(Overlay.Shape.OUTLINE, part.bounds(pose.matrix()), CHOSEN, part.name())));
        }
        List<String> names = hovered.stream()
                .flatMap(way -> IntStream.rangeClosed(1, way.size())
                        .mapToObj(depth -> composed.tree()
                                .subtreeAt(way.subList(0, depth))
                                .orElseThrow()
                                .name()))
                .toList();
        underPointer.set(String.join("  ›  ", names));
        Optional<SpriteTree> part = hovered.flatMap(composed.tree()::subtreeAt);
        part.ifPresent(tree -> over.add(Overlay.at(
                Overlay.Shape.POINT, requireNonNull(pointer), HOVERED, names.get(Math.max(0, names.size() - 2)))));
        String hint = model.picker.get() == null ? "" : "Click a colour of the art, or press K for a pointer";
        if (part.isEmpty() || model.picker.get() != null) return new ViewportItems(List.of(), lead, over, hint);
        SpriteTree both = SpriteTree.of(
                "",
                NodeAppearance.DEFAULT,
                List.of(
                        composed.tree(),
                        SpriteTree.of(
                                "",
                                new NodeAppearance(NodeAppearance.DEFAULT.matrix(), LIT, Blend.NORMAL),
                                List.of(part.orElseThrow()))));
        return new ViewportItems(
                List.of(),
                Optional.of(new Pose(
                        pose.frame()
                                .with(pose.frame()
                                        .attributes()
                                        .withRig(new ComposedFrame(both, composed.origin(), composed.stageMatrix()))),
                        pose.matrix())),
                over,
                hint);
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        List<Integer> way = model.partPathAt(shown, mousePress.point()).orElse(null);
        if (way == null) return Optional.empty();
        model.selectedPath.set(way);
        Layer layer = model.selectedLayer().orElse(null);
        if (layer == null) return Optional.of(by -> {});
        Pose pose = shown.pose(model.frame().getValue()).orElseThrow();
        LayersViewModel.Picker picker = model.picker.get();
        if (picker != null) {
            SpriteTree node = pose.frame().rig().orElseThrow().tree().children().get(way.get(0));
            SpritePart part = node.part().orElseThrow();
            Vec2 at = pose.toBoxPoint(mousePress.point())
                    .under(node.appearance().matrix().invert(new Matrix3x2d()));
            ImageFile art = shown.sheets().image(part.page()).orElseThrow().recoloured(Recolouring.NONE);
            model.readInBackground(
                    "Picking a colour",
                    () -> model.pixelsOf(art),
                    page -> picker.pick(layer, part.sprite(page).colourAt(at), page));
            return Optional.of(by -> {});
        }
        int index = model.selectedIndex();
        Object gesture = new Object();
        return Optional.of(by ->
                moveLayer(shown, index, old -> layer.offset().plus(OffsetEdits.toBoxMovement(pose, by)), gesture));
    }

    private static void moveLayer(TabSnapshot shown, int index, UnaryOperator<Vec2> offset, Object gesture) {
        shown.editor()
                .edit(
                        new Edit<>(
                                "Move layer",
                                now -> LayersViewModel.withLayer(
                                        now, index, old -> old.withOffset(offset.apply(old.offset())))),
                        gesture);
    }

    @Override
    public List<ViewportHandle> handles(TabSnapshot shown) {
        Pose pose = shown.pose(model.frame().getValue()).orElse(null);
        if (pose == null) return List.of();
        boolean picksColour = model.picker.get() != null;
        List<ViewportHandle> handles = new ArrayList<>();
        int index = model.selectedIndex();
        Vec2 flip = pose.flipSigns();
        model.selectedLayer()
                .filter(any -> !picksColour)
                .ifPresent(layer -> handles.add(new ViewportHandle(
                        "layer",
                        "the layer “" + layer.name() + "”",
                        pose.frame().box().centre().plus(layer.offset()).under(pose.matrix()),
                        (steps, gesture) ->
                                moveLayer(shown, index, old -> old.plus(steps.over(flip)), List.of(gesture, index)))));
        ViewportHandle pointing = keyboardPointer.over(
                pose,
                picksColour ? "picks the colour" : "selects the part",
                point -> press(shown, new MousePress(point, 0, 1)));
        // A moving picture cannot be pointed at.
        handles.add(pointing.whenChosen(() -> {
            shown.editor().playback().playing().set(false);
            pointing.onChosen().run();
        }));
        return handles;
    }
}
