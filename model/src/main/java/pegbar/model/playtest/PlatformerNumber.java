package pegbar.model.playtest;

import java.util.Locale;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;

/** One number of a side-view hero. Lengths are stage pixels, which include the character's scale. */
public enum PlatformerNumber {
    SPEED("Run speed (px/s)", "Stage pixels a second.", 140, 0, 100_000, 1),
    ACCELERATION_SECONDS(
            "Acceleration (s)", "The seconds from standing to full speed, and back. 0 is at once.", 0.1, 0, 10, 0.01),
    JUMP_HEIGHT("Jump height (px)", "Stage pixels from the ground to the top of a full jump.", 56, 0, 100_000, 1),
    JUMP_SECONDS("Time to top (s)", "The seconds from the ground to the top of a full jump.", 0.4, 0.02, 10, 0.01),
    FALL_MULTIPLIER("Fall multiplier", "Multiplies gravity on the way down.", 1, 0.05, 100, 0.1),
    SHORT_HOP(
            "Short hop",
            "The part of the upward speed that is kept when the jump key is released. 1 turns short hops off.",
            0.5,
            0,
            1,
            0.05),
    COYOTE_SECONDS(
            "Coyote time (s)", "The seconds after leaving a ledge in which a jump still works.", 0.1, 0, 10, 0.01),
    JUMP_BUFFER_SECONDS(
            "Jump buffer (s)", "The seconds before landing in which a press of jump is remembered.", 0.1, 0, 10, 0.01),
    TILE_SIZE("Tile size (px)", "The stage pixels of one tile of your levels. It sizes the course.", 16, 1, 10_000, 1);

    private final String title;
    private final String help;
    private final double fallback;
    private final double least;
    private final double most;
    private final double step;

    PlatformerNumber(String title, String help, double fallback, double least, double most, double step) {
        this.title = title;
        this.help = help;
        this.fallback = fallback;
        this.least = least;
        this.most = most;
        this.step = step;
    }

    /** The key inside {@code stats}, and inside a variant. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public double fallback() {
        return fallback;
    }

    public double least() {
        return least;
    }

    public double most() {
        return most;
    }

    /** The nearest value that the simulation can play. */
    public double limited(double value) {
        return Double.isNaN(value) ? fallback : Math.max(least, Math.min(most, value));
    }

    /** The field of Pegbar's own character that holds this number. */
    public FieldSpec spec() {
        return FieldSpec.number(
                        "stats." + key(), this == SPEED ? FieldRole.SPEED : FieldRole.PLATFORMER, fallback, title, help)
                .withStep(step);
    }
}
