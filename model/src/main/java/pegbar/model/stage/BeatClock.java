package pegbar.model.stage;

import pegbar.model.clip.Ticks;

/** Converts between the time of a song and its beats. */
public interface BeatClock {
    /** The beats that have passed, with their fraction. */
    double beatAt(long ticks);

    long ticksAt(double beat);

    /** A song whose tempo never changes. */
    static BeatClock steady(double beatsPerMinute) {
        return new BeatClock() {
            @Override
            public double beatAt(long ticks) {
                return Ticks.toSeconds(ticks) * beatsPerMinute / 60;
            }

            @Override
            public long ticksAt(double beat) {
                return Ticks.ofSeconds(beat * 60 / beatsPerMinute);
            }
        };
    }
}
