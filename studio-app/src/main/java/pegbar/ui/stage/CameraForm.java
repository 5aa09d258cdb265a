package pegbar.ui.stage;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import pegbar.model.stage.EntityDef;
import pegbar.model.stage.Lens;
import pegbar.ui.widgets.Nodes;

/** The fields of an entity's camera. */
final class CameraForm {
    private final EntityFields fields;

    CameraForm(EntityFields fields) {
        this.fields = fields;
    }

    private static Lens lens(EntityDef entity) {
        return requireNonNullElse(entity.camera(), Lens.USUAL);
    }

    private Node optic(
            String id,
            String title,
            String letter,
            double step,
            ToDoubleFunction<Lens> read,
            BiFunction<Lens, Double, Lens> write) {
        return fields.number(
                id,
                title,
                letter,
                step,
                entity -> read.applyAsDouble(lens(entity)),
                (entity, value) -> Optional.of(write.apply(lens(entity), value))
                        .filter(Lens::isSound)
                        .map(entity::seeing));
    }

    VBox node() {
        Predicate<EntityDef> sees = entity -> entity.camera() != null;
        return EntityFields.form(
                fields.row(
                        "Camera",
                        any -> true,
                        fields.check(
                                "camera", "It has one", sees, (entity, on) -> entity.seeing(on ? Lens.USUAL : null))),
                fields.row(
                        "",
                        sees,
                        fields.check(
                                "active",
                                "Active",
                                entity -> lens(entity).active(),
                                (entity, on) -> entity.seeing(new Lens(
                                        lens(entity).fov(),
                                        lens(entity).near(),
                                        lens(entity).far(),
                                        lens(entity).size(),
                                        on))),
                        Nodes.spring(),
                        fields.check(
                                "orthographic",
                                "Orthographic",
                                entity -> lens(entity).size() > 0,
                                (entity, on) -> entity.seeing(new Lens(
                                        lens(entity).fov(),
                                        lens(entity).near(),
                                        lens(entity).far(),
                                        on ? 5 : 0,
                                        lens(entity).active())))),
                fields.row(
                        "View",
                        sees.and(entity -> lens(entity).size() == 0),
                        optic(
                                "fov",
                                "Field of view",
                                "Degrees",
                                1,
                                Lens::fov,
                                (lens, value) -> new Lens(value, lens.near(), lens.far(), 0, lens.active()))),
                fields.row(
                        "View",
                        entity -> lens(entity).size() > 0,
                        optic(
                                "size",
                                "Height of the view",
                                "Height",
                                0.1,
                                Lens::size,
                                (lens, value) -> new Lens(
                                        lens.fov(), lens.near(), lens.far(), value > 0 ? value : -1, lens.active()))),
                fields.row(
                        "Depth",
                        sees,
                        optic(
                                "near",
                                "Near plane",
                                "Near",
                                0.01,
                                Lens::near,
                                (lens, value) -> new Lens(lens.fov(), value, lens.far(), lens.size(), lens.active())),
                        optic(
                                "far",
                                "Far plane",
                                "Far",
                                1,
                                Lens::far,
                                (lens, value) ->
                                        new Lens(lens.fov(), lens.near(), value, lens.size(), lens.active()))));
    }
}
