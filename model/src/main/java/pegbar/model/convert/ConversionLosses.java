package pegbar.model.convert;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What a conversion cannot keep, each kind once, with what it befalls. */
public final class ConversionLosses {
    /** A clip cannot be made to play what it played. */
    public static final String OTHER_FRAMES = "other frames play, or in another order";

    private static final int LISTED = 6;

    private final Map<String, Set<String>> victims = new LinkedHashMap<>();

    public void add(String what, String victim) {
        victims.computeIfAbsent(what, key -> new LinkedHashSet<>()).add(victim);
    }

    public boolean has(String what) {
        return victims.containsKey(what);
    }

    public List<String> lines() {
        return victims.entrySet().stream()
                .map(entry -> entry.getKey() + ": "
                        + entry.getValue().stream().limit(LISTED).collect(Collectors.joining(", "))
                        + (entry.getValue().size() > LISTED
                                ? " and " + (entry.getValue().size() - LISTED) + " more"
                                : ""))
                .toList();
    }
}
