package pegbar.model.hud;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * How a game cuts, sizes and animates one health icon.
 *
 * @param states what the icon shows from each percentage of its own side's health upwards; the first key is 0
 * @param scale the size of a texel on the screen
 * @param mirrored whether the opponent's icon is mirrored; the player's is always the other way round
 * @param offset subtracted from the icon's position
 * @param bops whether the icon grows on each beat
 */
public record IconLook(
        NavigableMap<Double, State> states, double scale, Filter filter, boolean mirrored, Vec2 offset, boolean bops) {
    /** A side is losing below this percentage. */
    public static final double LOSING_BELOW = 20;

    /** A side is winning from this percentage. */
    public static final double WINNING_FROM = 80;

    /** The frames of one state, and an offset that is subtracted from their position. */
    public record State(Timeline frames, Vec2 offset) {
        /** The cell with this index, in an image whose cells lie in rows. */
        public static State ofCell(int index, int width, int height, int columns) {
            int row = index / columns;
            Rect cell = new Rect(index % columns * width, row * height, width, height);
            return new State(Timeline.atRate(List.of(new Frame(index, "", 0, cell, false, null)), 1, false), Vec2.ZERO);
        }
    }

    /** The usual steps. The game uses the normal state in place of one that the icon lacks. */
    public static NavigableMap<Double, State> steps(
            State normal, Optional<State> losing, Optional<State> winning, double winningFrom) {
        NavigableMap<Double, State> steps = new TreeMap<>();
        steps.put(0.0, losing.orElse(normal));
        steps.put(LOSING_BELOW, normal);
        winning.ifPresent(state -> steps.put(winningFrom, state));
        return steps;
    }

    /** The number of cells that Psych and Codename see in a row of this size. */
    public static int cellCount(int width, int height) {
        return Math.max(1, (int) Math.round((double) width / height));
    }

    /** The state for a percentage of health. */
    public State stateAt(double percent) {
        return Objects.requireNonNullElse(states.floorEntry(percent), states.firstEntry())
                .getValue();
    }

    /** The first frame that the icon shows while neither side is winning. */
    public Frame restingFrame() {
        return stateAt(50).frames().frames().get(0);
    }
}
