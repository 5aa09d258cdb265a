package pegbar.model.look;

import java.util.List;
import java.util.stream.Collectors;
import pegbar.model.compare.CharacterChange;

/**
 * A clip that no longer has its approved look.
 *
 * @param kinds only {@code ADDED}, only {@code REMOVED}, or some of {@code PIXELS}, {@code MOVED} and {@code TIMING}
 */
public record ClipChange(ClipKey key, List<CharacterChange.Kind> kinds) {
    /** Returns false for a clip that is new or gone. */
    public boolean isInBoth() {
        return !kinds.contains(CharacterChange.Kind.ADDED) && !kinds.contains(CharacterChange.Kind.REMOVED);
    }

    /** Says what changed, such as "pixels and timing changed". */
    public String message() {
        if (kinds.contains(CharacterChange.Kind.ADDED)) return "the animation is new";
        if (kinds.contains(CharacterChange.Kind.REMOVED)) return "the animation is gone";
        String list = kinds.stream()
                .map(kind -> kind == CharacterChange.Kind.MOVED ? "placement" : kind.id())
                .collect(Collectors.joining(", "));
        return list.replaceFirst(", (\\w+)$", " and $1") + " changed";
    }

    /** Returns this change as an entry of a comparison, for the clip as a whole. */
    public CharacterChange asChangeOf(String character) {
        return CharacterChange.of(
                kinds.get(0), new CharacterChange.Location(character, key.clip(), key.facing(), 0, 0), message());
    }
}
