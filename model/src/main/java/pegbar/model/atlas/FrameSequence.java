package pegbar.model.atlas;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Frames whose names differ only in their number.
 *
 * @param stem the name that they share
 * @param frames in file order, without repeated names
 */
public record FrameSequence(String stem, List<Frame> frames) {

    private static final int USUAL_DIGITS = 4;

    /** The atlas's sequences, in the order of their first frames. */
    public static List<FrameSequence> of(Atlas atlas) {
        Map<String, Map<String, Frame>> groups = new LinkedHashMap<>();
        for (Frame frame : atlas.frames()) {
            groups.computeIfAbsent(stemOf(atlas, frame), stem -> new LinkedHashMap<>())
                    .putIfAbsent(frame.name(), frame);
        }
        return groups.entrySet().stream()
                .map(group -> new FrameSequence(
                        group.getKey(), List.copyOf(group.getValue().values())))
                .toList();
    }

    /**
     * A name without its extension and number. At most four digits are removed, so {@code hit10000} belongs to
     * {@code hit1}.
     */
    public static String stemOf(String name) {
        return FrameNames.split(name, USUAL_DIGITS).stem();
    }

    /** Flixel reads the number that follows a prefix, so {@code Idle (2)} belongs to the prefix {@code Idle (}. */
    private static String stemOf(Atlas atlas, Frame frame) {
        String name = frame.name();
        String suffix = atlas.numbers().suffix(name);
        String stem = atlas.numbers().split(name).stem();
        return (suffix.equals(")") || suffix.equals("]")) && !stem.isEmpty() ? stem : stemOf(name);
    }

    /** A prefix that finds all of these frames and no others, if there is one. */
    public Optional<String> exactPrefix(Atlas atlas) {
        return Stream.of(
                        stem,
                        stem + "0",
                        stem + "00",
                        stem + "000",
                        frames.get(0).name())
                .filter(prefix -> frames.stream().allMatch(frame -> frame.name().startsWith(prefix)))
                .filter(prefix -> atlas.framesStartingWith(prefix).stream()
                        .allMatch(frame -> stemOf(atlas, frame).equals(stem)))
                .findFirst();
    }
}
