package pegbar.io.format.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.format.CompanionFiles;
import pegbar.io.format.Document;
import pegbar.io.format.GameplayScene;
import pegbar.io.format.PackedGameplay;
import pegbar.io.format.StarterScripts;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.StrayBytes;
import pegbar.model.check.ProblemCode;
import pegbar.model.gameplay.Gameplay;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.PlatformerRole;

/**
 * Writes a character as a Godot scene: a body, its sprite, and below the sprite a node whose script moves the boxes and
 * sends the events. A new scene and one that exists take the same steps, and only what Pegbar wrote is changed.
 */
final class GameplaySceneWriter implements GameplayScene {
    @Override
    public boolean isHeldBy(Path file) {
        return existingScene(file)
                .flatMap(source -> GameplayNodes.find(new GodotText(source)))
                .isPresent();
    }

    @Override
    public String describeContents(boolean withGameplay) {
        return withGameplay
                ? "The scene will hold a playable hero: a body, the animations, any boxes, and two scripts."
                : "The scene will hold only an animated sprite, with no body and no scripts.";
    }

    @Override
    public String nextStep(Path file) {
        return "In Godot, drag the exported " + file.getFileName()
                + " into a level. To make it move as in the playtest, drag "
                + movementScript(file).getFileName() + " onto its root.";
    }

    private static Path movementScript(Path scene) {
        return scene.resolveSibling(Document.baseNameOf(scene) + "_movement.gd");
    }

    @Override
    public Map<Path, byte[]> files(Path file, String fresh, PackedGameplay gameplay) {
        Path script = file.resolveSibling(Document.baseNameOf(file) + "_gameplay.gd");
        Path movement = movementScript(file);
        SourceText exported = SourceText.of(file.toString(), fresh);
        SourceText scene = existingScene(file)
                .map(old -> GameplayFrames.update(file, old, exported))
                .orElseGet(() -> withBody(exported, gameplay.gameplay()));
        String sprite = spriteOf(file, read(file, scene)).section().nodePath();
        scene = GameplayNodes.update(scene, sprite, GodotProject.nameOf(script, file), gameplay);
        StrayBytes.refuseIfPresent(GameplayData.of(gameplay).properties().toString(), file.toString());
        Map<Path, byte[]> files = new LinkedHashMap<>();
        files.put(file, scene.bytes());
        files.put(script, StarterScripts.bytesFor(script, GameplaySceneWriter.class, "gameplay.gd"));
        files.put(movement, StarterScripts.bytesFor(movement, GameplaySceneWriter.class, "movement.gd"));
        return files;
    }

    static GodotFile read(Path file, SourceText source) {
        return GodotFile.read(source, CompanionFiles.around(file)).orElseThrow(() -> refusal(file, "it has no sprite"));
    }

    /** The sprite that an earlier export has marked, or else the scene's only one. */
    static AnimatedNode spriteOf(Path file, GodotFile scene) {
        Optional<String> marked = GameplayNodes.find(scene.text()).map(GameplayNodes::parentPath);
        List<AnimatedNode> sprites = scene.nodes().stream()
                .filter(node -> node.section().tag().equals("node") && node.frames() != null)
                .filter(node -> marked.map(node.section().nodePath()::equals).orElse(true))
                .toList();
        if (sprites.size() != 1) {
            throw refusal(
                    file,
                    marked.isPresent()
                            ? "its Gameplay node is no longer the child of an AnimatedSprite2D with frames"
                            : "it has " + (sprites.isEmpty() ? "no AnimatedSprite2D" : "several sprites"));
        }
        String readOnly = sprites.get(0).clipsReadOnly();
        if (!readOnly.isEmpty()) throw refusal(file, readOnly.replaceFirst(";.*", ""));
        if (scene.text().isGodot3()) throw refusal(file, "it is a scene of Godot 3");
        return sprites.get(0);
    }

    private static InputException refusal(Path file, String why) {
        return new InputException(
                ProblemCode.CANNOT_HOLD,
                file,
                why + ", so it was not replaced; export to a new scene, and put that into this one in Godot");
    }

    private static Optional<SourceText> existingScene(Path file) {
        return Optional.of(file)
                .filter(Files::isRegularFile)
                .map(found -> SourceText.decode(found.toString(), Limits.read(found, Limits.TEXT_BYTES)))
                .filter(GodotText::isSceneOrResource);
    }

    /** Turns a scene whose root is a sprite into a CharacterBody2D that has a collision shape and that sprite. */
    private static SourceText withBody(SourceText plain, Gameplay gameplay) {
        Rect body = gameplay.body();
        GodotText text = new GodotText(plain);
        GodotSection sprite = text.sections("node").findFirst().orElseThrow();
        GodotTextEdits edits = new GodotTextEdits(text);
        String idle = gameplay.roles().get(PlatformerRole.IDLE.key());
        if (idle != null) {
            edits.replace(sprite.get("animation"), GodotSpelling.stringName(idle));
            edits.replace(sprite.get("autoplay"), GodotSpelling.string(idle));
        }
        String shape = edits.addEmbedded(
                "RectangleShape2D", "size = " + GameplayData.vector(body.width(), body.height()) + "\n", sprite);
        edits.replace(
                sprite.attribute("type"),
                "\"CharacterBody2D\"]\n\n[node name=\"Body\" type=\"CollisionShape2D\" parent=\".\"]\nposition = "
                        + GameplayData.vector(body.centre().x(), body.centre().y()) + "\nshape = " + shape
                        + "\n\n[node name=\"Sprite\" type=\"AnimatedSprite2D\" parent=\".\"");
        return plain.withText(edits.apply());
    }
}
