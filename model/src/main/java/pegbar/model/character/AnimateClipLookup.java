package pegbar.model.character;

import java.util.List;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;

/**
 * How a game finds a clip in an Adobe Animate atlas.
 *
 * @param isLabel whether the name is a label of the main timeline, and not a symbol
 * @param playsMovieClips whether movie clips run, or stay on their first frames
 */
public record AnimateClipLookup(String name, boolean isLabel, boolean playsMovieClips) {
    /** Returns the clip's frames from the first library that has any. */
    public List<Frame> frames(Atlas atlas) {
        return atlas.libraries().stream()
                .map(placedLibrary -> placedLibrary.frames(name, isLabel, playsMovieClips))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Looks for a label if the atlas has a label of that name. Otherwise it looks for a symbol. */
    public static AnimateClipLookup ofLabelOrSymbol(String name, Atlas atlas) {
        return new AnimateClipLookup(
                name,
                atlas.libraries().stream()
                        .anyMatch(placedLibrary ->
                                placedLibrary.library().labels().contains(name)),
                false);
    }
}
