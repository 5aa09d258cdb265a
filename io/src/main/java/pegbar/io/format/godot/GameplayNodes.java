package pegbar.io.format.godot;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import pegbar.io.format.PackedGameplay;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TextReplacements;
import pegbar.model.character.ClipMarker;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;

/**
 * Adds the nodes for a character's boxes and points to a scene, and writes its values. Pegbar knows its own nodes by
 * their metadata, so the user may rename them. No node is ever removed.
 */
final class GameplayNodes {
    private static final String MARK = "metadata/pegbar";
    private static final String GAMEPLAY = "gameplay";

    /** The values of the last export. A value is written only if it differs from this, so changes made in Godot stay. */
    private static final String EXPORTED = "metadata/pegbar_exported";

    private final GodotText text;
    private final GodotTextEdits edits;
    private final StringBuilder added = new StringBuilder();
    private final Set<String> paths = new HashSet<>();

    private final GodotSection lastNode;

    private GameplayNodes(SourceText source) {
        text = new GodotText(source);
        edits = new GodotTextEdits(text);
        lastNode = text.sections("node").reduce((earlier, later) -> later).orElseThrow();
        text.sections("node").forEach(node -> paths.add(node.nodePath()));
    }

    /** The node that holds the gameplay, if the scene has one. */
    static Optional<GodotSection> find(GodotText text) {
        return text.sections("node")
                .filter(node -> node.get(MARK).text().equals(GAMEPLAY))
                .findFirst();
    }

    static String parentPath(GodotSection node) {
        String parent = node.attribute("parent").text();
        return parent.equals(".") ? "" : parent;
    }

    /** The scene with the gameplay below the sprite at a path. {@code script} is the path of gameplay.gd. */
    static SourceText update(SourceText scene, String sprite, String script, PackedGameplay gameplay) {
        GameplayData data = GameplayData.of(gameplay);
        SourceText withNodes = new GameplayNodes(scene).addMissing(sprite, script, data.slots());
        return new GameplayNodes(withNodes).setValues(sprite, data, gameplay);
    }

    private SourceText addMissing(String sprite, String script, Map<String, ClipMarker> slots) {
        String root = find(text)
                .map(GodotSection::nodePath)
                .orElseGet(() -> add(
                        sprite,
                        "Gameplay",
                        "Node2D",
                        "unique_name_in_owner = true\nscript = " + edits.externalFor("Script", script) + "\n",
                        GAMEPLAY));
        Map<String, String> marked = new HashMap<>();
        text.sections("node")
                .filter(node -> node.nodePath().startsWith(root + "/"))
                .forEach(node -> marked.putIfAbsent(node.get(MARK).text(), node.nodePath()));
        GodotSection firstNode = text.sections("node").findFirst().orElseThrow();
        slots.forEach((key, marker) -> {
            if (marked.containsKey(key)) return;
            Rect area = marker.area();
            String position = "position = "
                    + GameplayData.vector(area.centre().x(), area.centre().y()) + "\n";
            if (marker.role() == FieldRole.POINTS) {
                add(root, marker.name(), "Marker2D", position, key);
                return;
            }
            String group = marked.computeIfAbsent(
                    "area " + marker.kind(),
                    mark -> add(root, capitalised(marker.kind()) + "Boxes", "Area2D", "", mark));
            String shape = edits.addEmbedded(
                    "RectangleShape2D", "size = " + GameplayData.vector(area.width(), area.height()) + "\n", firstNode);
            add(group, marker.name(), "CollisionShape2D", position + "shape = " + shape + "\ndisabled = true\n", key);
        });
        SourceText declared = text.source().withText(edits.apply());
        GodotSection last = new GameplayNodes(declared).lastNode;
        return declared.withText(new TextReplacements()
                .insert(declared.lineEnd(last.end()), edits.withOwnLineEnds(added.toString()))
                .applyTo(declared.text()));
    }

    /** Adds a node under a name that Godot allows and that its parent does not use. Returns its path. */
    private String add(String parent, String wanted, String type, String properties, String mark) {
        String stem = wanted.isBlank() ? type : wanted.strip().replaceAll("[.:@/\"%\\\\\\p{Cntrl}]", "_");
        String start = parent.isEmpty() ? "" : parent + "/";
        String name = stem;
        for (int n = 2; !paths.add(start + name); n++) name = stem + n;
        added.append("\n\n[node name=" + GameplayData.string(name) + " type=\"" + type + "\" parent="
                + GameplayData.string(parent.isEmpty() ? "." : parent) + "]\n" + properties + MARK + " = "
                + GameplayData.string(mark));
        return start + name;
    }

    private SourceText setValues(String spritePath, GameplayData data, PackedGameplay gameplay) {
        GodotSection node = find(text).orElseThrow();
        GodotSection sprite = text.sections("node")
                .filter(one -> one.nodePath().equals(spritePath))
                .findFirst()
                .orElseThrow();
        GodotValue last = node.get(EXPORTED);
        Map<String, String> exported = new LinkedHashMap<>();
        String scale = GameplayData.vector(gameplay.spriteScale(), gameplay.spriteScale());
        exported.put("scale", GameplayData.string(scale));
        if (last.isPresent()
                ? !last.get("scale").text().equals(scale)
                : !sprite.get("scale").isPresent() && gameplay.spriteScale() != 1) {
            edits.setProperty(sprite, "scale", scale);
        }
        boolean centred = sprite.get("centered").flag(true);
        edits.setProperty(
                sprite,
                "offset",
                GameplayData.vector(
                        (centred ? gameplay.frameSize().x() / 2 : 0)
                                - gameplay.origin().x(),
                        (centred ? gameplay.frameSize().y() / 2 : 0)
                                - gameplay.origin().y()));
        StringBuilder missing = new StringBuilder();
        data.properties().forEach((key, value) -> {
            boolean always = key.equals(GameplayData.ANIMATIONS);
            if (!always) exported.put(key, GameplayData.string(value));
            if (always || !last.get(key).text().equals(value)) put(node, key, value, missing);
        });
        put(node, EXPORTED, GameplayData.dictionary(exported), missing);
        // Godot reads the properties of a script only if they come after it.
        GodotValue mark = node.get(MARK);
        if (!missing.isEmpty()) edits.replace(mark, text.spelling(mark) + edits.withOwnLineEnds(missing.toString()));
        return text.source().withText(edits.apply());
    }

    private void put(GodotSection node, String key, String value, StringBuilder missing) {
        if (node.get(key).isPresent()) {
            edits.replace(node.get(key), edits.withOwnLineEnds(value));
        } else {
            missing.append('\n').append(key).append(" = ").append(value);
        }
    }

    private static String capitalised(String word) {
        return word.matches("[a-z].*") ? word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1) : word;
    }
}
