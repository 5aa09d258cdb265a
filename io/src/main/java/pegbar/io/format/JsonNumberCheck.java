package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import pegbar.io.syntax.TreeNode;
import pegbar.io.syntax.TreeSyntax;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.DecimalText;

/** Finds the values of an atlas's JSON that should be numbers and are not, since they are read as 0. */
public final class JsonNumberCheck {
    private static final int MOST = 20;
    private static final Set<String> KEYS =
            Set.of("x", "y", "w", "h", "duration", "from", "to", "I", "index", "DU", "FF", "firstFrame", "MX", "M3D");

    private JsonNumberCheck() {}

    /** {@code place} is given an offset in the text. */
    public static List<Problem> of(TreeNode root, IntFunction<FilePosition> place) {
        List<Problem> found = new ArrayList<>();
        visit(root, "", place, found);
        return found;
    }

    private static void visit(TreeNode node, String key, IntFunction<FilePosition> place, List<Problem> found) {
        if (node.type() == TreeNode.Type.STRUCT || node.type() == TreeNode.Type.LIST) {
            for (TreeNode.Item item : node.items()) {
                visit(item.value(), item.key() == null ? key : item.name(), place, found);
            }
        } else if (node.type() != TreeNode.Type.NUMBER
                && KEYS.contains(key)
                && DecimalText.parse(node.text()).isEmpty()
                && found.size() < MOST) {
            found.add(Problem.warning(
                    ProblemCode.BAD_VALUE,
                    place.apply(node.start()),
                    "\"" + key + "\" holds " + TreeSyntax.JSON.quote(node.text())
                            + ", which is not a number; correct it, or export the atlas again"));
        }
    }
}
