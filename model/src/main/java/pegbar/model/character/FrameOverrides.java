package pegbar.model.character;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/**
 * The durations and offsets of single frames. A frame is identified by its position among the frames that the clip
 * finds.
 */
public final class FrameOverrides {
    static final String FRAME = "frame";
    private static final String SECONDS = "seconds";
    private static final String OFFSET = "offset";

    private FrameOverrides() {}

    public static Map<Integer, Double> seconds(Clip clip) {
        Map<Integer, Double> all = new HashMap<>();
        for (Map<String, FieldValue> row : clip.fields().rows(FieldRole.FRAME_TWEAKS)) {
            if (row.get(SECONDS) instanceof FieldValue.NumberValue length && length.number() > 0) {
                all.put(frameOf(row), length.number());
            }
        }
        return all;
    }

    public static Map<Integer, Vec2> offsets(Clip clip) {
        Map<Integer, Vec2> all = new HashMap<>();
        for (Map<String, FieldValue> row : clip.fields().rows(FieldRole.FRAME_TWEAKS)) {
            if (row.get(OFFSET) instanceof FieldValue.NumberList pair
                    && pair.numbers().size() == 2) {
                all.put(
                        frameOf(row),
                        new Vec2(pair.numbers().get(0), pair.numbers().get(1)));
            }
        }
        return all;
    }

    /** Gives a frame its own duration; 0 returns it to the clip's rate. */
    public static Clip withSeconds(Clip clip, int frame, double seconds) {
        return with(clip, frame, SECONDS, seconds > 0 ? FieldValue.of(seconds) : null);
    }

    public static Clip withOffset(Clip clip, int frame, Vec2 offset) {
        return with(clip, frame, OFFSET, offset.length() == 0 ? null : FieldValue.of(offset));
    }

    /** Replaces every frame's own duration and offset. */
    public static Clip withAll(Clip clip, Map<Integer, Double> seconds, Map<Integer, Vec2> offsets) {
        return clip.withRows(
                FieldRole.FRAME_TWEAKS,
                Stream.concat(seconds.keySet().stream(), offsets.keySet().stream())
                        .distinct()
                        .sorted()
                        .map(frame -> {
                            Map<String, FieldValue> row = new LinkedHashMap<>(Map.of(FRAME, FieldValue.of(frame)));
                            if (seconds.containsKey(frame)) row.put(SECONDS, FieldValue.of(seconds.get(frame)));
                            if (offsets.containsKey(frame)) row.put(OFFSET, FieldValue.of(offsets.get(frame)));
                            return row;
                        })
                        .toList());
    }

    /** The frame that a row is about; -1 if it names none. */
    public static int frameOf(Map<String, FieldValue> row) {
        return row.get(FRAME) instanceof FieldValue.NumberValue number ? (int) number.number() : -1;
    }

    /**
     * Sets or clears one value of a frame. A row with no values left is removed, and a new row is inserted in frame
     * order.
     */
    private static Clip with(Clip clip, int frame, String key, @Nullable FieldValue value) {
        List<Map<String, FieldValue>> rows = new ArrayList<>(clip.fields().rows(FieldRole.FRAME_TWEAKS));
        int at = rows.stream().map(FrameOverrides::frameOf).toList().lastIndexOf(frame);
        Map<String, FieldValue> row =
                new LinkedHashMap<>(at < 0 ? Map.of(FRAME, FieldValue.of(frame)) : rows.remove(at));
        row.compute(key, (same, old) -> value);
        if (row.size() > 1) {
            rows.add(
                    at < 0
                            ? (int) rows.stream()
                                    .filter(other -> frameOf(other) < frame)
                                    .count()
                            : at,
                    row);
        }
        return clip.withRows(FieldRole.FRAME_TWEAKS, rows);
    }
}
