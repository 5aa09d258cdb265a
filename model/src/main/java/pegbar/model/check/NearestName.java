package pegbar.model.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds the name that was probably meant. */
public final class NearestName {
    private static final int MAX_COMPARED_LENGTH = 200;

    private NearestName() {}

    /**
     * The candidate whose name needs the fewest edits, ignoring letter case. Empty if even that name is mostly
     * different.
     */
    public static <T> Optional<T> of(String typed, List<T> candidates, Function<T, String> name) {
        String wanted = fold(typed);
        T best = null;
        int least = Integer.MAX_VALUE;
        for (T candidate : candidates) {
            String other = fold(name.apply(candidate));
            int distance = distance(wanted, other);
            boolean close = 2 * distance <= Math.max(wanted.length(), other.length())
                    || (!wanted.isEmpty() && other.contains(wanted));
            if (close && distance < least) {
                best = candidate;
                least = distance;
            }
        }
        return Optional.ofNullable(best);
    }

    private static String fold(String text) {
        return text.substring(0, Math.min(MAX_COMPARED_LENGTH, text.length()))
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
