package pegbar.model.stage;

import java.util.List;

/**
 * Everything that changes on a stage while a song plays.
 *
 * @param ticks the time since the song began
 */
public record StageMoment(StageCamera camera, long ticks, BeatClock beats, List<StageActor> actors) {
    private static final double USUAL_TEMPO = 100;

    public StageMoment {
        actors = List.copyOf(actors);
    }

    /** A moment without a song. Props dance at 100 beats a minute. */
    public StageMoment(StageCamera camera, long ticks, List<StageActor> actors) {
        this(camera, ticks, BeatClock.steady(USUAL_TEMPO), actors);
    }
}
