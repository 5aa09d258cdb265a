package pegbar.io.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldValue;

/** Between JSON or RON nodes and {@link FieldValue}s. */
public final class TreeValues {
    private TreeValues() {}

    /** A node's value. Where a number is wanted, one in quotes counts. */
    public static FieldValue read(SyntaxTree tree, TreeNode node, FieldKind wanted) {
        OptionalDouble number = number(node, wanted.hasMatchingShape(FieldValue.of(0)) && wanted != FieldKind.RAW);
        if (number.isPresent()) return FieldValue.of(number.getAsDouble());
        if (node.type() == TreeNode.Type.STRING || (wanted == FieldKind.WORD && node.type() == TreeNode.Type.WORD)) {
            return FieldValue.of(node.text());
        }
        if (node.type() == TreeNode.Type.WORD
                && (node.text().equals("true") || node.text().equals("false"))) {
            return FieldValue.of(node.text().equals("true"));
        }
        if (wanted == FieldKind.TEXTS && isListOf(node, TreeNode.Type.STRING)) {
            return new FieldValue.Texts(
                    node.items().stream().map(item -> item.value().text()).toList());
        }
        if (wanted == FieldKind.ROWS && isListOf(node, TreeNode.Type.STRUCT)) {
            return new FieldValue.Rows(
                    node.items().stream().map(item -> row(tree, item.value())).toList());
        }
        if (node.type() == TreeNode.Type.LIST && wanted != FieldKind.RAW) {
            List<Double> numbers = node.items().stream()
                    .flatMapToDouble(item -> number(item.value(), true).stream())
                    .boxed()
                    .toList();
            if (numbers.size() == node.items().size()) return FieldValue.of(numbers);
        }
        return new FieldValue.Raw(tree.sourceTextOf(node));
    }

    /** Replaces as little of a node as makes it hold a value. */
    public static void patch(
            SyntaxTree tree, TreeNode node, FieldKind kind, FieldValue value, TextReplacements replacements) {
        FieldValue old = read(tree, node, kind);
        if (old.equals(value)) return;
        if (value instanceof FieldValue.Rows rows) {
            for (int i = 0; i < rows.rows().size(); i++) {
                TreeNode row = node.items().get(i).value();
                rows.rows()
                        .get(i)
                        .forEach((key, cell) ->
                                row.get(key).ifPresent(at -> patch(tree, at, cellKind(at), cell, replacements)));
            }
        } else if (old instanceof FieldValue.NumberList before
                && value instanceof FieldValue.NumberList after
                && !before.numbers().isEmpty()
                && !after.numbers().isEmpty()) {
            patchList(tree, node, before.numbers(), after.numbers(), replacements);
        } else if (old instanceof FieldValue.NumberValue && value instanceof FieldValue.NumberValue number) {
            replacements.replace(node.start(), node.end(), respell(tree.syntax(), node, kind, number.number()));
        } else {
            replacements.replace(node.start(), node.end(), toSourceText(tree.syntax(), kind, value));
        }
    }

    /** One entry of a list of rows, on one line. */
    public static String toSourceText(TreeSyntax syntax, Map<String, FieldValue> row) {
        return row.entrySet().stream()
                .map(cell -> syntax.key(cell.getKey()) + ": " + toSourceText(syntax, FieldKind.RAW, cell.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** A value's text. Rows are added one by one afterwards, in the file's own style. */
    public static String toSourceText(TreeSyntax syntax, FieldKind kind, FieldValue value) {
        if (value instanceof FieldValue.Rows) return "[]";
        if (value instanceof FieldValue.Texts list) {
            return list.texts().stream().map(syntax::quote).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof FieldValue.Text text) {
            return kind == FieldKind.WORD ? text.text() : syntax.quote(text.text());
        }
        if (value instanceof FieldValue.NumberList) return "[" + value.display() + "]";
        if (value instanceof FieldValue.NumberValue number && kind == FieldKind.FLOAT) {
            return withPoint(number.number());
        }
        return value.display();
    }

    /** A changed number keeps its quotes, its type suffix, and in RON its being a float. */
    private static String respell(TreeSyntax syntax, TreeNode old, FieldKind kind, double number) {
        if (old.type() == TreeNode.Type.STRING) return syntax.quote(DecimalText.format(number));
        String suffix = TreeSyntax.suffix(old.text());
        boolean isFloat = kind == FieldKind.FLOAT
                || (syntax == TreeSyntax.RON
                        && kind == FieldKind.NUMBER
                        && old.text().contains("."));
        String digits = isFloat ? withPoint(number) : DecimalText.format(number);
        return digits
                + (Double.isFinite(number)
                                && (suffix.startsWith("f") ? kind != FieldKind.UNSIGNED : !digits.contains("."))
                        ? suffix
                        : "");
    }

    private static String withPoint(double number) {
        String plain = DecimalText.format(number).replace("Infinity", "inf");
        return plain.contains(".") || !Double.isFinite(number) ? plain : plain + ".0";
    }

    /** The numbers that both lists end with stay where they are, so that one more or one fewer is one line of a diff. */
    private static void patchList(
            SyntaxTree tree, TreeNode list, List<Double> before, List<Double> after, TextReplacements replacements) {
        List<TreeNode.Item> items = list.items();
        int shorter = Math.min(before.size(), after.size());
        int tail = 0;
        while (tail < shorter && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        int paired = shorter - tail;
        for (int i = 0; i < paired; i++) {
            patch(tree, items.get(i).value(), FieldKind.INTEGER, FieldValue.of(after.get(i)), replacements);
        }
        String separator = "," + tree.whitespaceBefore(list, items.size() - 1);
        for (double added : after.subList(paired, after.size() - tail)) {
            if (tail > 0) {
                replacements.insert(items.get(paired).start(), DecimalText.format(added) + separator);
            } else {
                replacements.insert(items.get(paired - 1).end(), separator + DecimalText.format(added));
            }
        }
        if (before.size() > after.size() && tail > 0) {
            replacements.delete(
                    items.get(paired).start(), items.get(items.size() - tail).start());
        } else if (before.size() > after.size()) {
            replacements.delete(
                    items.get(paired - 1).end(), items.get(items.size() - 1).end());
        }
    }

    private static OptionalDouble number(TreeNode node, boolean evenInQuotes) {
        if (node.type() == TreeNode.Type.NUMBER) return OptionalDouble.of(TreeSyntax.number(node.text()));
        return evenInQuotes && node.type() == TreeNode.Type.STRING
                ? DecimalText.parse(node.text())
                : OptionalDouble.empty();
    }

    private static Map<String, FieldValue> row(SyntaxTree tree, TreeNode struct) {
        Map<String, FieldValue> row = new LinkedHashMap<>();
        struct.items().forEach(item -> row.put(item.name(), read(tree, item.value(), cellKind(item.value()))));
        return row;
    }

    private static FieldKind cellKind(TreeNode cell) {
        return cell.type() != TreeNode.Type.LIST
                ? FieldKind.RAW
                : !cell.items().isEmpty() && isListOf(cell, TreeNode.Type.STRING) ? FieldKind.TEXTS : FieldKind.INDICES;
    }

    private static boolean isListOf(TreeNode node, TreeNode.Type type) {
        return node.type() == TreeNode.Type.LIST
                && node.items().stream().allMatch(item -> item.value().type() == type);
    }
}
