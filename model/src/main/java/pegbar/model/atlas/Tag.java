package pegbar.model.atlas;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * An animation as it is written in an atlas: a list of frame names, or a range of frame positions.
 *
 * @param id its position in its file; negative if the file only implies it
 * @param to included; it may lie past the last frame
 * @param direction one of {@link #DIRECTIONS}; anything else counts as forward
 * @param repeat how many passes it makes, where each way of a ping-pong is one; 0 for no end
 * @param userData the colour and text that an Aseprite file gives it, under their keys in Aseprite's JSON
 */
public record Tag(
        int id,
        String name,
        List<String> names,
        int from,
        int to,
        String direction,
        int repeat,
        Map<String, String> userData) {
    public static final List<String> DIRECTIONS = List.of("forward", "reverse", "pingpong", "pingpong_reverse");

    private static final int MAX_PLAYED_FRAMES = 100_000;

    public static Tag ofNames(int id, String name, List<String> names) {
        return new Tag(id, name, List.copyOf(names), 0, -1, DIRECTIONS.get(0), 0, Map.of());
    }

    public static Tag ofRange(int id, String name, int from, int to, String direction, int repeat) {
        return new Tag(id, name, List.of(), from, to, direction, repeat, Map.of());
    }

    public boolean isRange() {
        return to >= from;
    }

    public Tag withName(String other) {
        return new Tag(id, other, names, from, to, direction, repeat, userData);
    }

    public Tag withId(int other) {
        return new Tag(other, name, names, from, to, direction, repeat, userData);
    }

    /**
     * Sets the user data. A black colour is left out, because black is the default and only some versions of Aseprite
     * write it.
     */
    public Tag withUserData(Map<String, String> fields) {
        Map<String, String> given = new TreeMap<>(fields);
        given.remove("color", "#000000ff");
        return new Tag(id, name, names, from, to, direction, repeat, given);
    }

    public Tag withRange(int first, int last) {
        return new Tag(id, name, names, first, last, direction, repeat, userData);
    }

    /** The tag's frames that exist in the atlas. A frame that is listed twice appears twice. */
    List<Frame> members(List<Frame> frames, Map<String, Frame> byName) {
        if (!isRange()) {
            return names.stream().map(byName::get).filter(Objects::nonNull).toList();
        }
        int start = Math.max(0, Math.min(from, frames.size()));
        return frames.subList(start, (int) Math.max(start, Math.min(to + 1L, frames.size())));
    }

    /** The frames in the order in which they play. A ping-pong does not repeat the frame where it turns. */
    List<Frame> playOrder(List<Frame> members) {
        boolean bounces = direction.equals(DIRECTIONS.get(2)) || direction.equals(DIRECTIONS.get(3));
        List<Frame> pass = new ArrayList<>(members);
        if (direction.equals(DIRECTIONS.get(1)) || direction.equals(DIRECTIONS.get(3))) Collections.reverse(pass);
        List<Frame> played = new ArrayList<>(pass);
        // A ping-pong of one frame never grows, so the passes need a bound of their own.
        int passes = repeat > 0 ? Math.min(repeat, MAX_PLAYED_FRAMES) : bounces ? 2 : 1;
        for (int done = 1; done < passes && played.size() < MAX_PLAYED_FRAMES && !pass.isEmpty(); done++) {
            if (bounces) Collections.reverse(pass);
            played.addAll(pass.subList(bounces ? 1 : 0, pass.size()));
        }
        if (bounces && repeat <= 0 && played.size() > 1) played.remove(played.size() - 1);
        return List.copyOf(played);
    }
}
