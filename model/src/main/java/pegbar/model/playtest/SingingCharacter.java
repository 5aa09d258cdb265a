package pegbar.model.playtest;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.SingTiming;
import pegbar.model.clip.ClipController;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Ticks;

/** A character that idles to a beat, and sings the poses that it is given. */
public final class SingingCharacter {
    private static final int STEPS_A_BEAT = 4;
    private static final String END = "-end";

    private final ClipController controller = new ClipController(new ClipSet());
    private final Set<String> held = new HashSet<>();
    private PlayableCharacter playable;
    private ClipSet clips;
    private double tempo = 100;
    private long steps;
    private long intoStep;
    private boolean dancedLeft;
    /** The pose being sung; empty while idling. */
    private String sung = "";

    private double stepsLeft;

    public SingingCharacter(PlayableCharacter playable) {
        this.playable = playable;
        clips = playable.clips();
        controller.continueWith(clips, "");
        dance();
    }

    /** Continues with an edited character. */
    public void continueWith(PlayableCharacter edited) {
        playable = edited;
        clips = edited.clips();
        controller.continueWith(clips, controller.clip());
    }

    /** Sets the tempo in beats per minute. */
    public void setTempo(double beatsAMinute) {
        tempo = Math.max(1, Math.min(1000, beatsAMinute));
    }

    /** Starts a pose, such as {@code singUP}, and holds it until it is released. A key that repeats does nothing. */
    public void press(String pose, boolean miss) {
        if (!held.add(pose)) return;
        String name = pose + (miss ? "miss" : "");
        if (!clips.has(name)) return;
        sung = name;
        stepsLeft = rules().holdSteps() * (miss && rules().hasMissAndEndRules() ? 2 : 1);
        controller.forcePlay(name);
    }

    public void release(String pose) {
        held.remove(pose);
    }

    /** Advances time by some ticks. */
    public void advance(long ticks) {
        long step = Ticks.ofSeconds(60 / tempo / STEPS_A_BEAT);
        for (long left = ticks; left > 0; ) {
            long slice = Math.max(0, Math.min(left, step - intoStep));
            left -= slice;
            intoStep += slice;
            stepsLeft -= (double) slice / step;
            controller.advance(slice);
            if (controller.isFinished()) onClipFinished();
            if (intoStep >= step) {
                intoStep = 0;
                steps++;
                onStep();
            }
        }
    }

    /** Returns the name of the clip that the game is playing. */
    public String clipName() {
        return controller.clip();
    }

    /** Returns the number of beats since the start. */
    public long beat() {
        return steps / STEPS_A_BEAT;
    }

    public Optional<Pose> pose() {
        String name = playable.nameOnThisSide(controller.clip());
        return playable.character().clips().stream()
                .filter(clip -> clip.name().equals(name))
                .map(playable::poses)
                .filter(poses -> controller.frameIndex() < poses.size())
                .reduce((first, last) -> last)
                .map(poses -> poses.get(controller.frameIndex()));
    }

    private void onClipFinished() {
        if (clips.has(controller.clip() + rules().nextClipSuffix())) {
            controller.forcePlay(controller.clip() + rules().nextClipSuffix());
        } else if (isEnding()) {
            dance();
        }
    }

    private void onStep() {
        if (sung.isEmpty()) {
            long every = Math.round(rules().beatsPerDance() * STEPS_A_BEAT);
            if (every > 0 && steps % every == 0 && !isEnding()) dance();
        } else if (steps % STEPS_A_BEAT == 0 && held.isEmpty() && stepsLeft < 1e-9) {
            if (rules().hasMissAndEndRules() && clips.has(sung + END)) {
                controller.forcePlay(sung + END);
            } else {
                dance();
            }
            sung = "";
        }
    }

    private boolean isEnding() {
        return controller.clip().endsWith(END);
    }

    private void dance() {
        dancedLeft = !dancedLeft;
        controller.play(
                !ClipNames.hasAlternatingDance(playable.character())
                        ? ClipNames.IDLE
                        : dancedLeft ? ClipNames.DANCE_LEFT : ClipNames.DANCE_RIGHT);
    }

    private SingTiming rules() {
        return playable.engine().singingRules(playable.character()).orElseThrow();
    }
}
