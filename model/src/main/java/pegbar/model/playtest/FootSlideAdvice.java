package pegbar.model.playtest;

import java.util.Optional;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;

/**
 * The playable pairs of speed and frame time for a walk or a run. In all of them the body moves equally far in a cycle,
 * so a higher speed has a shorter frame time. That distance is the stride, if playable pairs with that distance exist.
 * Otherwise it is the nearest distance that the character's own speed allows.
 *
 * @param from the designer's own setting, which the bounds are measured from
 * @param stride the ground that the feet cover in a cycle, in world units
 * @param travel how far the body moves in a cycle with each of the pairs
 * @param slowest the lowest speed on offer
 * @param fastest the highest speed on offer
 */
public record FootSlideAdvice(Pace from, double stride, double travel, double slowest, double fastest) {
    /** Sliding by less than this share of the stride cannot be seen. */
    public static final double PLANTED = 0.05;

    /** Levels are built for a speed, so the advice multiplies or divides it by this much at most. */
    private static final double SPEED_CHANGE = 1.5;

    private static final double LEAST_RUN_MULTIPLIER = 1.1;

    /** The seconds of a cycle of two steps. Faster legs are a blur, and slower legs look like slow motion. */
    private static final double SHORTEST_WALK = 0.4;

    private static final double SHORTEST_RUN = 0.3;
    private static final double LONGEST_CYCLE = 1.6;

    /** The game shows at most one frame a tick. This is a tick, rounded up. */
    private static final double SHORTEST_FRAME = 0.0167;

    private static final double NOISE = 1e-6;

    /**
     * How fast a walk or a run moves and plays.
     *
     * @param frames the length of a cycle in frame times; a frame that is held twice as long counts twice
     * @param walkSpeed the character's speed when it does not run
     */
    public record Pace(double speed, double frameTime, double frames, boolean isRun, double walkSpeed) {
        public static Pace of(CharacterDef character, ActionFrames side) {
            double frameTime = MovementSpeeds.frameTime(side.clip());
            double cycle = Ticks.toSeconds(side.timeline().duration());
            return new Pace(
                    MovementSpeeds.speed(character, side.clip()),
                    frameTime,
                    frameTime > 0 ? DecimalText.round(cycle / frameTime, 3) : 0,
                    PlayerAction.of(side.clip()).equals(Optional.of(PlayerAction.RUN)),
                    MovementSpeeds.speed(character, false));
        }

        /** Returns how far the body moves in a cycle. */
        public double travel() {
            return speed * frameTime * frames;
        }

        public boolean plants(double stride) {
            return Math.abs(travel() - stride) < PLANTED * stride;
        }

        /** The designer's own cycle always counts as playable, if the game can show all its frames. */
        private double shortestCycle() {
            return Math.max(
                    SHORTEST_FRAME * frames, Math.min(isRun ? SHORTEST_RUN : SHORTEST_WALK, frameTime * frames));
        }

        private double longestCycle() {
            return Math.max(shortestCycle(), Math.max(LONGEST_CYCLE, frameTime * frames));
        }
    }

    /** Returns the advice for a pace, or nothing if the character or its animation does not move. */
    public static Optional<FootSlideAdvice> of(Pace from, double stride) {
        if (!(from.walkSpeed > 0 && from.speed > 0 && from.travel() > 0 && Double.isFinite(from.travel()))) {
            return Optional.empty();
        }
        double least = Math.max(from.speed / SPEED_CHANGE, from.isRun ? LEAST_RUN_MULTIPLIER * from.walkSpeed : 0);
        double own = Math.max(least, from.speed);
        double most = own * SPEED_CHANGE;
        double shortest = from.shortestCycle();
        double longest = from.longestCycle();
        boolean reachable = least * shortest <= stride + NOISE && stride <= most * longest + NOISE;
        double travel = reachable ? stride : Math.max(own * shortest, Math.min(own * longest, stride));
        double slowest = Math.max(least, travel / longest);
        double fastest = Math.max(slowest, Math.min(most, travel / shortest));
        double wholeSlowest = Math.ceil(slowest - NOISE);
        double wholeFastest = Math.floor(fastest + NOISE);
        return Optional.of(
                wholeSlowest <= wholeFastest
                        ? new FootSlideAdvice(from, stride, travel, wholeSlowest, wholeFastest)
                        : new FootSlideAdvice(from, stride, travel, slowest, fastest));
    }

    /** Returns true if the pairs on offer plant the feet. */
    public boolean plants() {
        return Math.abs(travel - stride) < PLANTED * stride;
    }

    /** Returns the speed on offer that is nearest to a wanted speed. It is a whole number where the bounds allow. */
    public double speedNear(double wanted) {
        return Math.max(slowest, Math.min(fastest, Math.rint(wanted)));
    }

    /** Returns the frame time that goes with a speed on offer. */
    public double frameTimeAt(double speed) {
        return DecimalText.round(travel / speed / from.frames, 4);
    }

    /** Gives a character the speed on offer that is nearest to a wanted speed, and the frame time that goes with it. */
    public CharacterDef applyTo(CharacterDef character, Clip clip, double wanted) {
        double speed = speedNear(wanted);
        return MovementSpeeds.withSpeed(character, clip, speed)
                .withClip(clip.id(), old -> MovementSpeeds.withFrameTime(old, frameTimeAt(speed)));
    }

    /** Says how far the feet slide at a pace. */
    public static String describe(Pace now, StrideMeasurement feet) {
        String stride = "The stride is " + units(feet.stride()) + " a cycle. ";
        double slide = (now.travel() - feet.stride()) / feet.steps().size();
        if (!now.plants(feet.stride())) {
            return stride + "The planted foot slides " + units(Math.abs(slide)) + (slide > 0 ? " forward" : " backward")
                    + " on each frame.";
        }
        boolean uneven = feet.steps().stream()
                .anyMatch(step -> Math.abs(step - feet.typicalStep()) >= PLANTED * feet.typicalStep());
        return stride
                + (uneven ? "The feet are planted on average; the steps are drawn unevenly." : "The feet are planted.");
    }

    /** Says why no playable pair plants the feet, and what would. It is empty if the pairs on offer plant them. */
    public String obstacle() {
        if (plants()) return "";
        boolean tooFast = travel > stride;
        double limit = stride / (tooFast ? from.shortestCycle() : from.longestCycle());
        return "No setting both plants the feet and stays playable. This stride needs a speed of "
                + DecimalText.formatRounded(limit, limit < 10 ? 1 : 0) + (tooFast ? " or less" : " or more")
                + (from.isRun && limit < LEAST_RUN_MULTIPLIER * from.walkSpeed
                        ? ", which is too slow beside the walk"
                        : "")
                + ". Accept some slide, or draw a stride of " + DecimalText.formatRounded(travel, 0) + " units.";
    }

    private static String units(double distance) {
        String number = DecimalText.formatRounded(distance, distance < 0.1 ? 2 : 1);
        return number + (number.equals("1") ? " unit" : " units");
    }
}
