package pegbar.model.draw;

import java.util.Locale;

/**
 * One step of the post-process chain.
 *
 * @param amount from 0, which changes nothing, to 1
 */
public record Effect(Kind kind, double amount) {
    public Effect {
        if (!(amount >= 0 && amount <= 1)) throw new IllegalArgumentException("an effect's amount is from 0 to 1");
    }

    /** The effects, in the order in which the window chains them. */
    public enum Kind {
        CHROMATIC_ABERRATION(0.5),
        SCANLINES(0.5),
        VIGNETTE(0.5),
        GRAYSCALE(1),
        PROTANOPIA(1),
        DEUTERANOPIA(1),
        TRITANOPIA(1);

        private final double usualAmount;

        Kind(double usualAmount) {
            this.usualAmount = usualAmount;
        }

        public double usualAmount() {
            return usualAmount;
        }

        /** Returns the effect's name on the command line. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }
}
