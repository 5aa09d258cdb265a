package pegbar.model.character;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.FrameNames;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;

/**
 * An event, box or point of a clip in our own file. Frames are named as in {@link Tweaks}.
 *
 * @param role {@link Role#EVENTS}, {@link Role#BOXES} or {@link Role#POINTS}
 * @param row its place in that list
 * @param kind {@code hit}, {@code hurt} or {@code attach}; empty for an event
 * @param to the last frame that has it
 * @param area in the frame's unflipped box, so it moves with the art; a point has no size
 */
public record Mark(Role role, int row, String name, String kind, int from, int to, Rect area) {
    public static final List<String> KINDS = List.of("hit", "hurt", "attach");

    /** A clip's events, then its boxes, then its points. */
    public static List<Mark> of(Clip clip) {
        List<Mark> marks = new ArrayList<>();
        for (Role role : List.of(Role.EVENTS, Role.BOXES, Role.POINTS)) {
            List<Map<String, Value>> rows = clip.fields().rows(role);
            for (int i = 0; i < rows.size(); i++) marks.add(read(role, i, rows.get(i)));
        }
        return marks;
    }

    /** A mark that {@link #putIn} will add, under a name that the clip does not have yet. */
    public static Mark fresh(Clip clip, Role role, String kind, int from, int to, Rect area) {
        Set<String> taken = of(clip).stream().map(Mark::name).collect(Collectors.toSet());
        return new Mark(
                role,
                clip.fields().rows(role).size(),
                FrameNames.free(kind.isEmpty() ? "event" : kind, taken),
                kind,
                from,
                to,
                area);
    }

    public boolean covers(int frame) {
        return frame >= from && frame <= to;
    }

    /** Whether both are the same entry of a clip, whatever they hold. */
    public boolean isSameEntry(Mark other) {
        return role == other.role && row == other.row;
    }

    public Mark named(String text) {
        return new Mark(role, row, text, kind, from, to, area);
    }

    public Mark ofKind(String text) {
        return new Mark(role, row, name, text, from, to, area);
    }

    public Mark during(int first, int last) {
        return new Mark(role, row, name, kind, first, role == Role.EVENTS ? first : Math.max(first, last), area);
    }

    public Mark at(Rect place) {
        return new Mark(role, row, name, kind, from, to, place);
    }

    /** Writes it into its row, whose other keys stay. */
    public Clip putIn(Clip clip) {
        List<Map<String, Value>> rows = new ArrayList<>(clip.fields().rows(role));
        Map<String, Value> values = new LinkedHashMap<>(row < rows.size() ? rows.remove(row) : Map.of());
        if (role == Role.EVENTS) values.put(Tweaks.FRAME, Value.of(from));
        values.put("name", Value.of(name));
        if (role != Role.EVENTS) {
            values.put("kind", Value.of(kind));
            values.put("from", Value.of(from));
            values.put("to", Value.of(to));
            values.put(
                    placeKey(role),
                    Value.of(List.of(area.x(), area.y(), area.width(), area.height())
                            .subList(0, role == Role.BOXES ? 4 : 2)));
        }
        rows.add(Math.min(row, rows.size()), values);
        return clip.withRows(role, rows);
    }

    public Clip removeFrom(Clip clip) {
        List<Map<String, Value>> rows = new ArrayList<>(clip.fields().rows(role));
        rows.remove(row);
        return clip.withRows(role, rows);
    }

    private static Mark read(Role role, int index, Map<String, Value> row) {
        int from = role == Role.EVENTS ? Tweaks.frameOf(row) : whole(row.get("from"), 0);
        double[] place = new double[4];
        if (row.get(placeKey(role)) instanceof Value.Nums list) {
            for (int i = 0; i < Math.min(list.numbers().size(), role == Role.BOXES ? 4 : 2); i++) {
                place[i] = list.numbers().get(i);
            }
        }
        return new Mark(
                role,
                index,
                row.getOrDefault("name", Value.of("")).display(),
                row.getOrDefault("kind", Value.of("")).display(),
                from,
                whole(row.get("to"), from),
                new Rect(place[0], place[1], place[2], place[3]));
    }

    private static int whole(@Nullable Value value, int fallback) {
        return value instanceof Value.Num number ? (int) number.number() : fallback;
    }

    private static String placeKey(Role role) {
        return role == Role.BOXES ? "rect" : "at";
    }
}
