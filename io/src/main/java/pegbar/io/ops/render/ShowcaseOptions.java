package pegbar.io.ops.render;

import java.util.List;

/**
 * The options that say how several clips share one animation.
 *
 * @param clips the names of the clips, in order; if the list is empty, every clip that has frames is shown
 * @param labelled whether each clip's name is written under it
 * @param holdSeconds the shortest time for which a clip is shown; a shorter clip repeats if the game repeats it, and
 *     otherwise stays on its last frame
 */
public record ShowcaseOptions(List<String> clips, Layout layout, boolean labelled, double holdSeconds) {
    public static final double DEFAULT_HOLD_SECONDS = 1;
    public static final int MAX_HOLD_SECONDS = 60;

    /** How the clips are arranged. */
    public enum Layout {
        /** The clips play one after another, in one place. */
        SEQUENCE,
        /** The clips play at the same time, side by side in rows. */
        GRID
    }

    public ShowcaseOptions {
        clips = List.copyOf(clips);
    }
}
