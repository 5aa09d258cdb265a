package pegbar.model.convert;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The features that a conversion drops, each with the clips or fields that it affects. */
public final class ConversionLosses {
    /** The loss of a clip that cannot be made to play the same frames as before. */
    public static final String OTHER_FRAMES = "other frames play, or in another order";

    private static final int LISTED = 6;

    private final Map<String, Set<String>> affectedByLoss = new LinkedHashMap<>();

    public void add(String what, String affected) {
        affectedByLoss.computeIfAbsent(what, key -> new LinkedHashSet<>()).add(affected);
    }

    public boolean has(String what) {
        return affectedByLoss.containsKey(what);
    }

    public List<String> lines() {
        return affectedByLoss.entrySet().stream()
                .map(entry -> entry.getKey() + ": "
                        + entry.getValue().stream().limit(LISTED).collect(Collectors.joining(", "))
                        + (entry.getValue().size() > LISTED
                                ? " and " + (entry.getValue().size() - LISTED) + " more"
                                : ""))
                .toList();
    }
}
