package pegbar.model.song;

import java.util.Optional;
import java.util.function.Consumer;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.SingStyle;
import pegbar.model.character.SingTiming;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Timeline;

/**
 * The rules by which one character sings and dances. A song and the user's keys both drive this class. Time only goes
 * forward: call {@link #advanceTo} and then say what happens at that time.
 */
final class Singer {
    private static final long NEVER = Long.MAX_VALUE;
    private static final String END = "-end";
    private static final String HOLD = "-hold";
    private static final String MISS = "miss";

    /** A clip that was started at a time. With {@code atEnd}, it shows its last frame at once. */
    record Start(long time, String clip, boolean atEnd) {
        int frameIndex(Timeline timeline, long now) {
            if (atEnd) return timeline.size() - 1;
            long elapsed = Math.max(0, now - time);
            return timeline.indexAt(
                    timeline.loops() && timeline.duration() > 0 ? elapsed % timeline.duration() : elapsed);
        }
    }

    private enum Activity {
        DANCING,
        SINGING,
        /** A clip that plays to its end before the character dances again. */
        ACTING
    }

    private final Consumer<Start> listener;
    private ClipSet clips = new ClipSet();
    private SingTiming timing = new SingTiming(4, 2, SingStyle.PSYCH);
    private Start current = new Start(0, "", false);
    private Activity activity = Activity.DANCING;
    private long now;
    private boolean endHandled;
    private long busyUntil;
    private boolean keyHeld;
    private int dances;
    private String idleSuffix = "";

    /** Starts dancing at time 0. The listener hears of every clip that starts. */
    Singer(PlayableCharacter playable, Consumer<Start> listener) {
        this.listener = listener;
        use(playable);
        dance(true);
    }

    /** Goes on with an edited character. */
    void use(PlayableCharacter playable) {
        clips = playable.clips();
        timing = playable.engine().singingRules(playable.character()).orElse(timing);
    }

    SingStyle style() {
        return timing.style();
    }

    Start current() {
        return current;
    }

    /** Lets clips end and poses run out. Whatever is due exactly at {@code time} waits for the notes of that time. */
    void advanceTo(long time) {
        while (true) {
            long clipEnd = endHandled ? NEVER : clipEnd();
            long release = releaseTime();
            long next = Math.max(now, Math.min(clipEnd, release));
            if (next >= time) break;
            now = next;
            if (release <= clipEnd) {
                leavePose();
            } else {
                onClipEnded();
            }
        }
        now = Math.max(now, time);
    }

    /** Hits or misses a note. {@code stepLength} is in ticks. */
    void sing(String pose, boolean miss, String suffix, double stepLength) {
        String name = resolve(pose + (miss ? MISS : ""), suffix);
        if (clips.has(name)) {
            start(name, false);
            activity = Activity.SINGING;
        }
        holdPose(0, stepLength * (miss && style() == SingStyle.V_SLICE ? 2 : 1));
    }

    /** One piece of a sustained note, in the games that cut it into steps. */
    void sustain(String pose, String suffix, double stepLength) {
        String held = pose + suffix + HOLD;
        if (style() != SingStyle.PSYCH || !clips.has(held)) {
            sing(pose, false, suffix, stepLength);
        } else if (current.clip().equals(held) || current.clip().equals(held + style().nextClipSuffix())) {
            holdPose(0, stepLength);
        } else {
            sing(held, false, "", stepLength);
        }
    }

    /** Starts the pose's time again, after a delay. */
    void holdPose(long delay, double stepLength) {
        if (activity == Activity.SINGING) busyUntil = now + delay + Math.round(timing.holdSteps() * stepLength);
    }

    /** While a player holds a key, the pose stays. */
    void setKeyHeld(boolean held) {
        keyHeld = held;
    }

    /** Plays a clip such as {@code hey} to its end, and for at least some ticks. Returns false if there is no such clip. */
    boolean act(String clip, long atLeast) {
        if (!clips.has(clip)) return false;
        start(clip, false);
        activity = Activity.ACTING;
        busyUntil = now + (atLeast > 0 ? atLeast : clips.timeline(clip).duration());
        return true;
    }

    void setIdleSuffix(String suffix) {
        idleSuffix = suffix;
    }

    /** Dances, if this step is one of the character's beats. */
    void onStep(long step) {
        long every = Math.round(timing.beatsPerDance() * TempoMap.STEPS_PER_BEAT);
        if (every > 0 && step % every == 0 && activity == Activity.DANCING && current.time() < now) dance(false);
    }

    private long clipEnd() {
        Timeline timeline = clips.timeline(current.clip());
        return timeline.isEmpty() || timeline.loops() ? NEVER : current.time() + timeline.duration();
    }

    private long releaseTime() {
        return activity == Activity.DANCING || (activity == Activity.SINGING && keyHeld) ? NEVER : busyUntil;
    }

    private void onClipEnded() {
        endHandled = true;
        String next = current.clip() + style().nextClipSuffix();
        if (style() == SingStyle.PSYCH && current.clip().endsWith(MISS)) {
            activity = Activity.DANCING;
            String dance = nextDance();
            if (clips.has(dance)) start(dance, true);
        } else if (clips.has(next)) {
            start(next, false);
        }
    }

    private void leavePose() {
        String pose = current.clip().endsWith(HOLD)
                ? current.clip().substring(0, current.clip().length() - HOLD.length())
                : current.clip();
        if (style() == SingStyle.V_SLICE && activity == Activity.SINGING && act(pose + END, 0)) return;
        activity = Activity.DANCING;
        dance(true);
    }

    private void dance(boolean restart) {
        String name = nextDance();
        boolean isRunning = name.equals(current.clip()) && !current.atEnd() && clipEnd() > now;
        if (clips.has(name) && (restart || !isRunning)) start(name, false);
    }

    private String nextDance() {
        boolean alternates =
                clips.has(ClipNames.DANCE_LEFT) && (style() == SingStyle.V_SLICE || clips.has(ClipNames.DANCE_RIGHT));
        if (!alternates) return resolve(ClipNames.IDLE, idleSuffix);
        boolean right = (dances++ % 2 == 0) == (style() == SingStyle.PSYCH);
        return resolve(right ? ClipNames.DANCE_RIGHT : ClipNames.DANCE_LEFT, idleSuffix);
    }

    /** The clip that the game tries for a name with a suffix. Psych has no fallback, so its old clip goes on. */
    private String resolve(String name, String suffix) {
        String full = name + suffix;
        if (clips.has(full) || style() == SingStyle.PSYCH) return full;
        while (style() == SingStyle.V_SLICE && full.lastIndexOf('-') > 0) {
            full = full.substring(0, full.lastIndexOf('-'));
            if (clips.has(full)) return full;
        }
        return name;
    }

    private void start(String clip, boolean atEnd) {
        current = new Start(now, clip, atEnd);
        endHandled = false;
        listener.accept(current);
    }

    /** The frame that a character shows at a time, of a clip that the game started. */
    static Optional<PlayingClip> playing(PlayableCharacter playable, Start start, long time) {
        String name = playable.nameOnThisSide(start.clip());
        Optional<PlayingClip> found = Optional.empty();
        for (Clip clip : playable.character().clips()) {
            Timeline timeline = clip.name().equals(name) ? playable.timeline(clip) : Timeline.EMPTY;
            if (!timeline.isEmpty()) found = Optional.of(new PlayingClip(clip, start.frameIndex(timeline, time)));
        }
        return found;
    }
}
