package pegbar.ui.stage;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.ops.Typed;
import pegbar.io.stage.Project;
import pegbar.io.stage.ProjectAssets;
import pegbar.model.clip.Facing;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.stage.EntityDef;
import pegbar.model.stage.Lens;
import pegbar.model.stage.Puppet;
import pegbar.model.stage.Renderable;
import pegbar.model.stage.Transform;
import pegbar.styles.Icon;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** The selected entity's components. */
final class EntityPanel {
    private static final String NOTHING = "Nothing";

    private final Backstage stage;
    private final EntityFields fields;
    private final TextField name;
    private final VBox scripts = StyleClass.styled(new VBox(), StyleClass.FORM);
    private final ScrollPane pane;
    private Object scriptsShown = "";

    EntityPanel(Backstage stage) {
        this.stage = stage;
        fields = new EntityFields(stage);
        name = fields.text(
                "name", "Name", EntityDef::name, (entity, text) -> Optional.of(entity.as(entity.id(), text)));
        MenuButton attach = new MenuModel("Attach").button("entity-attach");
        stage.listing.subscribe(assets -> attach.getItems()
                .setAll(Stream.concat(
                                paths(Project.Kind.SCRIPT).map(path -> new Action(path, () -> attach(path))),
                                Stream.of(new Action("A New Script", this::attachNew)))
                        .map(Action::menuItem)
                        .toList()));
        attach.disableProperty().bind(stage.scenery.playing());
        fields.onShow(this::listScripts);
        VBox all = new VBox(
                Nodes.header("Entity"),
                form(
                        fields.row("Name", any -> true, name),
                        fields.vector("Position", 0.1, Transform::position, Transform::at),
                        fields.vector("Rotation", 1, Transform::degrees, Transform::withDegrees),
                        fields.vector("Scale", 0.1, Transform::scale, Transform::sized)),
                Nodes.header("Look"),
                look(),
                Nodes.header("Camera"),
                camera(),
                Nodes.header("Scripts", attach),
                scripts);
        Label hint = Nodes.wrapped("Click something on the stage, or in the list of entities.", StyleClass.MUTED);
        hint.setPadding(new Insets(12));
        pane = new ScrollPane(new VBox(all, hint));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Stream.<ObservableValue<?>>of(stage.entities, stage.selected, stage.picture, stage.listing)
                .forEach(value -> value.subscribe(any -> {
                    Nodes.show(all, stage.selection().isPresent());
                    Nodes.show(hint, !all.isVisible());
                    stage.selection().ifPresent(fields::show);
                }));
    }

    Region node() {
        return pane;
    }

    void rename() {
        name.requestFocus();
        name.selectAll();
    }

    private static VBox form(Node... rows) {
        return StyleClass.styled(new VBox(rows), StyleClass.FORM);
    }

    private Stream<String> paths(Project.Kind kind) {
        return stage.listing.get().stream()
                .filter(asset -> asset.kind() == kind)
                .map(Project.Asset::path);
    }

    private static Renderable.Picture picture(EntityDef entity) {
        return entity.renderable() instanceof Renderable.Picture own ? own : Renderable.Picture.of("");
    }

    private static Renderable.Actor actor(EntityDef entity) {
        return entity.renderable() instanceof Renderable.Actor own
                ? own
                : new Renderable.Actor("", "", "", Facing.DOWN);
    }

    private Vec2 size(EntityDef entity) {
        return Optional.ofNullable(stage.assets)
                .flatMap(assets -> assets.picture(picture(entity)))
                .map(picture(entity)::size)
                .orElse(new Vec2(picture(entity).width(), picture(entity).height()));
    }

    private VBox look() {
        Predicate<EntityDef> sprite = entity -> entity.renderable() instanceof Renderable.Picture;
        BiFunction<EntityDef, Vec2, Optional<EntityDef>> sized = (entity, size) -> Optional.of(picture(entity))
                .filter(any -> size.x() > 0 && size.y() > 0)
                .map(old -> entity.showing(
                        new Renderable.Picture(old.path(), size.x(), size.y(), old.source(), old.tint())));
        Label problem =
                Nodes.named(Nodes.wrapped("", StyleClass.WARNING), "entity-problem", "What is wrong with its asset");
        fields.onShow(entity -> {
            problem.setText(Optional.ofNullable(entity.renderable())
                    .flatMap(own -> stage.assets == null
                            ? Optional.empty()
                            : stage.assets.problems(own).stream().findFirst())
                    .map(found -> Nodes.sentence(found.message()))
                    .orElse(""));
            Nodes.show(problem, !problem.getText().isEmpty());
        });
        return form(
                fields.row(
                        "Shows",
                        any -> true,
                        fields.choice(
                                "asset",
                                "Asset",
                                any -> Stream.concat(
                                                Stream.of(NOTHING),
                                                Stream.of(
                                                                Project.Kind.CHARACTER,
                                                                Project.Kind.MODEL,
                                                                Project.Kind.TEXTURE)
                                                        .flatMap(this::paths))
                                        .toList(),
                                entity -> Optional.ofNullable(entity.renderable())
                                        .map(Renderable::path)
                                        .orElse(NOTHING),
                                (entity, path) -> entity.showing(stage.listing.get().stream()
                                        .filter(asset -> asset.path().equals(path))
                                        .findFirst()
                                        .flatMap(ProjectAssets::renderable)
                                        .orElse(null)))),
                problem,
                fields.row(
                        "Size",
                        sprite,
                        fields.number(
                                "width",
                                "Width",
                                "W",
                                0.1,
                                entity -> size(entity).x(),
                                (entity, value) -> sized.apply(
                                        entity, new Vec2(value, size(entity).y()))),
                        fields.number(
                                "height",
                                "Height",
                                "H",
                                0.1,
                                entity -> size(entity).y(),
                                (entity, value) -> sized.apply(
                                        entity, new Vec2(size(entity).x(), value)))),
                fields.row("Source", sprite, source()),
                fields.row(
                        "Tint",
                        sprite,
                        fields.text(
                                "tint",
                                "Tint",
                                entity -> Argb.toHex(picture(entity).tint()),
                                (entity, text) -> Argb.parse(text)
                                        .map(tint -> entity.showing(new Renderable.Picture(
                                                picture(entity).path(),
                                                picture(entity).width(),
                                                picture(entity).height(),
                                                picture(entity).source(),
                                                tint))))),
                playing());
    }

    private VBox playing() {
        Predicate<EntityDef> character = entity -> entity.renderable() instanceof Renderable.Actor;
        Function<EntityDef, List<String>> clips = entity -> Optional.ofNullable(stage.assets)
                .flatMap(assets -> assets.puppet(actor(entity)))
                .map(Puppet::clips)
                .orElse(List.of());
        return new VBox(
                4,
                fields.row(
                        "Character",
                        entity -> character.test(entity) && actor(entity).path().endsWith(".ron"),
                        fields.text(
                                "character",
                                "Character",
                                entity -> actor(entity).character(),
                                (entity, text) -> Optional.of(entity.showing(new Renderable.Actor(
                                        actor(entity).path(),
                                        text,
                                        actor(entity).clip(),
                                        actor(entity).facing()))))),
                fields.row(
                        "Clip",
                        character,
                        fields.choice(
                                "clip",
                                "Clip",
                                clips,
                                entity -> actor(entity).clip().isEmpty()
                                        ? clips.apply(entity).stream()
                                                .findFirst()
                                                .orElse("")
                                        : actor(entity).clip(),
                                (entity, clip) -> entity.showing(new Renderable.Actor(
                                        actor(entity).path(),
                                        actor(entity).character(),
                                        clip,
                                        actor(entity).facing())))),
                fields.row(
                        "Facing",
                        character,
                        fields.choice(
                                "facing",
                                "Facing",
                                any -> Stream.of(Facing.values())
                                        .map(Facing::id)
                                        .toList(),
                                entity -> actor(entity).facing().id(),
                                (entity, way) -> entity.showing(new Renderable.Actor(
                                        actor(entity).path(),
                                        actor(entity).character(),
                                        actor(entity).clip(),
                                        Typed.named(way, Facing.values()))))));
    }

    private TextField source() {
        TextField field = fields.text(
                "source",
                "Source rectangle",
                entity -> {
                    IntRect source = picture(entity).source();
                    return source.isEmpty()
                            ? ""
                            : source.x() + "," + source.y() + "," + source.width() + "," + source.height();
                },
                (entity, text) -> {
                    Renderable.Picture old = picture(entity);
                    try {
                        return Optional.of(entity.showing(new Renderable.Picture(
                                old.path(),
                                old.width(),
                                old.height(),
                                text.isBlank()
                                        ? IntRect.EMPTY
                                        : Typed.rect(text).outer(),
                                old.tint())));
                    } catch (IllegalArgumentException e) {
                        return Optional.empty();
                    }
                });
        field.setPromptText("All of it, or x,y,w,h");
        return field;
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

    private VBox camera() {
        Predicate<EntityDef> sees = entity -> entity.camera() != null;
        return form(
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

    private void attach(String path) {
        changeScripts("Attach script", all -> all.add(new EntityDef.ScriptRef(path, true)));
    }

    private void attachNew() {
        Project project = stage.scenery.project().get();
        stage.studio.jobs().inBackground("Making a script", () -> project.add(Project.Kind.SCRIPT), path -> {
            attach(path);
            stage.list();
        });
    }

    private void changeScripts(String label, Consumer<List<EntityDef.ScriptRef>> change) {
        stage.edit(label, entity -> entity.withScripts(change), null);
    }

    private void listScripts(EntityDef entity) {
        Object inputs =
                List.of(entity.id(), entity.scripts(), stage.scenery.playing().get());
        if (inputs.equals(scriptsShown)) return;
        scriptsShown = inputs;
        scripts.getChildren()
                .setAll(IntStream.range(0, entity.scripts().size())
                        .mapToObj(index -> script(entity, index))
                        .toList());
        if (entity.scripts().isEmpty()) {
            scripts.getChildren().add(Nodes.label("They run from the top down, in Play.", StyleClass.MUTED));
        }
    }

    private Node script(EntityDef entity, int index) {
        String path = entity.scripts().get(index).path();
        CheckBox on = Nodes.named(new CheckBox(), "script-on-" + index, "Run " + path);
        on.setSelected(entity.scripts().get(index).enabled());
        on.setOnAction(event ->
                changeScripts("Switch script", all -> all.set(index, new EntityDef.ScriptRef(path, on.isSelected()))));
        ButtonBase open = new Action(
                        "Open " + path + " in your editor",
                        () -> TextEditor.open(
                                stage.studio, stage.scenery.project().get().file(path)))
                .tool(path.substring(path.lastIndexOf('/') + 1));
        open.setMinWidth(0);
        IntFunction<Runnable> move = to -> () -> changeScripts(
                "Reorder scripts", all -> Collections.swap(all, index, Math.max(0, Math.min(all.size() - 1, to))));
        HBox tools = new HBox(
                new Action("Run It Earlier", move.apply(index - 1)).tool(Icon.UP),
                new Action("Run It Later", move.apply(index + 1)).tool(Icon.DOWN),
                new Action("Detach It", () -> changeScripts("Detach script", all -> all.remove(index)))
                        .tool(Icon.CLOSE));
        Stream.of(on, tools)
                .forEach(control -> control.setDisable(stage.scenery.playing().get()));
        HBox row = new HBox(2, on, open, Nodes.spring(), tools);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
