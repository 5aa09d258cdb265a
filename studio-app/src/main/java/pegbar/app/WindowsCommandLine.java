package pegbar.app;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads the arguments that {@code pegbar.cmd} also puts in an environment variable. {@code java.exe} changes each letter of an
 * argument that the system's code page lacks, but it leaves the environment whole. The package's launchers do not need this.
 */
final class WindowsCommandLine {
    private WindowsCommandLine() {}

    /** Returns the arguments as the user typed them. */
    static String[] restore(String[] args) {
        String variable = System.getProperty("pegbar.argumentsVariable");
        String line = variable == null ? null : System.getenv(variable);
        if (line == null || line.chars().allMatch(letter -> letter < 128)) return args;
        return split(line).toArray(String[]::new);
    }

    /** Splits a line by the rules of Microsoft's C library, and expands the wildcards that are not in quotes, as Java does. */
    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        boolean quoted = false;
        boolean wild = false;
        int backslashes = 0;
        for (int i = 0; i <= line.length(); i++) {
            char letter = i < line.length() ? line.charAt(i) : ' ';
            if (i == line.length() || (!quoted && (letter == ' ' || letter == '\t'))) {
                if (started) words.addAll(wild ? expand(word.toString()) : List.of(word.toString()));
                word.setLength(0);
                started = false;
                wild = false;
            } else if (letter == '"') {
                // Before a quote, two backslashes stand for one, and one that is left over makes the quote a letter.
                word.setLength(word.length() - (backslashes + 1) / 2);
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (quoted && line.startsWith("\"", i + 1)) {
                    word.append(line.charAt(++i));
                } else {
                    quoted = !quoted;
                }
                started = true;
            } else {
                word.append(letter);
                started = true;
                wild |= !quoted && (letter == '*' || letter == '?');
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
        }
        return words;
    }

    private static List<String> expand(String word) {
        String folder = word.substring(0, Math.max(word.lastIndexOf('\\'), word.lastIndexOf('/')) + 1);
        Pattern pattern = Pattern.compile(
                word.substring(folder.length())
                        .codePoints()
                        .mapToObj(c -> c == '*' ? ".*" : c == '?' ? "." : Pattern.quote(Character.toString(c)))
                        .collect(Collectors.joining()),
                Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        String[] names = new File(folder.isEmpty() ? "." : folder).list();
        List<String> found = (names == null ? Stream.<String>empty() : Stream.of(names))
                .filter(pattern.asMatchPredicate())
                .sorted()
                .map(name -> folder + name)
                .toList();
        return found.isEmpty() ? List.of(word) : found;
    }
}
