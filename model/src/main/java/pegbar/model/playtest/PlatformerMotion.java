package pegbar.model.playtest;

import java.util.Set;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;

/**
 * How a side-view hero is moving, and the rule for one fixed step. It uses pixels and seconds, with y down. It knows
 * nothing of walls: the caller moves the body, and then calls {@link #afterCollisions}.
 *
 * @param travel how far the last step wants to move the body
 * @param sinceFloor the seconds since the hero stood on a floor; infinite after a jump
 * @param sincePress the seconds since jump was pressed; infinite once that press has been used
 * @param canShorten whether releasing the jump key still shortens this jump
 * @param jumped whether the last step started a jump
 */
public record PlatformerMotion(
        Vec2 velocity,
        Vec2 travel,
        boolean onFloor,
        double sinceFloor,
        double sincePress,
        boolean canShorten,
        boolean jumped) {
    /** The length of a step, in {@link Ticks}. Godot's physics has the same step by default. */
    public static final long STEP = Ticks.PER_SECOND / 60;

    public static final double STEP_SECONDS = Ticks.toSeconds(STEP);

    public static final PlatformerMotion STANDING =
            new PlatformerMotion(Vec2.ZERO, Vec2.ZERO, true, 0, Double.POSITIVE_INFINITY, false, false);

    /** Sums of steps are not exact, so comparisons of times allow this much. */
    private static final double SLACK = 1e-6;

    /**
     * What the player does during one step.
     *
     * @param axis from -1 for left to 1 for right
     */
    public record Input(double axis, boolean jumpHeld, boolean jumpPressed, boolean attackPressed) {
        public static final Input NONE = new Input(0, false, false, false);

        /** The input from the keys that are held, and those that went down since the last step. */
        public static Input ofKeys(Set<GameKey> held, Set<GameKey> pressed) {
            return new Input(
                    (held.contains(GameKey.RIGHT) ? 1 : 0) - (held.contains(GameKey.LEFT) ? 1 : 0),
                    held.contains(GameKey.SPACE),
                    pressed.contains(GameKey.SPACE),
                    pressed.contains(GameKey.ATTACK));
        }
    }

    public PlatformerMotion step(PlatformerSettings settings, Input input) {
        double floorAge = onFloor ? 0 : sinceFloor + STEP_SECONDS;
        double pressAge = input.jumpPressed() ? 0 : sincePress + STEP_SECONDS;
        boolean jumps = settings.jumpHeight() > 0
                && floorAge <= settings.coyoteSeconds() + SLACK
                && pressAge <= settings.jumpBufferSeconds() + SLACK;
        double down = jumps ? -settings.jumpSpeed() : velocity.y();
        boolean shortens = (jumps || canShorten) && down < 0;
        if (shortens && !input.jumpHeld()) down *= settings.shortHop();

        // The parabola is followed exactly. A step that would pass the top ends there, so the height is always reached.
        boolean rises = down < 0;
        double gravity = settings.gravity() * (rises ? 1 : settings.fallMultiplier());
        boolean reachesTop = rises && -down / gravity <= STEP_SECONDS + SLACK;
        double seconds = reachesTop ? -down / gravity : STEP_SECONDS;
        double drop = down * seconds + gravity * seconds * seconds / 2;

        double across = nextSpeed(settings, input.axis());
        return new PlatformerMotion(
                new Vec2(across, reachesTop ? 0 : down + gravity * seconds),
                new Vec2(across * STEP_SECONDS, drop),
                onFloor,
                jumps ? Double.POSITIVE_INFINITY : floorAge,
                jumps ? Double.POSITIVE_INFINITY : pressAge,
                shortens && input.jumpHeld(),
                jumps);
    }

    /** Stops the movement along each axis on which the body met something. */
    public PlatformerMotion afterCollisions(boolean wall, boolean floorOrCeiling) {
        return new PlatformerMotion(
                new Vec2(wall ? 0 : velocity.x(), floorOrCeiling ? 0 : velocity.y()),
                travel,
                floorOrCeiling && travel.y() > 0,
                sinceFloor,
                sincePress,
                canShorten,
                jumped);
    }

    private double nextSpeed(PlatformerSettings settings, double axis) {
        double wanted = axis * settings.speed();
        if (!(settings.accelerationSeconds() > 0 && settings.speed() > 0)) return wanted;
        double change = settings.speed() / settings.accelerationSeconds() * STEP_SECONDS;
        return Math.abs(wanted - velocity.x()) <= change + SLACK
                ? wanted
                : velocity.x() + Math.copySign(change, wanted - velocity.x());
    }
}
