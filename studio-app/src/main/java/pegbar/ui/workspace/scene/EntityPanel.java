package pegbar.ui.workspace.scene;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import pegbar.io.format.FormatTrait;
import pegbar.io.format.Formats;
import pegbar.io.ops.render.OptionParser;
import pegbar.io.scene.Project;
import pegbar.io.scene.ProjectAssets;
import pegbar.model.clip.Facing;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneCharacter;
import pegbar.model.scene.Transform;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** The selected entity's components. */
final class EntityPanel {
    private static final String NOTHING = "Nothing";

    private final SceneViewModel model;
    private final EntityFields fields;
    private final TextField name;
    private final ScrollPane pane;

    EntityPanel(SceneViewModel model, AssetsViewModel assetsModel) {
        this.model = model;
        fields = new EntityFields(model);
        name = fields.text(
                "name",
                "Name",
                EntityDef::name,
                (entity, text) -> Optional.of(entity.withIdAndName(entity.id(), text)));
        ScriptList scripts = new ScriptList(model, assetsModel);
        fields.addRefreshListener(scripts::show);
        Label playNote =
                Nodes.withIdAndName(Nodes.wrapped("", StyleClass.MUTED), "entity-play-note", "About editing in Play");
        playNote.setPadding(new Insets(0, 12, 6, 12));
        fields.addRefreshListener(entity -> {
            Nodes.setShown(playNote, model.isPlaying());
            playNote.setText(
                    model.editedSelection().isPresent()
                            ? "What you change now applies at once, and is kept after Stop."
                            : SceneViewModel.NOT_EDITABLE);
        });
        VBox all = new VBox(
                Nodes.header("Entity"),
                playNote,
                EntityFields.form(
                        fields.row("Name", any -> true, name),
                        fields.vector("Position", 0.1, Transform::position, Transform::withPosition),
                        fields.vector("Rotation", 1, Transform::degrees, Transform::withDegrees),
                        fields.vector("Scale", 0.1, Transform::scale, Transform::withScale)),
                Nodes.header("Look"),
                appearanceForm(),
                Nodes.header("Camera"),
                new CameraForm(fields).node(),
                scripts.node());
        Label hint = Nodes.wrapped("Click something in the scene, or in the list of entities.", StyleClass.MUTED);
        hint.setPadding(new Insets(12));
        pane = new ScrollPane(new VBox(all, hint));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Stream.<ObservableValue<?>>of(
                        model.entities,
                        model.selected,
                        model.pictureVersion,
                        model.projectFiles,
                        model.projectSession.playing())
                .forEach(value -> value.subscribe(any -> {
                    Nodes.setShown(all, model.selection().isPresent());
                    Nodes.setShown(hint, !all.isVisible());
                    model.selection().ifPresent(fields::show);
                }));
    }

    Region node() {
        return pane;
    }

    void rename() {
        name.requestFocus();
        name.selectAll();
    }

    private static Renderable.Picture picture(EntityDef entity) {
        return entity.renderable() instanceof Renderable.Picture own ? own : Renderable.Picture.of("");
    }

    private static Renderable.AnimatedCharacter animatedCharacter(EntityDef entity) {
        return entity.renderable() instanceof Renderable.AnimatedCharacter own
                ? own
                : new Renderable.AnimatedCharacter("", "", "", Facing.DOWN);
    }

    private Vec2 size(EntityDef entity) {
        return Optional.ofNullable(model.assets)
                .flatMap(assets -> assets.picture(picture(entity)))
                .map(picture(entity)::size)
                .orElse(new Vec2(picture(entity).width(), picture(entity).height()));
    }

    private VBox appearanceForm() {
        Predicate<EntityDef> sprite = entity -> entity.renderable() instanceof Renderable.Picture;
        BiFunction<EntityDef, Vec2, Optional<EntityDef>> sized = (entity, size) -> Optional.of(picture(entity))
                .filter(any -> size.x() > 0 && size.y() > 0)
                .map(old -> entity.withRenderable(
                        new Renderable.Picture(old.path(), size.x(), size.y(), old.source(), old.tint())));
        Label problem = Nodes.withIdAndName(
                Nodes.wrapped("", StyleClass.WARNING), "entity-problem", "What is wrong with its asset");
        fields.addRefreshListener(entity -> {
            problem.setText(Optional.ofNullable(entity.renderable())
                    .flatMap(own -> model.assets == null
                            ? Optional.empty()
                            : model.assets.problems(own).stream().findFirst())
                    .map(found -> Nodes.sentence(found.message()))
                    .orElse(""));
            Nodes.setShown(problem, !problem.getText().isEmpty());
        });
        return EntityFields.form(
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
                                                        .flatMap(model::paths))
                                        .toList(),
                                entity -> Optional.ofNullable(entity.renderable())
                                        .map(Renderable::path)
                                        .orElse(NOTHING),
                                (entity, path) -> entity.withRenderable(model.projectFiles.get().stream()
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
                fields.row("Source", sprite, sourceField()),
                fields.row(
                        "Tint",
                        sprite,
                        fields.text(
                                "tint",
                                "Tint",
                                entity -> Argb.toHex(picture(entity).tint()),
                                (entity, text) -> Argb.parse(text)
                                        .map(tint -> entity.withRenderable(new Renderable.Picture(
                                                picture(entity).path(),
                                                picture(entity).width(),
                                                picture(entity).height(),
                                                picture(entity).source(),
                                                tint))))),
                characterForm());
    }

    private VBox characterForm() {
        Predicate<EntityDef> character = entity -> entity.renderable() instanceof Renderable.AnimatedCharacter;
        Function<EntityDef, List<String>> clips = entity -> Optional.ofNullable(model.assets)
                .flatMap(assets -> assets.character(animatedCharacter(entity)))
                .map(SceneCharacter::clips)
                .orElse(List.of());
        return new VBox(
                4,
                fields.row(
                        "Character",
                        entity -> character.test(entity)
                                && Formats.forFileName(animatedCharacter(entity).path())
                                        .anyMatch(format -> format.has(FormatTrait.SEVERAL_CHARACTERS)),
                        fields.text(
                                "character",
                                "Character",
                                entity -> animatedCharacter(entity).character(),
                                (entity, text) -> Optional.of(entity.withRenderable(new Renderable.AnimatedCharacter(
                                        animatedCharacter(entity).path(),
                                        text,
                                        animatedCharacter(entity).clip(),
                                        animatedCharacter(entity).facing()))))),
                fields.row(
                        "Animation",
                        character,
                        fields.choice(
                                "clip",
                                "Animation",
                                clips,
                                entity -> animatedCharacter(entity).clip().isEmpty()
                                        ? clips.apply(entity).stream()
                                                .findFirst()
                                                .orElse("")
                                        : animatedCharacter(entity).clip(),
                                (entity, clip) -> entity.withRenderable(new Renderable.AnimatedCharacter(
                                        animatedCharacter(entity).path(),
                                        animatedCharacter(entity).character(),
                                        clip,
                                        animatedCharacter(entity).facing())))),
                fields.row(
                        "Facing",
                        character,
                        fields.choice(
                                "facing",
                                "Facing",
                                any -> Stream.of(Facing.values())
                                        .map(Facing::id)
                                        .toList(),
                                entity -> animatedCharacter(entity).facing().id(),
                                (entity, way) -> entity.withRenderable(new Renderable.AnimatedCharacter(
                                        animatedCharacter(entity).path(),
                                        animatedCharacter(entity).character(),
                                        animatedCharacter(entity).clip(),
                                        OptionParser.parseEnum(way, Facing.values()))))));
    }

    private TextField sourceField() {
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
                        return Optional.of(entity.withRenderable(new Renderable.Picture(
                                old.path(),
                                old.width(),
                                old.height(),
                                text.isBlank()
                                        ? IntRect.EMPTY
                                        : OptionParser.parseRect(text).outer(),
                                old.tint())));
                    } catch (IllegalArgumentException e) {
                        return Optional.empty();
                    }
                });
        field.setPromptText("All of it, or x,y,w,h");
        return field;
    }
}
