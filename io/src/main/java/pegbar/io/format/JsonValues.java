package pegbar.io.format;

import java.util.List;
import pegbar.io.syntax.TreeNode;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Rect;

/** Reads the members of JSON objects. A member that is missing counts as empty, or as 0. */
public final class JsonValues {
    private JsonValues() {}

    /** The rectangle in the members x, y, w and h. */
    public static Rect rect(TreeNode node) {
        return new Rect(number(node, "x"), number(node, "y"), number(node, "w"), number(node, "h"));
    }

    public static List<TreeNode.Item> items(TreeNode node, String key) {
        return node.get(key).map(TreeNode::items).orElse(List.of());
    }

    public static String text(TreeNode node, String key) {
        return node.get(key).map(TreeNode::text).orElse("");
    }

    public static double number(TreeNode node, String key) {
        return node.get(key).map(JsonValues::number).orElse(0.0);
    }

    /** A number, even in quotes; 0 for anything else. */
    public static double number(TreeNode node) {
        return DecimalText.parse(node.text()).orElse(0) + 0.0;
    }
}
