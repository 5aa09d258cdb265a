package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the frame number in each of a set of names. It may stand anywhere, as in {@code Idle (2)}, {@code 02_idle} and
 * {@code walk_02_left}: it is the last number in which the name differs from another that is otherwise the same.
 */
public final class FrameNumbers {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)\\d{1,18}(?!\\d)");
    private static final Pattern IN_BRACKETS_AT_END = Pattern.compile(".*[(\\[]\\d{1,18}[)\\]]");
    private static final int MOST_NUMBERS = 8;

    /** The names whose frame number is not at their end. */
    private final Map<String, FrameNames.Parts> inner = new HashMap<>();

    public FrameNumbers(Collection<String> names) {
        Map<String, List<FrameNames.Parts>> choices = new HashMap<>();
        Map<List<String>, Integer> trailing = new HashMap<>();
        Collection<String> distinct = new LinkedHashSet<>(names);
        List<FrameNames.Parts> plain = distinct.stream().map(FrameNames::split).toList();
        plain.forEach(parts -> trailing.merge(key(parts), 1, Integer::sum));
        for (FrameNames.Parts parts : plain) {
            // A name that ends in 0 or 1 may be the only frame of its animation, as in hit1_0 and hit2_0.
            boolean settled = !parts.digits().isEmpty() && (parts.number() <= 1 || count(trailing, parts) > 1);
            if (!settled) choices.put(parts.stem() + parts.digits() + parts.extension(), choices(parts));
        }
        Map<List<String>, Integer> counts = new HashMap<>();
        choices.values().forEach(all -> all.forEach(parts -> counts.merge(key(parts), 1, Integer::sum)));
        choices.forEach((name, all) -> all.stream()
                .filter(parts -> count(counts, parts) > 1)
                .findFirst()
                .or(() -> all.stream()
                        .limit(1)
                        .filter(parts -> IN_BRACKETS_AT_END
                                .matcher(FrameNames.split(name).stem())
                                .matches())
                        .findFirst())
                .ifPresent(parts -> inner.put(name, parts)));
    }

    public static FrameNumbers of(List<Frame> frames) {
        return new FrameNumbers(frames.stream().map(Frame::name).toList());
    }

    /** A name split at its frame number. Everything after the number is in {@link FrameNames.Parts#extension}. */
    public FrameNames.Parts split(String name) {
        FrameNames.Parts parts = inner.get(name);
        return parts != null ? parts : FrameNames.split(name);
    }

    /** Whether a name has text after its frame number, besides a file extension. */
    public boolean isInner(String name) {
        return inner.containsKey(name);
    }

    /** A key that is equal for all the frame names of one animation. */
    public List<String> group(String name) {
        FrameNames.Parts parts = split(name);
        return List.of(parts.stem(), suffix(name));
    }

    /**
     * The name of the animation that a frame belongs to: the frame's name without its number and without any brackets
     * around the number.
     */
    public String title(String name) {
        String before = split(name).stem();
        String after = suffix(name);
        if (after.isEmpty()) return FrameNames.animationName(before);
        if ((before.endsWith("(") && after.startsWith(")")) || (before.endsWith("[") && after.startsWith("]"))) {
            before = before.substring(0, before.length() - 1);
            after = after.substring(1);
        }
        boolean separated = before.isEmpty() || !Character.isLetterOrDigit(before.charAt(before.length() - 1));
        return FrameNames.animationName(before + (separated ? after.replaceFirst("^[\\s_/.:-]+", "") : after));
    }

    /** The text between the number and the file extension. */
    String suffix(String name) {
        String rest = split(name).extension();
        return rest.substring(
                0, rest.length() - FrameNames.split(name).extension().length());
    }

    /** The ways to split a name at a number that is not at its end, last number first. */
    private static List<FrameNames.Parts> choices(FrameNames.Parts name) {
        List<FrameNames.Parts> all = new ArrayList<>();
        String stem = name.stem();
        Matcher number = NUMBER.matcher(stem);
        while (all.size() < MOST_NUMBERS && number.find() && number.end() < stem.length()) {
            all.add(
                    0,
                    new FrameNames.Parts(
                            stem.substring(0, number.start()),
                            number.group(),
                            stem.substring(number.end()) + name.digits() + name.extension()));
        }
        return all;
    }

    private static int count(Map<List<String>, Integer> counts, FrameNames.Parts parts) {
        return counts.getOrDefault(key(parts), 0);
    }

    private static List<String> key(FrameNames.Parts parts) {
        return List.of(parts.stem(), parts.extension());
    }
}
