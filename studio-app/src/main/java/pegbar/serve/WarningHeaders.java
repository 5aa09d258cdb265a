package pegbar.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import org.eclipse.jetty.http.HttpFields;

/** Writes warnings as response headers. They hold users' text, so everything but plain ASCII is percent-encoded. */
final class WarningHeaders {
    private static final String COUNT = "Pegbar-Warning-Count";
    private static final String WARNING = "Pegbar-Warning";

    /** Common proxies refuse a response whose headers together are longer than 4 KB. */
    private static final int MOST_CHARACTERS = 3000;

    private WarningHeaders() {}

    /** Adds the number of warnings, and a header for each one that still fits. */
    static void add(List<String> warnings, HttpFields.Mutable headers) {
        headers.put(COUNT, warnings.size());
        int room = MOST_CHARACTERS;
        for (String warning : warnings) {
            // Encoded spaces, colons and slashes would be safe too, but hard to read.
            String value = URLEncoder.encode(warning, UTF_8)
                    .replace("+", " ")
                    .replace("%3A", ":")
                    .replace("%2F", "/")
                    .replace("%3B", ";");
            int length = (WARNING + ": " + value + "\r\n").length();
            if (length > room) continue;
            room -= length;
            headers.add(WARNING, value);
        }
    }
}
