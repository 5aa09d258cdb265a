package pegbar.io.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.io.syntax.Splices;
import pegbar.io.syntax.Tree;
import pegbar.model.field.Decimals;
import pegbar.model.field.Kind;
import pegbar.model.field.Value;

/** Between JSON or RON nodes and {@link Value}s. */
final class TreeValues {
    private TreeValues() {}

    /** A node's value. Where a number is wanted, one in quotes counts. */
    static Value read(Tree tree, Node node, Kind wanted) {
        OptionalDouble number = number(node, wanted.fits(Value.of(0)) && wanted != Kind.RAW);
        if (number.isPresent()) return Value.of(number.getAsDouble());
        if (node.type() == Node.Type.STRING || (wanted == Kind.WORD && node.type() == Node.Type.WORD)) {
            return Value.of(node.text());
        }
        if (node.type() == Node.Type.WORD
                && (node.text().equals("true") || node.text().equals("false"))) {
            return Value.of(node.text().equals("true"));
        }
        if (wanted == Kind.TEXTS && isListOf(node, Node.Type.STRING)) {
            return new Value.Texts(
                    node.items().stream().map(item -> item.value().text()).toList());
        }
        if (wanted == Kind.ROWS && isListOf(node, Node.Type.STRUCT)) {
            return new Value.Rows(
                    node.items().stream().map(item -> row(tree, item.value())).toList());
        }
        if (node.type() == Node.Type.LIST && wanted != Kind.RAW) {
            List<Double> numbers = node.items().stream()
                    .flatMapToDouble(item -> number(item.value(), true).stream())
                    .boxed()
                    .toList();
            if (numbers.size() == node.items().size()) return Value.of(numbers);
        }
        return new Value.Raw(tree.spelling(node));
    }

    /** Replaces as little of a node as makes it hold a value. */
    static void patch(Tree tree, Node node, Kind kind, Value value, Splices splices) {
        Value old = read(tree, node, kind);
        if (old.equals(value)) return;
        if (value instanceof Value.Rows rows) {
            for (int i = 0; i < rows.rows().size(); i++) {
                Node row = node.items().get(i).value();
                rows.rows()
                        .get(i)
                        .forEach((key, cell) ->
                                row.get(key).ifPresent(at -> patch(tree, at, cellKind(at), cell, splices)));
            }
        } else if (old instanceof Value.Nums before
                && value instanceof Value.Nums after
                && !before.numbers().isEmpty()
                && !after.numbers().isEmpty()) {
            patchList(tree, node, before.numbers(), after.numbers(), splices);
        } else if (old instanceof Value.Num && value instanceof Value.Num number) {
            splices.replace(node.start(), node.end(), respell(tree.dialect(), node, kind, number.number()));
        } else {
            splices.replace(node.start(), node.end(), spell(tree.dialect(), kind, value));
        }
    }

    /** One entry of a list of rows, on one line. */
    static String spell(Dialect dialect, Map<String, Value> row) {
        return row.entrySet().stream()
                .map(cell -> dialect.key(cell.getKey()) + ": " + spell(dialect, Kind.RAW, cell.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    /** A value's text. Rows are added one by one afterwards, in the file's own style. */
    static String spell(Dialect dialect, Kind kind, Value value) {
        if (value instanceof Value.Rows) return "[]";
        if (value instanceof Value.Texts list) {
            return list.texts().stream().map(dialect::quote).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Value.Text text) return kind == Kind.WORD ? text.text() : dialect.quote(text.text());
        if (value instanceof Value.Nums) return "[" + value.display() + "]";
        if (value instanceof Value.Num number && kind == Kind.FLOAT) return withPoint(number.number());
        return value.display();
    }

    /** A changed number keeps its quotes, its type suffix, and in RON its being a float. */
    private static String respell(Dialect dialect, Node old, Kind kind, double number) {
        if (old.type() == Node.Type.STRING) return dialect.quote(Decimals.plain(number));
        String suffix = Dialect.suffix(old.text());
        boolean isFloat = kind == Kind.FLOAT
                || (dialect == Dialect.RON && kind == Kind.NUMBER && old.text().contains("."));
        String digits = isFloat ? withPoint(number) : Decimals.plain(number);
        return digits
                + (Double.isFinite(number) && (suffix.startsWith("f") ? kind != Kind.UNSIGNED : !digits.contains("."))
                        ? suffix
                        : "");
    }

    private static String withPoint(double number) {
        String plain = Decimals.plain(number).replace("Infinity", "inf");
        return plain.contains(".") || !Double.isFinite(number) ? plain : plain + ".0";
    }

    /** The numbers that both lists end with stay where they are, so that one more or one fewer is one line of a diff. */
    private static void patchList(Tree tree, Node list, List<Double> before, List<Double> after, Splices splices) {
        List<Node.Item> items = list.items();
        int shorter = Math.min(before.size(), after.size());
        int tail = 0;
        while (tail < shorter && before.get(before.size() - 1 - tail).equals(after.get(after.size() - 1 - tail))) {
            tail++;
        }
        int paired = shorter - tail;
        for (int i = 0; i < paired; i++) {
            patch(tree, items.get(i).value(), Kind.INTEGER, Value.of(after.get(i)), splices);
        }
        String separator = "," + tree.gap(list, items.size() - 1);
        for (double added : after.subList(paired, after.size() - tail)) {
            if (tail > 0) {
                splices.insert(items.get(paired).start(), Decimals.plain(added) + separator);
            } else {
                splices.insert(items.get(paired - 1).end(), separator + Decimals.plain(added));
            }
        }
        if (before.size() > after.size() && tail > 0) {
            splices.delete(
                    items.get(paired).start(), items.get(items.size() - tail).start());
        } else if (before.size() > after.size()) {
            splices.delete(
                    items.get(paired - 1).end(), items.get(items.size() - 1).end());
        }
    }

    private static OptionalDouble number(Node node, boolean evenInQuotes) {
        if (node.type() == Node.Type.NUMBER) return OptionalDouble.of(Dialect.number(node.text()));
        return evenInQuotes && node.type() == Node.Type.STRING ? Decimals.parse(node.text()) : OptionalDouble.empty();
    }

    private static Map<String, Value> row(Tree tree, Node struct) {
        Map<String, Value> row = new LinkedHashMap<>();
        struct.items().forEach(item -> row.put(item.name(), read(tree, item.value(), cellKind(item.value()))));
        return row;
    }

    private static Kind cellKind(Node cell) {
        return cell.type() != Node.Type.LIST
                ? Kind.RAW
                : !cell.items().isEmpty() && isListOf(cell, Node.Type.STRING) ? Kind.TEXTS : Kind.INDICES;
    }

    private static boolean isListOf(Node node, Node.Type type) {
        return node.type() == Node.Type.LIST
                && node.items().stream().allMatch(item -> item.value().type() == type);
    }
}
