package pegbar.io.stage;

import java.util.List;
import java.util.Optional;
import pegbar.io.syntax.JsonMemberEdits;
import pegbar.io.syntax.SyntaxTree;
import pegbar.io.syntax.TextReplacements;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;

/** Reads and patches the values of one JSON object in a stage. A value of the wrong type counts as absent. */
record StageJson(SyntaxTree tree, TreeNode node) {
    private static final TreeNode NOTHING = new TreeNode(TreeNode.Type.STRUCT, 0, 0, "", List.of());

    StageJson object(String key) {
        return new StageJson(tree, typed(key, TreeNode.Type.STRUCT).orElse(NOTHING));
    }

    /** The entries of a list. One that is not an object has no values. */
    List<StageJson> list(String key) {
        return typed(key, TreeNode.Type.LIST).stream()
                .flatMap(list -> list.items().stream())
                .map(item -> new StageJson(tree, item.value()))
                .toList();
    }

    Optional<TreeNode> typed(String key, TreeNode.Type type) {
        return node.get(key).filter(value -> value.type() == type);
    }

    String text(String key, String fallback) {
        return typed(key, TreeNode.Type.STRING).map(TreeNode::text).orElse(fallback);
    }

    boolean flag(String key, boolean fallback) {
        return typed(key, TreeNode.Type.WORD)
                .filter(word -> !word.text().equals("null"))
                .map(word -> word.text().equals("true"))
                .orElse(fallback);
    }

    double number(String key, double fallback) {
        return node.get(key).flatMap(StageJson::numberOf).orElse(fallback);
    }

    /** A list of two numbers, or one number that stands for both. */
    Vec2 pair(String key, Vec2 fallback) {
        List<StageJson> parts = list(key);
        if (parts.isEmpty()) return new Vec2(number(key, fallback.x()), number(key, fallback.y()));
        return new Vec2(
                numberOf(parts.get(0).node).orElse(fallback.x()),
                parts.size() < 2 ? fallback.y() : numberOf(parts.get(1).node).orElse(fallback.y()));
    }

    List<Integer> integers(String key) {
        return list(key).stream()
                .flatMap(part -> numberOf(part.node).stream())
                .map(Double::intValue)
                .toList();
    }

    private static Optional<Double> numberOf(TreeNode value) {
        return value.type() == TreeNode.Type.NUMBER
                ? Optional.of(TreeSyntax.number(value.text()) + 0.0).filter(Double::isFinite)
                : Optional.empty();
    }

    JsonMemberEdits edits() {
        return new JsonMemberEdits(tree, node);
    }

    /** Writes a number if it has changed. */
    static void putNumber(JsonMemberEdits edits, String key, double old, double now) {
        if (old != now) edits.put(key, DecimalText.format(now));
    }

    /** Writes a pair if it has changed. A number that stays keeps its spelling. */
    void putPair(JsonMemberEdits edits, String key, Vec2 old, Vec2 now) {
        if (old.equals(now)) return;
        List<StageJson> parts = list(key);
        String x = DecimalText.format(now.x());
        String y = DecimalText.format(now.y());
        if (parts.size() < 2) {
            boolean single = typed(key, TreeNode.Type.NUMBER).isPresent() && x.equals(y);
            edits.put(key, single ? x : "[" + x + ", " + y + "]");
            return;
        }
        TextReplacements numbers = new TextReplacements();
        if (old.x() != now.x()) {
            numbers.replace(parts.get(0).node.start(), parts.get(0).node.end(), x);
        }
        if (old.y() != now.y()) {
            numbers.replace(parts.get(1).node.start(), parts.get(1).node.end(), y);
        }
        TreeNode list = node.get(key).orElseThrow();
        edits.put(key, numbers.applyTo(tree.source().text(), list.start(), list.end()));
    }

    /** The whole file's text, with the edits of its top object. */
    String fileText(JsonMemberEdits top) {
        return new TextReplacements()
                .replace(tree.root().start(), tree.root().end(), top.text())
                .applyTo(tree.source().text());
    }
}
