package pegbar.io.stage;

import java.util.HashMap;
import java.util.Map;

/** Gives each prop of one file an id that is made from its name, and that no other prop has. */
final class PropIds {
    private final Map<String, Integer> counts = new HashMap<>();

    String next(String name) {
        int number = counts.merge(name, 1, Integer::sum);
        return (number == 1 ? "prop:" : "prop" + number + ":") + name;
    }
}
