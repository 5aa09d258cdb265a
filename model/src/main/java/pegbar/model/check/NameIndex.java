package pegbar.model.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds items by a name that was typed wrongly, without comparing that name with every item. */
final class NameIndex<T> {
    /** How many names on each side of a typed name are compared with it, when there are too many to compare all. */
    private static final int NEIGHBOURS = 16;

    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    /** A space between two digits separates two numbers, so it is not a matter of spelling. */
    private static final Pattern NEEDLESS_SPACE = Pattern.compile("(?<!\\d) | (?!\\d)");

    private final List<T> all;
    private final NavigableMap<String, List<Integer>> byStart = new TreeMap<>();
    private final NavigableMap<String, List<Integer>> byEnd = new TreeMap<>();

    NameIndex(List<T> all, Function<T, String> name) {
        this.all = all;
        for (int i = 0; i < all.size(); i++) {
            String key = normalise(name.apply(all.get(i)));
            byStart.computeIfAbsent(key, unused -> new ArrayList<>()).add(i);
            byEnd.computeIfAbsent(reversed(key), unused -> new ArrayList<>()).add(i);
        }
    }

    /** What is left of a name when letter case and white space are ignored. */
    static String normalise(String name) {
        return NEEDLESS_SPACE
                .matcher(SPACES.matcher(name).replaceAll(" "))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The things whose names differ from the typed one only in letter case or white space. */
    List<T> findSameNormalised(String typed) {
        return byStart.getOrDefault(normalise(typed), List.of()).stream()
                .map(all::get)
                .toList();
    }

    /** The thing whose name starts with the typed one, ignoring letter case and white space, if there is only one. */
    Optional<T> findOnlyStartingWith(String typed) {
        String key = normalise(typed);
        List<Integer> found = new ArrayList<>();
        for (Map.Entry<String, List<Integer>> entry : byStart.tailMap(key).entrySet()) {
            if (found.size() > 1 || !entry.getKey().startsWith(key)) break;
            found.addAll(entry.getValue());
        }
        return found.size() == 1 ? Optional.of(all.get(found.get(0))) : Optional.empty();
    }

    /** The items whose names start or end most like the typed name, in their original order. */
    List<T> findCandidates(String typed) {
        if (all.size() <= 4 * NEIGHBOURS) return all;
        SortedSet<Integer> found = new TreeSet<>();
        addNeighbours(byStart, normalise(typed), found);
        addNeighbours(byEnd, reversed(normalise(typed)), found);
        return found.stream().map(all::get).toList();
    }

    private static void addNeighbours(NavigableMap<String, List<Integer>> names, String key, SortedSet<Integer> found) {
        for (NavigableMap<String, List<Integer>> side :
                List.of(names.tailMap(key, true), names.headMap(key, false).descendingMap())) {
            // A stream would first count the entries of the view, which takes a pass over all of them.
            int taken = 0;
            for (List<Integer> places : side.values()) {
                found.add(places.get(0));
                if (++taken == NEIGHBOURS) break;
            }
        }
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
