package pegbar.model.character;

/**
 * How a character moves to music. A step is a quarter of a beat.
 *
 * @param holdSteps how long a pose is held
 * @param beatsPerDance the beats between idles; 0 for never
 * @param nextClipSuffix the suffix of the clip that follows one that has ended
 * @param hasMissAndEndRules whether misses last twice as long, and an {@code -end} clip plays on leaving a pose
 */
public record SingTiming(double holdSteps, double beatsPerDance, String nextClipSuffix, boolean hasMissAndEndRules) {}
