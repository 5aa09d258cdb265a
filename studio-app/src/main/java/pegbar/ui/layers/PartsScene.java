package pegbar.ui.layers;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import pegbar.model.edit.Offsets;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Recolouring;
import pegbar.model.layer.Layer;
import pegbar.model.rig.Look;
import pegbar.model.rig.Part;
import pegbar.model.rig.Rig;
import pegbar.model.rig.SpriteTree;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;

/** The playing clip, with the part under the pointer lit. A click selects it; a drag moves a layer. */
final class PartsScene implements Director {
    private static final int CHOSEN = 0xFF5B9BFF;
    private static final int HOVERED = 0xFFF0B429;

    /** The part under the pointer is drawn again over the rest, in this light. */
    private static final ColourTransform LIT =
            ColourTransform.multiply(0.55, 0.55, 0.55, 1).then(ColourTransform.add(0.45, 0.36, 0.1, 0));

    /** The names on the way to the part under the pointer. */
    final StringProperty underPointer = new SimpleStringProperty("");

    private final Rack rack;
    private @Nullable Vec2 pointer;

    PartsScene(Rack rack) {
        this.rack = rack;
    }

    @Override
    public boolean hover(@Nullable Vec2 point) {
        pointer = point;
        return true;
    }

    @Override
    public Staging stage(Shown shown, int index) {
        Optional<Pose> lead = shown.pose(index);
        Rig rig = lead.flatMap(pose -> pose.frame().rig()).orElse(null);
        Optional<List<Integer>> hovered = Optional.ofNullable(pointer).flatMap(point -> rack.partAt(shown, point));
        if (rig == null) {
            return new Staging(
                    List.of(),
                    lead,
                    List.of(),
                    Layer.areUsedBy(shown.character()) && rack.layers().isEmpty()
                            ? "Add a layer: an image, an atlas, or an item from an LPC folder"
                            : "");
        }
        Pose pose = lead.orElseThrow();
        List<Overlay> over = new ArrayList<>();
        boolean layered = Layer.areUsedBy(shown.character());
        // A layer's box is its whole cell, which says nothing.
        if (!layered && !rack.chosen.get().isEmpty()) {
            rig.tree()
                    .at(rack.chosen.get())
                    .ifPresent(part -> over.add(
                            new Overlay(Overlay.Shape.OUTLINE, part.bounds(pose.matrix()), CHOSEN, part.name())));
        }
        List<String> names = hovered.stream()
                .flatMap(way -> IntStream.rangeClosed(1, way.size())
                        .mapToObj(depth -> rig.tree()
                                .at(way.subList(0, depth))
                                .orElseThrow()
                                .name()))
                .toList();
        underPointer.set(String.join("  ›  ", names));
        Optional<SpriteTree> part = hovered.flatMap(rig.tree()::at);
        part.ifPresent(tree -> over.add(Overlay.at(
                Overlay.Shape.POINT, requireNonNull(pointer), HOVERED, names.get(Math.max(0, names.size() - 2)))));
        String hint = rack.picker.get() == null ? "" : "Click a colour of the art";
        if (part.isEmpty() || rack.picker.get() != null) return new Staging(List.of(), lead, over, hint);
        SpriteTree both = SpriteTree.of(
                "",
                Look.PLAIN,
                List.of(
                        rig.tree(),
                        SpriteTree.of(
                                "", new Look(Look.PLAIN.matrix(), LIT, Blend.NORMAL), List.of(part.orElseThrow()))));
        return new Staging(
                List.of(),
                Optional.of(new Pose(
                        pose.frame().with(pose.frame().traits().composedOf(new Rig(both, rig.origin(), rig.stage()))),
                        pose.matrix())),
                over,
                hint);
    }

    @Override
    public Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        List<Integer> way = rack.partAt(shown, press.point()).orElse(null);
        if (way == null) return Optional.empty();
        rack.chosen.set(way);
        Layer layer = rack.layer().orElse(null);
        if (layer == null) return Optional.of(by -> {});
        Pose pose = shown.pose(rack.studio.frame().getValue()).orElseThrow();
        Rack.Picker picker = rack.picker.get();
        if (picker != null) {
            SpriteTree node = pose.frame().rig().orElseThrow().tree().children().get(way.get(0));
            Part part = node.part().orElseThrow();
            Vec2 at = pose.inBox(press.point()).under(node.look().matrix().invert(new Matrix3x2d()));
            ImageFile art = shown.sheets().image(part.page()).orElseThrow().recoloured(Recolouring.NONE);
            rack.studio
                    .jobs()
                    .inBackground(
                            "Picking a colour",
                            () -> rack.studio.images().await(art),
                            page -> picker.pick(layer, part.sprite(page).colourAt(at), page));
            return Optional.of(by -> {});
        }
        int index = rack.index();
        Object gesture = new Object();
        return Optional.of(by -> shown.editor()
                .edit(
                        new Edit<>(
                                "Move layer",
                                now -> Rack.withLayer(
                                        now,
                                        index,
                                        old -> old.movedTo(layer.offset().plus(Offsets.inBox(pose, by))))),
                        gesture));
    }
}
