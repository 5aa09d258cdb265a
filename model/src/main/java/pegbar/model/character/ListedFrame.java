package pegbar.model.character;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/**
 * One entry of a clip that lists its frames one by one, in the field with the role {@link FieldRole#FRAME_LIST}.
 *
 * @param row the entry's values. A format may keep values of its own here, and edits leave them alone.
 */
public record ListedFrame(Map<String, FieldValue> row) {
    /** An entry that shows nothing, but takes its time. */
    public static final ListedFrame BLANK = of("", "");

    private static final String SHEET = "sheet";
    private static final String FRAME = "frame";
    private static final String DURATION = "duration";

    /** An entry for the frame of this name, in the sheet that has this key. */
    public static ListedFrame of(String sheet, String frame) {
        return new ListedFrame(Map.of()).withFrame(sheet, frame);
    }

    /** The entries of a clip, in order. */
    public static List<ListedFrame> of(Clip clip) {
        return clip.fields().rows(FieldRole.FRAME_LIST).stream()
                .map(ListedFrame::new)
                .toList();
    }

    /** The entries as the value of a field. */
    public static FieldValue valueOf(List<ListedFrame> entries) {
        return new FieldValue.Rows(entries.stream().map(ListedFrame::row).toList());
    }

    /** Replaces all the entries of a clip. */
    public static Clip replaceAll(Clip clip, List<ListedFrame> entries) {
        return clip.with(FieldRole.FRAME_LIST, valueOf(entries));
    }

    /** The key by which the character's file knows the sheet, such as a path or the name of a texture. */
    public String sheet() {
        return row.get(SHEET) instanceof FieldValue.Text text ? text.text() : "";
    }

    /** The frame's name in its sheet. */
    public String frame() {
        return row.get(FRAME) instanceof FieldValue.Text text ? text.text() : "";
    }

    /** The entry's own duration, in the unit of its engine. */
    public OptionalDouble duration() {
        return row.get(DURATION) instanceof FieldValue.NumberValue value
                ? OptionalDouble.of(value.number())
                : OptionalDouble.empty();
    }

    public boolean isBlank() {
        return sheet().isEmpty() && frame().isEmpty();
    }

    public Optional<Frame> findIn(Atlas atlas) {
        return atlas.frameNamed(sheet(), frame());
    }

    public ListedFrame withFrame(String sheet, String frame) {
        return with(SHEET, FieldValue.of(sheet)).with(FRAME, FieldValue.of(frame));
    }

    public ListedFrame withDuration(double duration) {
        return with(DURATION, FieldValue.of(duration));
    }

    public ListedFrame with(String key, FieldValue value) {
        Map<String, FieldValue> changed = new LinkedHashMap<>(row);
        changed.put(key, value);
        return new ListedFrame(changed);
    }
}
