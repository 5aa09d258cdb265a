package pegbar.model.song;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Ticks;

/** A character that idles to a beat, and sings the poses that the user's keys give it. */
public final class SingingCharacter {
    private final Set<String> held = new HashSet<>();
    private final Singer singer;
    private PlayableCharacter playable;
    private long stepLength;
    private long now;
    private long steps;
    private long lastStepTime;

    public SingingCharacter(PlayableCharacter playable) {
        this.playable = playable;
        singer = new Singer(playable, start -> {});
        setTempo(100);
    }

    /** Continues with an edited character. */
    public void continueWith(PlayableCharacter edited) {
        playable = edited;
        singer.use(edited);
    }

    /** Sets the tempo in beats per minute. */
    public void setTempo(double beatsAMinute) {
        stepLength = Ticks.ofSeconds(60 / Math.max(1, Math.min(1000, beatsAMinute)) / TempoMap.STEPS_PER_BEAT);
    }

    /** Starts a pose, such as {@code singUP}, and holds it until it is released. A key that repeats does nothing. */
    public void press(String pose, boolean miss) {
        if (!held.add(pose)) return;
        singer.sing(pose, miss, "", (double) stepLength);
        singer.setKeyHeld(true);
    }

    public void release(String pose) {
        held.remove(pose);
        singer.setKeyHeld(!held.isEmpty());
    }

    /** Advances time by some ticks. */
    public void advance(long ticks) {
        long until = now + ticks;
        while (lastStepTime + stepLength <= until) {
            lastStepTime = Math.max(now, lastStepTime + stepLength);
            singer.advanceTo(lastStepTime);
            singer.onStep(++steps);
        }
        now = until;
        singer.advanceTo(now);
    }

    /** Returns the name of the clip that the game is playing. */
    public String clipName() {
        return singer.current().clip();
    }

    /** Returns the number of beats since the start. */
    public long beat() {
        return steps / TempoMap.STEPS_PER_BEAT;
    }

    /** The clip and the frame that are shown now. */
    public Optional<PlayingClip> playing() {
        return Singer.playing(playable, singer.current(), now);
    }

    public Optional<Pose> pose() {
        return playing().map(playing -> playable.poses(playing.clip()).get(playing.frameIndex()));
    }
}
