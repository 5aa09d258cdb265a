package pegbar.model.character;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.FrameNames;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;

/**
 * An event, box or point of a clip in a Pegbar character file. Frames are numbered as in {@link FrameOverrides}.
 *
 * @param role {@link FieldRole#EVENTS}, {@link FieldRole#BOXES} or {@link FieldRole#POINTS}
 * @param row its place in that list
 * @param kind {@code hit}, {@code hurt} or {@code attach}; empty for an event
 * @param to the last frame that has it
 * @param area in the frame's unflipped box, so it moves with the art; a point has no size
 */
public record ClipMarker(FieldRole role, int row, String name, String kind, int from, int to, Rect area) {
    public static final List<String> KINDS = List.of("hit", "hurt", "attach");

    /** A clip's events, then its boxes, then its points. */
    public static List<ClipMarker> of(Clip clip) {
        List<ClipMarker> marks = new ArrayList<>();
        for (FieldRole role : List.of(FieldRole.EVENTS, FieldRole.BOXES, FieldRole.POINTS)) {
            List<Map<String, FieldValue>> rows = clip.fields().rows(role);
            for (int i = 0; i < rows.size(); i++) marks.add(read(role, i, rows.get(i)));
        }
        return marks;
    }

    /** Makes a marker whose name the clip does not use yet. Call {@link #putIn} to add the marker to the clip. */
    public static ClipMarker create(Clip clip, FieldRole role, String kind, int from, int to, Rect area) {
        Set<String> taken = of(clip).stream().map(ClipMarker::name).collect(Collectors.toSet());
        return new ClipMarker(
                role,
                clip.fields().rows(role).size(),
                FrameNames.uniqueName(kind.isEmpty() ? "event" : kind, taken),
                kind,
                from,
                to,
                area);
    }

    public boolean covers(int frame) {
        return frame >= from && frame <= to;
    }

    /** Whether both markers are the same entry of a clip, even if their values differ. */
    public boolean isSameEntry(ClipMarker other) {
        return role == other.role && row == other.row;
    }

    public ClipMarker withName(String text) {
        return new ClipMarker(role, row, text, kind, from, to, area);
    }

    public ClipMarker withKind(String text) {
        return new ClipMarker(role, row, name, text, from, to, area);
    }

    public ClipMarker withFrameRange(int first, int last) {
        return new ClipMarker(
                role, row, name, kind, first, role == FieldRole.EVENTS ? first : Math.max(first, last), area);
    }

    public ClipMarker withArea(Rect place) {
        return new ClipMarker(role, row, name, kind, from, to, place);
    }

    /** Writes this marker into its row of the clip. The row's other keys are kept. */
    public Clip putIn(Clip clip) {
        List<Map<String, FieldValue>> rows = new ArrayList<>(clip.fields().rows(role));
        Map<String, FieldValue> values = new LinkedHashMap<>(row < rows.size() ? rows.remove(row) : Map.of());
        if (role == FieldRole.EVENTS) values.put(FrameOverrides.FRAME, FieldValue.of(from));
        values.put("name", FieldValue.of(name));
        if (role != FieldRole.EVENTS) {
            values.put("kind", FieldValue.of(kind));
            values.put("from", FieldValue.of(from));
            values.put("to", FieldValue.of(to));
            values.put(
                    placeKey(role),
                    FieldValue.of(List.of(area.x(), area.y(), area.width(), area.height())
                            .subList(0, role == FieldRole.BOXES ? 4 : 2)));
        }
        rows.add(Math.min(row, rows.size()), values);
        return clip.withRows(role, rows);
    }

    public Clip removeFrom(Clip clip) {
        List<Map<String, FieldValue>> rows = new ArrayList<>(clip.fields().rows(role));
        rows.remove(row);
        return clip.withRows(role, rows);
    }

    private static ClipMarker read(FieldRole role, int index, Map<String, FieldValue> row) {
        int from = role == FieldRole.EVENTS ? FrameOverrides.frameOf(row) : whole(row.get("from"), 0);
        double[] place = new double[4];
        if (row.get(placeKey(role)) instanceof FieldValue.NumberList list) {
            for (int i = 0; i < Math.min(list.numbers().size(), role == FieldRole.BOXES ? 4 : 2); i++) {
                place[i] = list.numbers().get(i);
            }
        }
        return new ClipMarker(
                role,
                index,
                row.getOrDefault("name", FieldValue.of("")).display(),
                row.getOrDefault("kind", FieldValue.of("")).display(),
                from,
                whole(row.get("to"), from),
                new Rect(place[0], place[1], place[2], place[3]));
    }

    private static int whole(@Nullable FieldValue value, int fallback) {
        return value instanceof FieldValue.NumberValue number ? (int) number.number() : fallback;
    }

    private static String placeKey(FieldRole role) {
        return role == FieldRole.BOXES ? "rect" : "at";
    }
}
