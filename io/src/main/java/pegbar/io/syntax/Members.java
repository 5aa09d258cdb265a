package pegbar.io.syntax;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Changes the members of one JSON object, and leaves the rest of its text as it is. */
public final class Members {
    private final Tree tree;
    private final Node object;
    private final Map<String, Optional<String>> changes = new LinkedHashMap<>();

    public Members(Tree tree, Node object) {
        this.tree = tree;
        this.object = object;
    }

    /** Gives a key a value, as it is to be spelt; null removes the key. */
    public Members put(String key, @Nullable String value) {
        changes.put(key, Optional.ofNullable(value));
        return this;
    }

    /** Changes an object within it, if it has that one. */
    public Members within(String key, Consumer<Members> change) {
        object.get(key).filter(inner -> inner.type() == Node.Type.STRUCT).ifPresent(inner -> {
            Members members = new Members(tree, inner);
            change.accept(members);
            put(key, members.text());
        });
        return this;
    }

    public Optional<Node> get(String key) {
        return object.get(key);
    }

    /** The object's new text. */
    public String text() {
        if (changes.isEmpty()) return tree.spelling(object);
        List<Node.Item> items = object.items();
        List<Relisting.Entry> entries = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Node.Item item = items.get(i);
            Optional<String> value = changes.getOrDefault(item.name(), Optional.of(tree.spelling(item.value())));
            if (value.isPresent()) {
                entries.add(new Relisting.Entry(i, item(tree, item, item.name(), value.get()), false));
            }
        }
        changes.forEach((key, value) -> {
            if (object.has(key) || value.isEmpty()) return;
            int last = items.size() - 1;
            entries.add(new Relisting.Entry(
                    last,
                    last < 0
                            ? Dialect.JSON.quote(key) + ": " + value.get()
                            : item(tree, items.get(last), key, value.get()),
                    true));
        });
        return Relisting.text(tree, object, entries);
    }

    /** An item of a list or an object with a name and a value, spaced like another. */
    public static String item(Tree tree, Node.Item like, String name, String value) {
        Node key = like.key();
        if (key == null) return value;
        return (name.equals(key.text()) ? tree.spelling(key) : Dialect.JSON.quote(name))
                + tree.source().text().substring(key.end(), like.value().start())
                + value;
    }
}
