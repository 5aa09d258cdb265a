package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Pattern;

/** How an engine turns a prefix, or a prefix and indices, into frames. */
public enum FrameLookupRules {
    /** Flixel 5.7 and later. It sorts by the number without its sign, and keeps every blank frame. */
    FLIXEL,
    /** Flixel before 5.7. It reads a hyphen before the number as a minus sign. */
    FLIXEL_BEFORE_5_7,
    /** Current Flixel on merged sheets. If several sheets have a frame of one name, only the first frame is kept. */
    FLIXEL_ONE_POOL,
    /**
     * The rules of Rustic Engine, a Funkin' engine written in Rust. Only a bare number counts, an index needs the exact
     * four-digit name, and repeated names all play.
     */
    RUSTIC;

    private static final Pattern UNSIGNED = Pattern.compile("\\+?\\d{1,9}");
    private static final Pattern PADDED = Pattern.compile("\\d{4}|[1-9]\\d{4,8}");

    /** Every frame whose name starts with the prefix, sorted stably by the number that follows. */
    public List<Frame> byPrefix(Atlas atlas, String prefix) {
        List<Frame> found = startingWith(atlas, prefix);
        if (found.isEmpty()) return List.of();
        if (this == RUSTIC) {
            found.sort(Comparator.comparingLong(
                    frame -> wholeRemainder(frame, prefix, UNSIGNED).orElse(0)));
            return List.copyOf(found);
        }
        String first = found.get(0).name();
        int dot = first.indexOf('.', prefix.length());
        int ignored = dot < 0 ? 0 : first.length() - dot;
        found.sort(Comparator.comparingLong(frame -> {
            long number = leadingInteger(
                            frame.name(), prefix.length(), frame.name().length() - ignored)
                    .orElse(0);
            return this == FLIXEL_BEFORE_5_7 ? number : Math.abs(number);
        }));
        return List.copyOf(found);
    }

    /** For each index, the first frame with that number in its name. An index with no frame is skipped. */
    public List<Frame> byIndices(Atlas atlas, String prefix, List<Integer> indices, String suffix) {
        Map<Long, Frame> numbered = framesByNumber(atlas, prefix, suffix);
        return indices.stream()
                .map(index -> numbered.get((long) index))
                .filter(Objects::nonNull)
                .toList();
    }

    /** The frames that indices can reach, by their numbers, in file order. */
    public Map<Long, Frame> framesByNumber(Atlas atlas, String prefix, String suffix) {
        Map<Long, Frame> numbered = new LinkedHashMap<>();
        for (Frame frame : startingWith(atlas, prefix)) {
            if (this == RUSTIC) wholeRemainder(frame, prefix, PADDED).ifPresent(number -> numbered.put(number, frame));
            if (this == RUSTIC || !frame.name().endsWith(suffix)) continue;
            leadingInteger(frame.name(), prefix.length(), frame.name().length() - suffix.length())
                    .ifPresent(number -> numbered.putIfAbsent(number, frame));
        }
        return numbered;
    }

    /** The frames whose names start with the prefix. If two frames of a sheet have one name, Flixel keeps the first. */
    private List<Frame> startingWith(Atlas atlas, String prefix) {
        List<Frame> found = new ArrayList<>();
        Set<Map.Entry<Integer, String>> seen = new HashSet<>();
        for (Frame frame : atlas.framesStartingWith(prefix)) {
            if (seen.add(Map.entry(this == FLIXEL_ONE_POOL ? 0 : frame.page(), frame.name()))
                    || this == RUSTIC
                    || (this != FLIXEL_BEFORE_5_7 && frame.isBlank())) {
                found.add(frame);
            }
        }
        return found;
    }

    private static OptionalLong wholeRemainder(Frame frame, String prefix, Pattern number) {
        String rest = frame.name().substring(prefix.length());
        return number.matcher(rest).matches() ? OptionalLong.of(Long.parseLong(rest)) : OptionalLong.empty();
    }

    /**
     * Reads a number as Haxe does: white space, a sign, and then decimal digits, or hexadecimal digits after
     * {@code 0x}.
     */
    private static OptionalLong leadingInteger(String text, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) <= ' ') at++;
        boolean negative = at < to && text.charAt(at) == '-';
        if (negative || (at < to && text.charAt(at) == '+')) at++;
        boolean hex = at + 2 < to && text.regionMatches(true, at, "0x", 0, 2) && digit(text.charAt(at + 2), 16) >= 0;
        int radix = hex ? 16 : 10;
        if (hex) at += 2;
        int start = at;
        long value = 0;
        for (; at < to && digit(text.charAt(at), radix) >= 0; at++) {
            value = Math.min(Integer.MAX_VALUE, value * radix + digit(text.charAt(at), radix));
        }
        return at == start ? OptionalLong.empty() : OptionalLong.of(negative ? -value : value);
    }

    private static int digit(char c, int radix) {
        return c < 128 ? Character.digit(c, radix) : -1;
    }
}
