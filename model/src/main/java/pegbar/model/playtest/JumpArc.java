package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import pegbar.model.geom.Vec2;

/**
 * A jump at full speed over level ground, as the simulation plays it.
 *
 * @param points the feet after each step, from 0, 0 to the landing, facing right with y down
 * @param seconds the time in the air
 */
public record JumpArc(List<Vec2> points, double seconds) {
    /** The jump with its key held throughout. */
    public static JumpArc full(PlatformerSettings settings) {
        return of(settings, Integer.MAX_VALUE);
    }

    /** The jump with its key held for a twentieth of a second, which is about the quickest tap. */
    public static JumpArc tapped(PlatformerSettings settings) {
        return of(settings, 3);
    }

    /** The highest point. */
    public Vec2 top() {
        return points.stream().min(Comparator.comparingDouble(Vec2::y)).orElseThrow();
    }

    public double height() {
        return 0 - top().y();
    }

    /** How far the feet travel before they land. */
    public double reach() {
        return points.get(points.size() - 1).x();
    }

    private static JumpArc of(PlatformerSettings settings, int heldSteps) {
        PlatformerSettings running = settings.with(PlatformerNumber.ACCELERATION_SECONDS, 0);
        PlatformerMotion motion = PlatformerMotion.STANDING;
        List<Vec2> points = new ArrayList<>(List.of(Vec2.ZERO));
        Vec2 at = Vec2.ZERO;
        for (int step = 0; settings.jumpHeight() > 0 && (step == 0 || at.y() < -1e-9); step++) {
            motion = motion.step(running, new PlatformerMotion.Input(1, step < heldSteps, step == 0, false))
                    .afterCollisions(false, false);
            at = at.plus(motion.travel());
            points.add(new Vec2(at.x(), Math.min(0, at.y())));
        }
        return new JumpArc(List.copyOf(points), (points.size() - 1) * PlatformerMotion.STEP_SECONDS);
    }
}
