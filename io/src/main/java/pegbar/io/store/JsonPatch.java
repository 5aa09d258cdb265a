package pegbar.io.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pegbar.io.syntax.Members;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Relisting;
import pegbar.io.syntax.Splices;
import pegbar.io.syntax.Tree;

/** Writes a changed JSON tree into the text that it was read from. What is unchanged keeps its spelling and its comments. */
final class JsonPatch {
    private final Tree tree;
    private final Function<JsonNode, String> printer;

    /** {@code printer} spells a value that is new, with {@code \n} and no indent of its own. */
    JsonPatch(Tree tree, Function<JsonNode, String> printer) {
        this.tree = tree;
        this.printer = printer;
    }

    String text(JsonNode before, JsonNode after) {
        Node root = tree.root();
        return new Splices()
                .replace(root.start(), root.end(), patched(root, before, after))
                .applyTo(tree.source().text());
    }

    private String patched(Node node, JsonNode before, JsonNode after) {
        if (before.equals(after) || (after.isNumber() && before.asDouble(Double.NaN) == after.asDouble())) {
            return tree.spelling(node);
        }
        if (before.isEmpty() || after.isEmpty() || before.getNodeType() != after.getNodeType()) {
            return fresh(after, node.start());
        }
        return after.isObject() ? object(node, before, after) : list(node, before, after);
    }

    private String fresh(JsonNode value, int beside) {
        return printer.apply(value)
                .replace("\n", tree.source().newline() + tree.source().indent(beside));
    }

    private String object(Node node, JsonNode before, JsonNode after) {
        Members members = new Members(tree, node);
        before.fieldNames().forEachRemaining(key -> members.put(key, null));
        after.properties()
                .forEach(field -> members.put(
                        field.getKey(),
                        node.get(field.getKey())
                                .map(old -> patched(old, before.path(field.getKey()), field.getValue()))
                                .orElseGet(() -> fresh(
                                        field.getValue(), node.items().get(0).start()))));
        return members.text();
    }

    /** An item is the old one of its name or id; failing that, the one in its place, unless another has claimed that. */
    private String list(Node node, JsonNode before, JsonNode after) {
        Map<JsonNode, Deque<Integer>> places = new HashMap<>();
        for (int i = 0; i < before.size(); i++) {
            if (before.get(i).isObject()) {
                places.computeIfAbsent(identity(before.get(i)), key -> new ArrayDeque<>())
                        .add(i);
            }
        }
        int[] from = after.valueStream()
                .map(item -> places.getOrDefault(identity(item), new ArrayDeque<>()))
                .mapToInt(free -> free.isEmpty() ? -1 : free.remove())
                .toArray();
        Set<Integer> claimed = IntStream.of(from).boxed().collect(Collectors.toSet());
        List<Relisting.Entry> entries = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            int old = from[i] < 0 && i < before.size() && !claimed.contains(i) ? i : from[i];
            int last = before.size() - 1;
            entries.add(
                    old < 0
                            ? new Relisting.Entry(
                                    last,
                                    fresh(after.get(i), node.items().get(last).start()),
                                    true)
                            : new Relisting.Entry(
                                    old, patched(node.items().get(old).value(), before.get(old), after.get(i)), false));
        }
        return Relisting.text(tree, node, entries);
    }

    private static JsonNode identity(JsonNode item) {
        return item.has("id") ? item.get("id") : item.has("name") ? item.get("name") : item;
    }
}
