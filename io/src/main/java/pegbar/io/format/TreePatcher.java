package pegbar.io.format;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Splices;
import pegbar.io.syntax.Tree;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Fields;
import pegbar.model.field.Value;

/**
 * Makes a JSON or RON text say what the edited characters say. First entries and fields are added and removed, one at a
 * time and in their neighbours' style, until the text has the characters' shape; then the values that differ are replaced.
 */
final class TreePatcher {
    private final TreeLayout layout;
    private Tree tree;

    private TreePatcher(TreeLayout layout, Tree tree) {
        this.layout = layout;
        this.tree = tree;
    }

    static String patch(TreeLayout layout, Tree tree, List<CharacterDef> read, List<CharacterDef> edited) {
        TreePatcher patcher = new TreePatcher(layout, tree);
        List<CharacterDef> changed = edited.stream()
                .filter(character -> !character.equals(read.get(character.id())))
                .toList();
        changed.forEach(patcher::reshape);
        Splices splices = new Splices();
        changed.forEach(character -> patcher.replaceValues(character, splices));
        return splices.applyTo(patcher.tree.source().text());
    }

    private void reshape(CharacterDef character) {
        Supplier<Node> struct = () -> layout.character(tree, character.id());
        reshapeFields(struct, () -> layout.characterNodes(struct.get()), character.fields());
        if (character.clips().isEmpty() && !struct.get().has(TreeLayout.CLIPS)) return;
        if (!struct.get().has(TreeLayout.CLIPS)) {
            addField(
                    struct.get(),
                    struct.get().items().size(),
                    TreeLayout.CLIPS,
                    layout.clipsAreNamedByKey() ? "{}" : "[]");
        }
        Supplier<Node> container = () -> struct.get().get(TreeLayout.CLIPS).orElseThrow();
        reshapeClips(container, character.clips());
        for (int i = 0; i < character.clips().size(); i++) {
            int position = i;
            Supplier<Node.Item> item = () -> container.get().items().get(position);
            reshapeFields(
                    () -> item.get().value(),
                    () -> layout.clipNodes(item.get()),
                    character.clips().get(i).fields());
        }
    }

    private void reshapeClips(Supplier<Node> container, List<Clip> clips) {
        List<Integer> present = IntStream.range(0, container.get().items().size())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        BitSet kept = new BitSet();
        int next = 0;
        for (Clip clip : clips) {
            int at = present.indexOf(clip.id());
            if (at < next) {
                List<Node.Item> items = container.get().items();
                String text =
                        items.isEmpty() ? spell(clip) : tree.pattern(items.get(at >= 0 ? at : Math.max(0, next - 1)));
                tree = tree.apply(tree.insert(container.get(), next, text));
                present.add(next, Integer.MIN_VALUE);
                at = next;
            }
            kept.set(at);
            next = at + 1;
        }
        for (int at = kept.previousClearBit(present.size() - 1); at >= 0; at = kept.previousClearBit(at - 1)) {
            tree = tree.apply(tree.remove(container.get(), at));
        }
    }

    private void reshapeFields(Supplier<Node> struct, Supplier<Map<String, Node>> nodes, Fields fields) {
        Set<String> had = nodes.get().keySet();
        if (had.equals(fields.values().keySet())) return;
        int position = 0;
        for (FieldSpec spec : fields.specs()) {
            Value value = fields.values().get(spec.key());
            if (value != null && !had.contains(spec.key())) {
                addField(struct.get(), position, spec.key(), TreeValues.spell(tree.dialect(), spec.kind(), value));
            }
            if (struct.get().has(spec.key())) position = struct.get().indexOf(spec.key()) + 1;
        }
        for (String key : had) {
            while (!fields.values().containsKey(key) && struct.get().has(key)) {
                tree = tree.apply(tree.remove(struct.get(), struct.get().indexOf(key)));
            }
        }
    }

    private void addField(Node struct, int position, String key, String value) {
        tree = tree.apply(tree.insert(struct, position, tree.dialect().key(key) + ": " + value));
    }

    /** A clip with no neighbour to take after. */
    private String spell(Clip clip) {
        boolean keyed = layout.clipsAreNamedByKey();
        Dialect dialect = tree.dialect();
        String body = clip.fields().specs().stream()
                .skip(keyed ? 1 : 0)
                .filter(spec -> clip.fields().values().containsKey(spec.key()))
                .map(spec -> "\n\t" + dialect.key(spec.key()) + ": "
                        + TreeValues.spell(dialect, spec.kind(), clip.fields().get(spec)))
                .collect(Collectors.joining(","));
        return (keyed ? dialect.key(clip.name()) + ": " : "")
                + (dialect == Dialect.RON ? "(" + body + ",\n)" : "{" + body + "\n}");
    }

    private void replaceValues(CharacterDef character, Splices splices) {
        Node struct = layout.character(tree, character.id());
        replaceValues(layout.characterNodes(struct), character.fields(), splices);
        List<Node.Item> items = TreeLayout.clips(struct);
        for (int i = 0; i < items.size(); i++) {
            replaceValues(
                    layout.clipNodes(items.get(i)), character.clips().get(i).fields(), splices);
        }
    }

    private void replaceValues(Map<String, Node> nodes, Fields fields, Splices splices) {
        for (FieldSpec spec : fields.specs()) {
            Node node = nodes.get(spec.key());
            Value value = fields.values().get(spec.key());
            if (node != null && value != null) TreeValues.patch(tree, node, spec.kind(), value, splices);
        }
    }
}
