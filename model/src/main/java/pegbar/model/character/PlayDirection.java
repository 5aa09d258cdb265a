package pegbar.model.character;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.field.FieldRole;

/** The order in which a clip of a Pegbar character plays the frames that it finds. */
public enum PlayDirection {
    FORWARD("forward"),
    REVERSE("reverse"),
    PING_PONG("ping-pong");

    private final String id;

    PlayDirection(String id) {
        this.id = id;
    }

    public String id() {
        return id;
    }

    public static PlayDirection of(Clip clip) {
        String written = clip.fields().text(FieldRole.DIRECTION);
        return Stream.of(values())
                .filter(direction -> direction.id.equals(written))
                .findFirst()
                .orElse(FORWARD);
    }

    /**
     * Returns, for each position of the timeline, which of {@code count} frames is shown. A ping-pong does not repeat
     * the frame where it turns.
     */
    static List<Integer> order(Clip clip, int count) {
        PlayDirection direction = of(clip);
        int back = direction == PING_PONG ? Math.max(0, count - (clip.fields().flag(FieldRole.LOOP) ? 2 : 1)) : 0;
        return IntStream.range(0, count + back)
                .mapToObj(index ->
                        direction == REVERSE ? count - 1 - index : index < count ? index : 2 * count - 2 - index)
                .toList();
    }
}
