package pegbar.model.character;

import java.util.List;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;

/**
 * How a game finds a clip in an Adobe Animate atlas.
 *
 * @param label whether the name is a label of the main timeline, and not a symbol
 * @param clipsPlay whether movie clips run, or stay on their first frames
 */
public record Lookup(String name, boolean label, boolean clipsPlay) {
    /** The frames in the first library that has any. */
    public List<Frame> frames(Atlas atlas) {
        return atlas.libraries().stream()
                .map(placed -> placed.frames(name, label, clipsPlay))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** A label if there is one of that name, and else a symbol. */
    static Lookup either(String name, Atlas atlas) {
        return new Lookup(
                name,
                atlas.libraries().stream()
                        .anyMatch(placed -> placed.library().labels().contains(name)),
                false);
    }
}
