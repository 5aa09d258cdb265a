package pegbar.io.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes the members of one JSON object, and leaves the rest of its text as it is. */
public final class JsonMemberEdits {
    private final SyntaxTree tree;
    private final TreeNode object;
    private final Map<String, Optional<String>> changes = new LinkedHashMap<>();

    public JsonMemberEdits(SyntaxTree tree, TreeNode object) {
        this.tree = tree;
        this.object = object;
    }

    /** Sets a key to a value, given as JSON text. A null value removes the key. */
    public JsonMemberEdits put(String key, @Nullable String value) {
        changes.put(key, Optional.ofNullable(value));
        return this;
    }

    /** Changes the nested object with this key, if there is one. */
    public JsonMemberEdits editNested(String key, Consumer<JsonMemberEdits> change) {
        object.get(key).filter(inner -> inner.type() == TreeNode.Type.STRUCT).ifPresent(inner -> {
            JsonMemberEdits members = new JsonMemberEdits(tree, inner);
            change.accept(members);
            put(key, members.text());
        });
        return this;
    }

    public Optional<TreeNode> get(String key) {
        return object.get(key);
    }

    /** Returns the object's new text. */
    public String text() {
        if (changes.isEmpty()) return tree.sourceTextOf(object);
        List<TreeNode.Item> items = object.items();
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            TreeNode.Item item = items.get(i);
            Optional<String> value = changes.getOrDefault(item.name(), Optional.of(tree.sourceTextOf(item.value())));
            if (value.isPresent()) {
                entries.add(new ListRewriter.Entry(i, item(tree, item, item.name(), value.get()), false));
            }
        }
        changes.forEach((key, value) -> {
            if (object.has(key) || value.isEmpty()) return;
            int last = items.size() - 1;
            entries.add(new ListRewriter.Entry(
                    last,
                    last < 0
                            ? TreeSyntax.JSON.quote(key) + ": " + value.get()
                            : item(tree, items.get(last), key, value.get()),
                    true));
        });
        return ListRewriter.text(tree, object, entries);
    }

    /** Returns the text of a list item or an object member, with the same spacing as the item {@code like}. */
    public static String item(SyntaxTree tree, TreeNode.Item like, String name, String value) {
        TreeNode key = like.key();
        if (key == null) return value;
        return (name.equals(key.text()) ? tree.sourceTextOf(key) : TreeSyntax.JSON.quote(name))
                + tree.source().text().substring(key.end(), like.value().start())
                + value;
    }
}
