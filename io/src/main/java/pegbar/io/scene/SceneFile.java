package pegbar.io.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.json.PegbarJsonFile;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.scene.CameraLens;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.Renderable;
import pegbar.model.scene.SceneDef;
import pegbar.model.scene.Transform;

/** A scene as it was read. Saving rewrites only the parts of entities that changed, so unknown keys and kinds stay. */
public final class SceneFile {
    private final PegbarJsonFile json;
    private final SceneDef scene;
    private final List<Problem> problems = new ArrayList<>();

    private SceneFile(PegbarJsonFile json) {
        this.json = json;
        JsonNode list = json.root().path("entities");
        if (!list.isArray() || !list.valueStream().allMatch(JsonNode::isObject)) {
            throw invalidEntity("", "it has no list of \"entities\"");
        }
        if (list.size() > Limits.ENTITIES) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    FilePosition.of(json.source().name()),
                    "it has more than " + Limits.ENTITIES + " entities; split it into scenes");
        }
        scene = new SceneDef(IntStream.range(0, list.size())
                .mapToObj(i -> entity(i, list.get(i)))
                .toList());
    }

    public static SceneFile read(Path file) {
        return new SceneFile(PegbarJsonFile.read(file));
    }

    public static SceneFile read(Path file, byte[] bytes) {
        return new SceneFile(PegbarJsonFile.read(file, bytes));
    }

    static SceneFile blank() {
        PegbarJsonFile json = PegbarJsonFile.blank(Path.of("scene.json"));
        json.root().putArray("entities");
        return new SceneFile(json);
    }

    /** An entity's id is its position in the file. */
    public SceneDef scene() {
        return scene;
    }

    /** The problems that did not prevent the file from being read. */
    public List<Problem> problems() {
        return List.copyOf(problems);
    }

    private InputException invalidEntity(String entity, String what) {
        int at = entity.isEmpty() ? -1 : json.source().text().indexOf('"' + entity + '"');
        return new InputException(
                ProblemCode.BAD_VALUE,
                json.source().place(Math.max(0, at)),
                (entity.isEmpty() ? "" : "in \"" + entity + "\", ") + what + "; correct it in a text editor");
    }

    private EntityDef entity(int id, JsonNode node) {
        String name = node.path("name").asText("Entity");
        JsonNode transform = node.path("transform");
        double[] turn = numbers(name, transform, "rotation", 0, 0, 0, 1);
        Quaterniond rotation = new Quaterniond(turn[0], turn[1], turn[2], turn[3]).normalize();
        JsonNode camera = node.path("camera");
        CameraLens lens = camera.isObject()
                ? new CameraLens(
                        number(name, camera, "fov", 45),
                        number(name, camera, "znear", 0.1),
                        number(name, camera, "zfar", 100),
                        number(name, camera, "orthographic_size", 0),
                        camera.path("active").asBoolean(true))
                : null;
        if (lens != null && !lens.isValid()) {
            throw invalidEntity(
                    name,
                    "a camera's field of view must be between 0 and 180, and its near distance between 0 and its far distance");
        }
        return new EntityDef(
                id,
                name,
                new Transform(
                        new Vector3d(numbers(name, transform, "position", 0, 0, 0)),
                        rotation.isFinite() ? rotation : new Quaterniond(),
                        new Vector3d(numbers(name, transform, "scale", 1, 1, 1))),
                renderable(name, node.path("renderable")),
                node.path("scripts")
                        .valueStream()
                        .map(script -> new EntityDef.ScriptRef(
                                SlashPaths.of(script.path("path").asText()),
                                script.path("enabled").asBoolean(true)))
                        .toList(),
                lens);
    }

    private @Nullable Renderable renderable(String name, JsonNode node) {
        Function<String, String> path = key -> SlashPaths.of(node.path(key).asText());
        double[] source = numbers(name, node, "source", 0, 0, 0, 0);
        return switch (node.path("type").asText().strip().toLowerCase(Locale.ROOT)) {
            case "sprite" ->
                new Renderable.Picture(
                        path.apply("texture_path"),
                        number(name, node, "width", 0),
                        number(name, node, "height", 0),
                        new IntRect((int) source[0], (int) source[1], (int) source[2], (int) source[3]),
                        Argb.parse(node.path("tint").asText()).orElse(Argb.WHITE));
            case "model" -> new Renderable.Model(path.apply("model_path"));
            case "character" ->
                new Renderable.AnimatedCharacter(
                        path.apply("character_path"),
                        node.path("character").asText(),
                        node.path("clip").asText(),
                        Facing.named(node.path("facing").asText()).orElse(Facing.DOWN));
            default -> {
                if (node.hasNonNull("type") && problems.isEmpty()) {
                    problems.add(invalidEntity(
                                    name,
                                    "the type " + node.get("type")
                                            + " is kept but not drawn, as it is none of sprite, model and character")
                            .problem());
                }
                yield null;
            }
        };
    }

    private double number(String entity, JsonNode node, String key, double fallback) {
        return !node.hasNonNull(key)
                ? fallback
                : DecimalText.parse(node.get(key).asText())
                        .orElseThrow(() -> invalidEntity(entity, key + " must be a number"));
    }

    private double[] numbers(String entity, JsonNode node, String key, double... fallback) {
        if (!node.hasNonNull(key)) return fallback;
        double[] all = node.get(key)
                .valueStream()
                .flatMapToDouble(item -> DecimalText.parse(item.asText()).stream())
                .toArray();
        if (all.length != fallback.length) {
            throw invalidEntity(entity, key + " must be a list of " + fallback.length + " numbers");
        }
        return all;
    }

    public byte[] bytes(SceneDef edited) {
        ObjectNode root = json.root().deepCopy();
        JsonNode old = root.get("entities");
        ArrayNode list = root.putArray("entities");
        for (EntityDef entity : edited.entities()) {
            boolean known = entity.id() >= 0 && entity.id() < old.size();
            list.add(write(
                    known ? (ObjectNode) old.get(entity.id()) : root.objectNode(),
                    known ? scene.entities().get(entity.id()) : null,
                    entity));
        }
        return json.with(root).bytes();
    }

    private static ObjectNode write(ObjectNode node, @Nullable EntityDef was, EntityDef is) {
        Predicate<Function<EntityDef, @Nullable Object>> changed =
                part -> !Objects.equals(was == null ? null : part.apply(was), part.apply(is));
        Function<String, ObjectNode> child = key -> node.get(key) instanceof ObjectNode own ? own : node.putObject(key);
        Transform transform = is.transform();
        if (changed.test(EntityDef::name)) node.put("name", is.name());
        if (changed.test(one -> one.transform().position())) {
            child.apply("transform")
                    .set(
                            "position",
                            PegbarJsonFile.numbers(
                                    transform.position().x(),
                                    transform.position().y(),
                                    transform.position().z()));
        }
        if (changed.test(one -> one.transform().rotation())) {
            child.apply("transform")
                    .set(
                            "rotation",
                            PegbarJsonFile.numbers(DoubleStream.of(
                                            transform.rotation().x(),
                                            transform.rotation().y(),
                                            transform.rotation().z(),
                                            transform.rotation().w())
                                    .map(term -> DecimalText.round(term, 9))
                                    .toArray()));
        }
        if (changed.test(one -> one.transform().scale())) {
            child.apply("transform")
                    .set(
                            "scale",
                            PegbarJsonFile.numbers(
                                    transform.scale().x(),
                                    transform.scale().y(),
                                    transform.scale().z()));
        }
        if (changed.test(EntityDef::renderable)) {
            Renderable renderable = is.renderable();
            if (renderable == null || was == null || !renderable.getClass().isInstance(was.renderable())) {
                node.remove("renderable");
            }
            if (renderable != null) write(child.apply("renderable"), renderable);
        }
        if (changed.test(EntityDef::scripts) && (was != null || !is.scripts().isEmpty())) {
            List<JsonNode> old =
                    new ArrayList<>(node.path("scripts").valueStream().toList());
            ArrayNode scripts = node.putArray("scripts");
            for (EntityDef.ScriptRef script : is.scripts()) {
                ObjectNode own = old.stream()
                        .filter(one -> one.isObject()
                                && SlashPaths.of(one.path("path").asText()).equals(script.path()))
                        .map(ObjectNode.class::cast)
                        .findFirst()
                        .orElseGet(node::objectNode);
                old.remove(own);
                scripts.add(own.put("path", script.path()).put("enabled", script.enabled()));
            }
        }
        if (changed.test(EntityDef::camera)) {
            CameraLens lens = is.camera();
            if (lens == null) return node.without("camera");
            ObjectNode camera = child.apply("camera");
            camera.set("fov", PegbarJsonFile.number(lens.fov()));
            camera.set("znear", PegbarJsonFile.number(lens.near()));
            camera.set("zfar", PegbarJsonFile.number(lens.far()));
            setOrRemove(
                    camera.put("active", lens.active()),
                    "orthographic_size",
                    lens.size() > 0,
                    PegbarJsonFile.number(lens.size()));
        }
        return node;
    }

    private static void write(ObjectNode node, Renderable renderable) {
        if (renderable instanceof Renderable.Picture picture) {
            node.put("type", "sprite").put("texture_path", picture.path());
            IntRect source = picture.source();
            setOrRemove(node, "width", picture.width() > 0, PegbarJsonFile.number(picture.width()));
            setOrRemove(node, "height", picture.height() > 0, PegbarJsonFile.number(picture.height()));
            setOrRemove(
                    node,
                    "source",
                    !source.isEmpty(),
                    PegbarJsonFile.numbers(source.x(), source.y(), source.width(), source.height()));
            setOrRemove(node, "tint", picture.tint() != Argb.WHITE, node.textNode(Argb.toHex(picture.tint())));
        } else if (renderable instanceof Renderable.AnimatedCharacter animatedCharacter) {
            node.put("type", "character")
                    .put("character_path", animatedCharacter.path())
                    .put("clip", animatedCharacter.clip())
                    .put("facing", animatedCharacter.facing().id());
            setOrRemove(
                    node,
                    "character",
                    !animatedCharacter.character().isEmpty(),
                    node.textNode(animatedCharacter.character()));
        } else {
            node.put("type", "model").put("model_path", renderable.path());
        }
    }

    private static void setOrRemove(ObjectNode node, String key, boolean wanted, JsonNode value) {
        if (wanted) {
            node.set(key, value);
        } else {
            node.remove(key);
        }
    }
}
