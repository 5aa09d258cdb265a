package pegbar.io.format.phaser;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.io.format.TreeValues;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;

/** Writes edits into the text of an animation file. A new animation or frame copies the style of its neighbour. */
final class PhaserAnimsPatcher {
    private static final TreeSyntax JSON = TreeSyntax.JSON;

    private final SyntaxTree tree;
    private final Map<String, Texture> textures;

    PhaserAnimsPatcher(SyntaxTree tree, Map<String, Texture> textures) {
        this.tree = tree;
        this.textures = textures;
    }

    String patch(CharacterDef before, CharacterDef after) {
        TreeNode root = tree.root();
        List<TreeNode> nodes = PhaserAnimsFile.animations(root);
        List<ListRewriter.Entry> entries = new ArrayList<>();
        int like = 0;
        for (Clip clip : after.clips()) {
            boolean added = clip.id() < 0 || clip.id() >= nodes.size();
            if (!added) like = clip.id();
            String text = nodes.isEmpty()
                    ? newClip(clip)
                    : clip(nodes.get(like), before.clips().get(like), clip);
            entries.add(new ListRewriter.Entry(like, text, added));
        }
        return new TextReplacements()
                .replace(root.start(), root.end(), root(before, after, entries))
                .applyTo(tree.source().text());
    }

    private String root(CharacterDef before, CharacterDef after, List<ListRewriter.Entry> entries) {
        TreeNode list = tree.root().get(PhaserAnimsFile.ANIMS).orElse(null);
        if (list != null) {
            JsonMemberEdits members = new JsonMemberEdits(tree, tree.root())
                    .put(PhaserAnimsFile.ANIMS, ListRewriter.text(tree, list, entries));
            putChanged(members, before.fields().values(), after.fields().values(), this::spell);
            return members.text();
        }
        if (entries.size() == 1 && after.fields().values().isEmpty()) {
            return requireNonNull(entries.get(0).text());
        }
        // A file with one animation alone has no room for more, so it becomes a list.
        Map<String, String> members = new LinkedHashMap<>();
        members.put(
                PhaserAnimsFile.ANIMS,
                entries.stream().map(ListRewriter.Entry::text).collect(Collectors.joining(", ", "[", "]")));
        after.fields().values().forEach((key, value) -> members.put(key, spell(value)));
        return object(members);
    }

    private String newClip(Clip clip) {
        Map<String, String> members = new LinkedHashMap<>();
        clip.fields().values().forEach((key, value) -> members.put(key, spell(value)));
        return object(members);
    }

    private String clip(TreeNode node, Clip before, Clip after) {
        Map<String, FieldValue> old = before.fields().values();
        Map<String, FieldValue> now = after.fields().values();
        JsonMemberEdits members = new JsonMemberEdits(tree, node);
        TreeNode list = node.get(PhaserFields.FRAMES.key())
                .filter(frames -> !frames.items().isEmpty())
                .orElse(null);
        // Frames that took the default texture must name it themselves if the default changes.
        boolean newDefault = !Objects.equals(old.get("defaultTextureKey"), now.get("defaultTextureKey"));
        putChanged(
                members,
                old,
                now,
                value -> value instanceof FieldValue.Rows && list != null && !newDefault
                        ? frames(list, ListedFrame.of(before), ListedFrame.of(after))
                        : spell(value));
        if (newDefault && list != null) {
            members.put(PhaserFields.FRAMES.key(), spell(ListedFrame.valueOf(ListedFrame.of(after))));
        }
        return members.text();
    }

    /** An entry that is in both lists keeps its text wherever it moves. Another takes the text of one that has gone. */
    private String frames(TreeNode list, List<ListedFrame> before, List<ListedFrame> after) {
        int[] origins = new int[after.size()];
        Map<ListedFrame, Deque<Integer>> unused = new HashMap<>();
        for (int i = 0; i < after.size(); i++) {
            origins[i] = i < before.size() && before.get(i).equals(after.get(i)) ? i : -1;
        }
        for (int i = 0; i < before.size(); i++) {
            if (i >= after.size() || origins[i] < 0) {
                unused.computeIfAbsent(before.get(i), any -> new ArrayDeque<>()).add(i);
            }
        }
        for (int i = 0; i < after.size(); i++) {
            Deque<Integer> same = unused.get(after.get(i));
            if (origins[i] < 0 && same != null && !same.isEmpty()) origins[i] = same.remove();
        }
        Set<Integer> gone = unused.values().stream().flatMap(Deque::stream).collect(Collectors.toSet());
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (int i = 0; i < after.size(); i++) {
            int from = origins[i] >= 0 ? origins[i] : Math.min(i, before.size() - 1);
            JsonMemberEdits members =
                    new JsonMemberEdits(tree, list.items().get(from).value());
            putChanged(members, members(before.get(from)), members(after.get(i)), text -> text);
            if (!before.get(from).sheet().equals(after.get(i).sheet())) {
                members.put("frame", members(after.get(i)).get("frame"));
            }
            entries.add(new ListRewriter.Entry(from, members.text(), origins[i] < 0 && !gone.contains(i)));
        }
        return ListRewriter.text(tree, list, entries);
    }

    /** The members of a frame's object, as JSON. The frames of a sprite sheet are numbers. */
    private Map<String, String> members(ListedFrame entry) {
        Texture texture = textures.get(entry.sheet());
        boolean number = texture != null
                && texture.cuts() instanceof Texture.Cells
                && entry.frame().matches("0|[1-9][0-9]{0,8}");
        Map<String, String> members = new LinkedHashMap<>();
        members.put("key", JSON.quote(entry.sheet()));
        members.put("frame", number ? entry.frame() : JSON.quote(entry.frame()));
        entry.duration().ifPresent(millis -> members.put("duration", DecimalText.format(millis)));
        entry.row().forEach((key, value) -> {
            if (key.startsWith(PhaserAnimsFile.UNKNOWN)) {
                members.put(key.substring(PhaserAnimsFile.UNKNOWN.length()), value.display());
            }
        });
        return members;
    }

    private static <T> void putChanged(
            JsonMemberEdits members, Map<String, T> before, Map<String, T> after, Function<T, String> spelling) {
        before.keySet().stream().filter(key -> !after.containsKey(key)).forEach(key -> members.put(key, null));
        after.forEach((key, value) -> {
            if (!value.equals(before.get(key))) members.put(key, spelling.apply(value));
        });
    }

    private String spell(FieldValue value) {
        return value instanceof FieldValue.Rows rows
                ? rows.rows().stream()
                        .map(row -> object(members(new ListedFrame(row))))
                        .collect(Collectors.joining(", ", "[", "]"))
                : TreeValues.toSourceText(JSON, FieldKind.RAW, value);
    }

    private static String object(Map<String, String> members) {
        return members.entrySet().stream()
                .map(member -> JSON.quote(member.getKey()) + ": " + member.getValue())
                .collect(Collectors.joining(", ", "{", "}"));
    }
}
