package pegbar.ui.workspace.scene;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import pegbar.model.scene.CameraLens;
import pegbar.model.scene.EntityDef;
import pegbar.ui.widgets.Nodes;

/** The fields of an entity's camera. */
final class CameraForm {
    private final EntityFields fields;

    CameraForm(EntityFields fields) {
        this.fields = fields;
    }

    private static CameraLens lens(EntityDef entity) {
        return requireNonNullElse(entity.camera(), CameraLens.DEFAULT);
    }

    private Node lensField(
            String id,
            String title,
            String letter,
            double step,
            ToDoubleFunction<CameraLens> read,
            BiFunction<CameraLens, Double, CameraLens> write) {
        return fields.number(
                id,
                title,
                letter,
                step,
                entity -> read.applyAsDouble(lens(entity)),
                (entity, value) -> Optional.of(write.apply(lens(entity), value))
                        .filter(CameraLens::isValid)
                        .map(entity::withCamera));
    }

    VBox node() {
        Predicate<EntityDef> hasCamera = entity -> entity.camera() != null;
        return EntityFields.form(
                fields.row(
                        "Camera",
                        any -> true,
                        fields.check(
                                "camera",
                                "Use as a camera",
                                hasCamera,
                                (entity, on) -> entity.withCamera(on ? CameraLens.DEFAULT : null))),
                fields.row(
                        "",
                        hasCamera,
                        fields.check(
                                "active",
                                "Active",
                                entity -> lens(entity).active(),
                                (entity, on) -> entity.withCamera(new CameraLens(
                                        lens(entity).fov(),
                                        lens(entity).near(),
                                        lens(entity).far(),
                                        lens(entity).size(),
                                        on))),
                        Nodes.spacer(),
                        fields.check(
                                "orthographic",
                                "Orthographic",
                                entity -> lens(entity).size() > 0,
                                (entity, on) -> entity.withCamera(new CameraLens(
                                        lens(entity).fov(),
                                        lens(entity).near(),
                                        lens(entity).far(),
                                        on ? 5 : 0,
                                        lens(entity).active())))),
                fields.row(
                        "View",
                        hasCamera.and(entity -> lens(entity).size() == 0),
                        lensField(
                                "fov",
                                "Field of view",
                                "Degrees",
                                1,
                                CameraLens::fov,
                                (lens, value) -> new CameraLens(value, lens.near(), lens.far(), 0, lens.active()))),
                fields.row(
                        "View",
                        entity -> lens(entity).size() > 0,
                        lensField(
                                "size",
                                "Height of the view",
                                "Height",
                                0.1,
                                CameraLens::size,
                                (lens, value) -> new CameraLens(
                                        lens.fov(), lens.near(), lens.far(), value > 0 ? value : -1, lens.active()))),
                fields.row(
                        "Depth",
                        hasCamera,
                        lensField(
                                "near",
                                "Near plane",
                                "Near",
                                0.01,
                                CameraLens::near,
                                (lens, value) ->
                                        new CameraLens(lens.fov(), value, lens.far(), lens.size(), lens.active())),
                        lensField(
                                "far",
                                "Far plane",
                                "Far",
                                1,
                                CameraLens::far,
                                (lens, value) ->
                                        new CameraLens(lens.fov(), lens.near(), value, lens.size(), lens.active()))));
    }
}
