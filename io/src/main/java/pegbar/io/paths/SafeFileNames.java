package pegbar.io.paths;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import pegbar.io.syntax.StrayBytes;

/**
 * Turns arbitrary names into safe relative paths. No path leaves its folder, and no two paths collide on any system.
 */
public final class SafeFileNames {
    private static final Pattern FORBIDDEN = Pattern.compile("[\\p{Cntrl}\\p{Cs}:*?\"<>|/\\\\]");
    private static final Pattern RESERVED = Pattern.compile("(?is)(con|prn|aux|nul|com\\d|lpt\\d)\\s*(\\..*)?");
    private static final int MAX_NAME_BYTES = 160;
    private static final int MAX_DEPTH = 6;

    /**
     * The files and folders reserved so far, in lower case and in one Unicode form, because some systems ignore those
     * differences.
     */
    private final Set<String> files = new HashSet<>();

    private final Set<String> folders = new HashSet<>();

    /** Returns a relative path that no earlier call has returned. Slashes in the name make folders. */
    public String reserveUniquePath(String name, String ending) {
        StrayBytes.refuseIfPresent(name, name + ending);
        List<String> parts = Stream.of(name.split("[/\\\\]", MAX_DEPTH))
                .filter(part -> !part.isEmpty())
                .map(SafeFileNames::sanitise)
                .toList();
        StringBuilder path = new StringBuilder();
        for (String part : parts.subList(0, Math.max(0, parts.size() - 1))) {
            path.append(part);
            while (files.contains(key(path.toString()))) path.append('_');
            folders.add(key(path.toString()));
            path.append('/');
        }
        String stem = path + (parts.isEmpty() ? "_" : parts.get(parts.size() - 1));
        String free = stem + ending;
        for (int n = 2; folders.contains(key(free)) || !files.add(key(free)); n++) {
            free = stem + " (" + n + ")" + ending;
        }
        return free;
    }

    /** Makes a name safe to use as one part of a path. */
    public static String sanitise(String name) {
        String part = FORBIDDEN.matcher(name).replaceAll("_");
        part = part.substring(
                0, part.offsetByCodePoints(0, Math.min(MAX_NAME_BYTES, part.codePointCount(0, part.length()))));
        while (part.getBytes(UTF_8).length > MAX_NAME_BYTES) {
            part = part.substring(0, part.offsetByCodePoints(part.length(), -1));
        }
        part = part.replaceFirst("^\\.", "_").replaceFirst("[. ]$", "_");
        return part.isEmpty() || RESERVED.matcher(part).matches() ? "_" + part : part;
    }

    /** Returns true if Windows takes this name for a device, or changes it by dropping its last dot or space. */
    public static boolean isRefusedByWindows(String name) {
        return RESERVED.matcher(name).matches() || name.endsWith(".") || name.endsWith(" ");
    }

    private static String key(String path) {
        return Normalizer.normalize(path, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
