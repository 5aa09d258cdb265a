package pegbar.io.json;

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
import java.util.stream.Stream;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.ListRewriter;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;

/**
 * Writes a changed JSON tree into the text that it was read from. Unchanged values keep their spelling and their
 * comments.
 */
final class JsonPatch {
    private final SyntaxTree tree;
    private final Function<JsonNode, String> printer;

    /**
     * @param printer formats a new value, with {@code \n} as the line end and no leading indent
     */
    JsonPatch(SyntaxTree tree, Function<JsonNode, String> printer) {
        this.tree = tree;
        this.printer = printer;
    }

    String text(JsonNode before, JsonNode after) {
        TreeNode root = tree.root();
        return new TextReplacements()
                .replace(root.start(), root.end(), patched(root, before, after))
                .applyTo(tree.source().text());
    }

    private String patched(TreeNode node, JsonNode before, JsonNode after) {
        if (before.equals(after) || (after.isNumber() && before.asDouble(Double.NaN) == after.asDouble())) {
            return tree.sourceTextOf(node);
        }
        if (before.isEmpty() || after.isEmpty() || before.getNodeType() != after.getNodeType()) {
            return newValueText(after, node.start());
        }
        return after.isObject() ? patchObject(node, before, after) : patchList(node, before, after);
    }

    private String newValueText(JsonNode value, int beside) {
        return printer.apply(value)
                .replace("\n", tree.source().newline() + tree.source().indent(beside));
    }

    private String patchObject(TreeNode node, JsonNode before, JsonNode after) {
        JsonMemberEdits members = new JsonMemberEdits(tree, node);
        before.fieldNames().forEachRemaining(key -> members.put(key, null));
        after.properties()
                .forEach(field -> members.put(
                        field.getKey(),
                        node.get(field.getKey())
                                .map(old -> patched(old, before.path(field.getKey()), field.getValue()))
                                .orElseGet(() -> newValueText(
                                        field.getValue(), node.items().get(0).start()))));
        return members.text();
    }

    /**
     * Returns the new text of a list. Each item is matched to the old item with the same id, name or output. If there is none,
     * it is matched to the old item at the same index, unless another item already matches that one.
     */
    private String patchList(TreeNode node, JsonNode before, JsonNode after) {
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
        List<ListRewriter.Entry> entries = new ArrayList<>();
        for (int i = 0; i < from.length; i++) {
            int old = from[i] < 0 && i < before.size() && !claimed.contains(i) ? i : from[i];
            int last = before.size() - 1;
            entries.add(
                    old < 0
                            ? new ListRewriter.Entry(
                                    last,
                                    newValueText(
                                            after.get(i), node.items().get(last).start()),
                                    true)
                            : new ListRewriter.Entry(
                                    old, patched(node.items().get(old).value(), before.get(old), after.get(i)), false));
        }
        return ListRewriter.text(tree, node, entries);
    }

    private static JsonNode identity(JsonNode item) {
        return Stream.of("id", "name", "output")
                .filter(item::has)
                .findFirst()
                .map(item::get)
                .orElse(item);
    }
}
