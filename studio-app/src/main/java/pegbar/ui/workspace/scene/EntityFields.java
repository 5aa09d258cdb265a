package pegbar.ui.workspace.scene;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import pegbar.model.field.DecimalText;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Transform;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.DisabledReasons;
import pegbar.ui.widgets.Nodes;

/** Makes the controls of the entity panel. Each shows the selected entity, and edits it as it is typed into. */
final class EntityFields {
    private static final double LABEL = 72;

    private final SceneViewModel model;
    private final List<Consumer<EntityDef>> refreshListeners = new ArrayList<>();
    private boolean showing;

    EntityFields(SceneViewModel model) {
        this.model = model;
    }

    void show(EntityDef entity) {
        showing = true;
        refreshListeners.forEach(listener -> listener.accept(entity));
        showing = false;
    }

    void addRefreshListener(Consumer<EntityDef> listener) {
        refreshListeners.add(listener);
    }

    /** Makes a row that is shown only for the entities that pass a test. */
    HBox row(String title, Predicate<EntityDef> when, Node... controls) {
        Label label = Nodes.label(title, StyleClass.MUTED);
        label.setMinWidth(LABEL);
        HBox row = new HBox(4, label);
        row.getChildren().addAll(controls);
        row.setAlignment(Pos.CENTER_LEFT);
        addRefreshListener(entity -> {
            Nodes.setShown(row, when.test(entity));
            DisabledReasons.set(row, model.editedSelection().isEmpty(), SceneViewModel.NOT_EDITABLE);
        });
        return row;
    }

    /** Makes a text field. {@code write} returns nothing for a text that is not valid. */
    TextField text(
            String id,
            String name,
            Function<EntityDef, String> read,
            BiFunction<EntityDef, String, Optional<EntityDef>> write) {
        TextField field = Nodes.withIdAndName(Nodes.growing(new TextField()), "entity-" + id, name);
        field.setPrefWidth(30);
        Object[] gesture = {new Object()};
        int[] shownId = new int[1];
        EntityDef[] written = new EntityDef[1];
        field.textProperty().subscribe((before, now) -> {
            Optional<EntityDef> next =
                    showing ? Optional.empty() : model.selection().flatMap(entity -> write.apply(entity, now));
            field.pseudoClassStateChanged(StyleClass.INVALID, !showing && next.isEmpty());
            written[0] = next.orElse(null);
            next.ifPresent(entity -> model.edit(name, old -> entity, List.of(gesture[0], entity.id())));
        });
        field.focusedProperty().subscribe((before, now) -> {
            gesture[0] = new Object();
            written[0] = null;
            if (!now) model.selection().ifPresent(this::show);
        });
        addRefreshListener(entity -> {
            // A script must not overwrite what the user is typing.
            if (model.isPlaying() && field.isFocused() && shownId[0] == entity.id()) return;
            shownId[0] = entity.id();
            if (!entity.equals(written[0]) && !field.getText().equals(read.apply(entity))) {
                field.setText(read.apply(entity));
            }
        });
        return field;
    }

    /** Makes a number field. The arrow keys step its value, and dragging its letter changes it. Shift makes the steps ten times as large. */
    Node number(
            String id,
            String name,
            String letter,
            double step,
            ToDoubleFunction<EntityDef> read,
            BiFunction<EntityDef, Double, Optional<EntityDef>> write) {
        Function<String, OptionalDouble> parse = id.startsWith("scale") ? DecimalText::parseScale : DecimalText::parse;
        TextField field = text(
                id,
                name,
                entity -> DecimalText.formatRounded(read.applyAsDouble(entity) + 0.0, 3),
                (entity, typed) ->
                        parse.apply(typed).stream().boxed().findFirst().flatMap(value -> write.apply(entity, value)));
        DoubleSupplier now = () -> parse.apply(field.getText()).orElse(0);
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() != KeyCode.UP && event.getCode() != KeyCode.DOWN) return;
            field.setText(DecimalText.formatRounded(
                    now.getAsDouble() + (event.getCode() == KeyCode.UP ? step : -step) * (event.isShiftDown() ? 10 : 1),
                    3));
            event.consume();
        });
        Label label = Nodes.label(letter, StyleClass.MUTED, StyleClass.SCRUB);
        label.setMinWidth(Region.USE_PREF_SIZE);
        label.setOnMousePressed(press -> {
            field.requestFocus();
            double from = now.getAsDouble();
            label.setOnMouseDragged(drag -> field.setText(DecimalText.formatRounded(
                    from
                            + Math.rint((drag.getScreenX() - press.getScreenX()) / 3)
                                    * step
                                    * (drag.isShiftDown() ? 10 : 1),
                    3)));
        });
        HBox both = Nodes.growing(new HBox(3, label, field));
        both.setAlignment(Pos.CENTER_LEFT);
        return both;
    }

    /** Makes a row of three numbers. They are kept as they were typed, because many sets of three angles give the same rotation. */
    HBox vector(
            String title,
            double step,
            Function<Transform, Vector3dc> read,
            BiFunction<Transform, Vector3dc, Transform> write) {
        Map<Transform, Vector3dc> typed = new HashMap<>();
        Function<EntityDef, Vector3dc> shown =
                entity -> typed.getOrDefault(entity.transform(), read.apply(entity.transform()));
        return row(
                title,
                any -> true,
                IntStream.range(0, 3)
                        .mapToObj(axis -> number(
                                title.toLowerCase(Locale.ROOT) + "-" + axis,
                                title + " " + "xyz".charAt(axis),
                                "XYZ".substring(axis, axis + 1),
                                step,
                                entity -> shown.apply(entity).get(axis),
                                (entity, value) -> {
                                    Vector3d next = new Vector3d(shown.apply(entity)).setComponent(axis, value);
                                    Transform transform = write.apply(entity.transform(), next);
                                    typed.clear();
                                    typed.put(transform, next);
                                    return Optional.of(entity.with(transform))
                                            .filter(any -> transform.rotation().isFinite());
                                }))
                        .toArray(Node[]::new));
    }

    CheckBox check(String id, String name, Predicate<EntityDef> read, BiFunction<EntityDef, Boolean, EntityDef> write) {
        CheckBox box = Nodes.withIdAndName(new CheckBox(name), "entity-" + id, name);
        box.setOnAction(event -> model.edit(name, entity -> write.apply(entity, box.isSelected()), null));
        addRefreshListener(entity -> box.setSelected(read.test(entity)));
        return box;
    }

    ChoiceBox<String> choice(
            String id,
            String name,
            Function<EntityDef, List<String>> items,
            Function<EntityDef, String> read,
            BiFunction<EntityDef, String, EntityDef> write) {
        ChoiceBox<String> box = Nodes.withIdAndName(Nodes.growing(new ChoiceBox<>()), "entity-" + id, name);
        box.setPrefWidth(40);
        box.setMaxWidth(Double.MAX_VALUE);
        box.valueProperty().subscribe((before, now) -> {
            if (!showing && now != null) model.edit(name, entity -> write.apply(entity, now), null);
        });
        addRefreshListener(entity -> {
            List<String> all = Stream.concat(items.apply(entity).stream(), Stream.of(read.apply(entity)))
                    .distinct()
                    .toList();
            if (!all.equals(box.getItems())) box.getItems().setAll(all);
            box.setValue(read.apply(entity));
        });
        return box;
    }

    static VBox form(Node... rows) {
        return StyleClass.styled(new VBox(rows), StyleClass.FORM);
    }
}
