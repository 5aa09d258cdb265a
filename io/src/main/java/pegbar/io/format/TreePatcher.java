package pegbar.io.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * Makes a JSON or RON text say what the edited characters say. First entries and fields are added and removed
 * in their neighbours' style, until the text has the characters' shape; then the values that differ are replaced.
 */
final class TreePatcher {
    private final TreeLayout layout;
    private SyntaxTree tree;

    private TreePatcher(TreeLayout layout, SyntaxTree tree) {
        this.layout = layout;
        this.tree = tree;
    }

    static String patch(TreeLayout layout, SyntaxTree tree, List<CharacterDef> read, List<CharacterDef> edited) {
        if (layout.character(tree, 0).start() == tree.root().start()) {
            return new TreePatcher(layout, tree).patch(edited.get(0));
        }
        // Each changed entry of a list is patched as a text of its own, so the work never grows with the square of the
        // file.
        TreeNode list = tree.root().get(TreeLayout.LIST).orElseThrow();
        List<ListRewriter.Entry> entries = new ArrayList<>();
        TextReplacements inPlace = new TextReplacements();
        for (CharacterDef character : edited) {
            boolean added = character.id() < 0;
            int from = !added
                    ? character.id()
                    : entries.isEmpty() ? 0 : entries.get(entries.size() - 1).from();
            TreeNode.Item item = list.items().get(from);
            String text = null;
            if (!character.equals(read.get(from))) {
                String lead = tree.source().newline() + tree.source().indent(item.start());
                SyntaxTree own = tree.syntax()
                        .parse(tree.source()
                                .withText(lead + (added ? tree.itemTemplate(item) : tree.sourceTextOf(item.value()))));
                text = new TreePatcher(layout, own).patch(character).substring(lead.length());
                if (!added) inPlace.replace(item.start(), item.end(), text);
            }
            entries.add(new ListRewriter.Entry(from, text, added));
        }
        return (isInPlace(entries, read.size()) ? inPlace : ListRewriter.of(tree, list, entries))
                .applyTo(tree.source().text());
    }

    private static boolean isInPlace(List<ListRewriter.Entry> entries, int count) {
        return entries.size() == count
                && IntStream.range(0, count)
                        .allMatch(i ->
                                entries.get(i).from() == i && !entries.get(i).isCopy());
    }

    /** Patches the character that is this tree's root. */
    private String patch(CharacterDef character) {
        reshape(character);
        TextReplacements replacements = new TextReplacements();
        replaceValues(character, replacements);
        return replacements.applyTo(tree.source().text());
    }

    private void reshape(CharacterDef character) {
        Supplier<TreeNode> struct = () -> tree.root();
        reshapeFields(List.of(new Reshaping(
                struct, new LinkedHashSet<>(layout.characterNodes(struct.get()).keySet()), character.fields())));
        character.fields().values().forEach((key, value) -> {
            if (value instanceof FieldValue.Rows rows) {
                reshapeRows(() -> struct.get().get(key).orElseThrow(), rows.rows());
            }
        });
        if (character.clips().isEmpty() && !struct.get().has(TreeLayout.CLIPS)) return;
        if (!struct.get().has(TreeLayout.CLIPS)) {
            tree = tree.apply(newField(
                    struct.get(),
                    struct.get().items().size(),
                    TreeLayout.CLIPS,
                    layout.clipsAreNamedByKey() ? "{}" : "[]"));
        }
        Supplier<TreeNode> container = () -> struct.get().get(TreeLayout.CLIPS).orElseThrow();
        reshapeClips(container, character.clips());
        reshapeFields(IntStream.range(0, character.clips().size())
                .mapToObj(i -> new Reshaping(
                        () -> container.get().items().get(i).value(),
                        new LinkedHashSet<>(
                                layout.clipNodes(container.get().items().get(i)).keySet()),
                        character.clips().get(i).fields()))
                .toList());
        for (int i = 0; i < character.clips().size(); i++) {
            int position = i;
            Supplier<TreeNode.Item> item = () -> container.get().items().get(position);
            character.clips().get(i).fields().values().forEach((key, value) -> {
                if (value instanceof FieldValue.Rows rows) {
                    reshapeRows(() -> item.get().value().get(key).orElseThrow(), rows.rows());
                }
            });
        }
    }

    /** Rows at either end that have not changed stay, and so do those between them that have the right keys. */
    private void reshapeRows(Supplier<TreeNode> list, List<Map<String, FieldValue>> wanted) {
        if (!(TreeValues.read(tree, list.get(), FieldKind.ROWS) instanceof FieldValue.Rows)) {
            tree = tree.apply(new TextReplacements()
                    .replace(list.get().start(), list.get().end(), "[]"));
        }
        List<Map<String, FieldValue>> had =
                ((FieldValue.Rows) TreeValues.read(tree, list.get(), FieldKind.ROWS)).rows();
        int tail = 0;
        while (tail < Math.min(had.size(), wanted.size())
                && had.get(had.size() - 1 - tail).equals(wanted.get(wanted.size() - 1 - tail))) {
            tail++;
        }
        for (int at = had.size() - tail - 1; at >= wanted.size() - tail; at--) {
            tree = tree.apply(tree.remove(list.get(), at));
        }
        for (int at = 0; at < wanted.size() - tail; at++) {
            String text = TreeValues.toSourceText(tree.syntax(), wanted.get(at));
            if (at >= had.size() - tail) {
                tree = tree.apply(tree.insert(list.get(), at, text));
            } else if (!had.get(at).keySet().equals(wanted.get(at).keySet())) {
                TreeNode row = list.get().items().get(at).value();
                tree = tree.apply(new TextReplacements().replace(row.start(), row.end(), text));
            }
        }
    }

    private void reshapeClips(Supplier<TreeNode> container, List<Clip> clips) {
        boolean empty = container.get().items().isEmpty();
        if (empty && clips.isEmpty()) return;
        if (empty) tree = tree.apply(tree.insert(container.get(), 0, spell(clips.get(0))));
        int count = container.get().items().size();
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (Clip clip : clips) {
            boolean kept = empty ? entries.isEmpty() : clip.id() >= 0 && clip.id() < count;
            entries.add(new ListRewriter.Entry(
                    kept && !empty
                            ? clip.id()
                            : entries.isEmpty()
                                    ? 0
                                    : entries.get(entries.size() - 1).from(),
                    null,
                    !kept));
        }
        if (!isInPlace(entries, count)) tree = tree.apply(ListRewriter.of(tree, container.get(), entries));
    }

    /** A struct that must get the keys of some fields. {@code had} holds its keys, and grows as keys are added. */
    private record Reshaping(Supplier<TreeNode> struct, Set<String> had, Fields fields) {}

    /** Each round changes one key of every struct, so the text is parsed once for each key and not for each clip. */
    private void reshapeFields(List<Reshaping> structs) {
        while (true) {
            List<TextReplacements> changes =
                    structs.stream().flatMap(one -> nextChange(one).stream()).toList();
            if (changes.isEmpty()) return;
            TextReplacements all = new TextReplacements();
            changes.forEach(all::addAll);
            tree = tree.apply(all);
        }
    }

    private Optional<TextReplacements> nextChange(Reshaping one) {
        TreeNode struct = one.struct.get();
        if (one.had.equals(one.fields.values().keySet())) return Optional.empty();
        int position = 0;
        for (FieldSpec spec : one.fields.specs()) {
            FieldValue value = one.fields.values().get(spec.key());
            String group = groupOf(spec.key());
            if (value != null && !one.had.contains(spec.key())) {
                TreeNode owner = group.isEmpty() ? struct : struct.get(group).orElse(null);
                if (owner == null) return Optional.of(newField(struct, position, group, "{}"));
                if (!group.isEmpty() && owner.type() != TreeNode.Type.STRUCT) {
                    return Optional.of(new TextReplacements().replace(owner.start(), owner.end(), "{}"));
                }
                one.had.add(spec.key());
                String text = TreeValues.toSourceText(tree.syntax(), spec.kind(), value);
                return Optional.of(
                        group.isEmpty()
                                ? newField(struct, position, spec.key(), text)
                                : newField(
                                        owner, owner.items().size(), spec.key().substring(group.length() + 1), text));
            }
            String own = group.isEmpty() ? spec.key() : group;
            if (struct.has(own)) position = struct.indexOf(own) + 1;
        }
        for (String key : one.had) {
            String group = groupOf(key);
            TreeNode owner = struct.has(key) ? struct : struct.get(group).orElse(struct);
            String own = group.isEmpty() || struct.has(key) ? key : key.substring(group.length() + 1);
            if (!one.fields.values().containsKey(key) && owner.has(own)) {
                return Optional.of(tree.remove(owner, owner.indexOf(own)));
            }
        }
        return Optional.empty();
    }

    /** The nested object that a key lies in; empty for none. */
    private String groupOf(String key) {
        String first = key.substring(0, Math.max(0, key.indexOf('.')));
        return layout.isGroup(first) ? first : "";
    }

    private TextReplacements newField(TreeNode struct, int position, String key, String value) {
        return tree.insert(struct, position, tree.syntax().key(key) + ": " + value);
    }

    /** A clip with no neighbour to take after. */
    private String spell(Clip clip) {
        boolean keyed = layout.clipsAreNamedByKey();
        TreeSyntax syntax = tree.syntax();
        String body = clip.fields().specs().stream()
                .skip(keyed ? 1 : 0)
                .filter(spec -> clip.fields().values().containsKey(spec.key()))
                .map(spec -> "\n\t" + syntax.key(spec.key()) + ": "
                        + TreeValues.toSourceText(
                                syntax, spec.kind(), clip.fields().get(spec)))
                .collect(Collectors.joining(","));
        return (keyed ? syntax.key(clip.name()) + ": " : "")
                + (syntax == TreeSyntax.RON ? "(" + body + ",\n)" : "{" + body + "\n}");
    }

    private void replaceValues(CharacterDef character, TextReplacements replacements) {
        TreeNode struct = tree.root();
        replaceValues(layout.characterNodes(struct), character.fields(), replacements);
        List<TreeNode.Item> items = TreeLayout.clips(struct);
        for (int i = 0; i < items.size(); i++) {
            replaceValues(
                    layout.clipNodes(items.get(i)), character.clips().get(i).fields(), replacements);
        }
    }

    private void replaceValues(Map<String, TreeNode> nodes, Fields fields, TextReplacements replacements) {
        for (FieldSpec spec : fields.specs()) {
            TreeNode node = nodes.get(spec.key());
            FieldValue value = fields.values().get(spec.key());
            if (node != null && value != null) TreeValues.patch(tree, node, spec.kind(), value, replacements);
        }
    }
}
