package pegbar.model.character;

/**
 * How a character moves to music. A step is a quarter of a beat.
 *
 * @param holdSteps how long a pose is held
 * @param beatsPerDance the beats between idles; 0 for never
 */
public record SingTiming(double holdSteps, double beatsPerDance, SingStyle style) {}
