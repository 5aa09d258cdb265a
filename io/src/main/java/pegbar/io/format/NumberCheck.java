package pegbar.io.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import pegbar.io.syntax.Dialect;
import pegbar.io.syntax.Node;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.field.Decimals;

/** Finds the values of an atlas's JSON that should be numbers and are not, since they are read as 0. */
final class NumberCheck {
    private static final int MOST = 20;
    private static final Set<String> KEYS =
            Set.of("x", "y", "w", "h", "duration", "from", "to", "I", "index", "DU", "FF", "firstFrame", "MX", "M3D");

    private NumberCheck() {}

    /** {@code place} is given an offset in the text. */
    static List<Problem> of(Node root, IntFunction<Place> place) {
        List<Problem> found = new ArrayList<>();
        visit(root, "", place, found);
        return found;
    }

    private static void visit(Node node, String key, IntFunction<Place> place, List<Problem> found) {
        if (node.type() == Node.Type.STRUCT || node.type() == Node.Type.LIST) {
            for (Node.Item item : node.items()) {
                visit(item.value(), item.key() == null ? key : item.name(), place, found);
            }
        } else if (node.type() != Node.Type.NUMBER
                && KEYS.contains(key)
                && Decimals.parse(node.text()).isEmpty()
                && found.size() < MOST) {
            found.add(Problem.warning(
                    "bad-value",
                    place.apply(node.start()),
                    "\"" + key + "\" holds " + Dialect.JSON.quote(node.text())
                            + ", which is not a number; correct it, or export the atlas again"));
        }
    }
}
