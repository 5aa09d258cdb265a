package pegbar.io.ops.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pegbar.io.InputException;
import pegbar.io.ops.render.OptionParser;
import pegbar.io.syntax.SourceText;
import pegbar.io.syntax.TreeNode;
import pegbar.model.check.ProblemCode;

/** Reads the values of one object in the exports file. A wrong value is reported with its line. */
record ExportFields(SourceText source, TreeNode node) {
    private static final TreeNode EMPTY = new TreeNode(TreeNode.Type.STRUCT, 0, 0, "", List.of());

    Optional<TreeNode> get(String key) {
        return node.get(key)
                .filter(value ->
                        value.type() != TreeNode.Type.WORD || !value.text().equals("null"));
    }

    /** Returns a nested object, which is empty if the key is missing. */
    ExportFields object(String key) {
        TreeNode value = get(key).orElse(EMPTY);
        if (value.type() != TreeNode.Type.STRUCT) throw error(value, "\"" + key + "\" must be an object");
        return new ExportFields(source, value);
    }

    List<TreeNode> list(String key) {
        TreeNode value = get(key).orElse(null);
        if (value == null) return List.of();
        if (value.type() != TreeNode.Type.LIST) throw error(value, "\"" + key + "\" must be a list");
        List<TreeNode> values = new ArrayList<>();
        for (TreeNode.Item item : value.items()) values.add(item.value());
        return values;
    }

    List<String> texts(String key) {
        List<String> texts = new ArrayList<>();
        for (TreeNode value : list(key)) {
            if (value.type() != TreeNode.Type.STRING) throw error(value, "\"" + key + "\" must be a list of texts");
            texts.add(value.text());
        }
        return texts;
    }

    <T> Optional<T> optional(String key, Function<String, T> parser) {
        TreeNode value = get(key).orElse(null);
        if (value == null) return Optional.empty();
        if (value.type() == TreeNode.Type.STRUCT || value.type() == TreeNode.Type.LIST) {
            throw error(value, "\"" + key + "\" must be a single value");
        }
        try {
            return Optional.of(parser.apply(value.text()));
        } catch (IllegalArgumentException e) {
            throw error(value, "in \"" + key + "\", " + e.getMessage());
        }
    }

    Optional<String> text(String key) {
        return optional(key, Function.identity());
    }

    int integer(String key, int usual) {
        return optional(key, OptionParser::parseInteger).orElse(usual);
    }

    double positiveNumber(String key, double usual) {
        return optional(key, OptionParser::parseScale).orElse(usual);
    }

    boolean flag(String key, boolean usual) {
        return optional(key, typed -> OptionParser.parseEnum(typed, new Boolean[] {true, false}, String::valueOf))
                .orElse(usual);
    }

    <T extends Enum<T>> T choice(String key, T[] all, T usual) {
        return optional(key, typed -> OptionParser.parseEnum(typed, all)).orElse(usual);
    }

    InputException error(TreeNode at, String fault) {
        return new InputException(
                ProblemCode.BAD_VALUE,
                source.error(at.start(), "").problem().place(),
                fault + "; correct it in a text editor");
    }
}
