package pegbar.ui.navigation;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Finds files by a loosely typed name or path. */
final class FileSearch {
    private static final int NO_MATCH = -1;

    /**
     * A file that can be found.
     *
     * @param folder the file's folder as it is shown, with {@code /} between its parts
     * @param kind what the file is, in a few words
     * @param isRecent whether the user has opened the file lately
     */
    record Candidate(Path path, String folder, String kind, boolean isRecent) {
        String name() {
            return String.valueOf(path.getFileName());
        }
    }

    private FileSearch() {}

    /** The candidates that match every word of a query, the best first. Equal matches keep their order. */
    static List<Candidate> find(String query, List<Candidate> candidates) {
        if (query.isBlank()) return candidates;
        List<String> words = List.of(lower(query).replace('\\', '/').strip().split("\\s+", -1));
        return candidates.stream()
                .map(candidate -> Map.entry(candidate, distance(words, candidate)))
                .filter(entry -> entry.getValue() != NO_MATCH)
                .sorted(Comparator.comparing(Map.Entry::getValue))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static int distance(List<String> words, Candidate candidate) {
        int sum = 0;
        for (String word : words) {
            int distance = distance(word, candidate);
            if (distance == NO_MATCH) return NO_MATCH;
            sum += distance;
        }
        return sum;
    }

    /** Ranks how well one word matches: 0 is the whole name, and higher numbers are looser matches. */
    private static int distance(String word, Candidate candidate) {
        String name = lower(candidate.name());
        String stem = name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
        String path = lower(candidate.folder()) + "/" + name;
        if (name.equals(word) || stem.equals(word)) return 0;
        if (name.startsWith(word)) return 1;
        if (name.contains(word)) return 2;

        if (hasInOrder(stem, word)) return 3;
        if (Stream.of(path, lower(candidate.kind())).anyMatch(text -> text.contains(word))) return 4;
        // A few letters are found in order in almost any long path, so the path is searched only for a typed path.
        return hasInOrder(word.contains("/") ? path : name, word) ? 5 : NO_MATCH;
    }

    /** Whether a text has all letters of a word in the same order, with anything between them. */
    private static boolean hasInOrder(String text, String word) {
        int at = -1;
        for (int i = 0; i < word.length(); i++) {
            at = text.indexOf(word.charAt(i), at + 1);
            if (at < 0) return false;
        }
        return true;
    }

    private static String lower(String text) {
        return text.toLowerCase(Locale.ROOT);
    }
}
