package pegbar.ui.state;

import java.util.function.BooleanSupplier;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import pegbar.model.clip.ClipController;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;

/** A tab's playhead. It runs only while its tab is in front and playing. */
public final class Playback {
    /** After a stall, no more than this is caught up. */
    private static final double LONGEST_STEP = 0.25;

    private final ClipController controller = new ClipController(new ClipSet());
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty repeat = new SimpleBooleanProperty(true);
    private final DoubleProperty rate = new SimpleDoubleProperty(1);
    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            step(now);
        }
    };
    private final BooleanSupplier isLoading;
    private boolean inFront;
    private boolean endedByItself;
    private long lastPulse;

    Playback(BooleanSupplier isLoading) {
        this.isLoading = isLoading;
        playing.subscribe(this::startOrStop);
        repeat.subscribe(this::publish);
        rate.subscribe(value -> controller.setRate(value.doubleValue()));
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Whether clips that the game plays once are repeated too. */
    public BooleanProperty repeat() {
        return repeat;
    }

    public DoubleProperty rate() {
        return rate;
    }

    public ReadOnlyIntegerProperty frame() {
        return frame.getReadOnlyProperty();
    }

    /** Pauses on a frame, wrapping round. */
    public void seek(int index) {
        playing.set(false);
        endedByItself = false;
        controller.seek(index);
        publish();
    }

    public void stepBy(int frames) {
        seek(controller.frameIndex() + frames);
    }

    /** Shows a timeline: from its start if it is another clip, else from the same frame. */
    void show(Timeline timeline, boolean anotherClip) {
        ClipSet only = new ClipSet();
        only.add("", timeline);
        controller.continueWith(only, "");
        if (anotherClip) controller.forcePlay("");
        if (anotherClip && endedByItself) playing.set(true);
        publish();
    }

    void setInFront(boolean front) {
        inFront = front;
        startOrStop();
    }

    private void startOrStop() {
        lastPulse = 0;
        if (playing.get() && inFront) {
            endedByItself = false;
            timer.start();
        } else {
            timer.stop();
        }
    }

    private void step(long now) {
        if (controller.isFinished()) controller.play("");
        controller.setLoop(repeat.get() || controller.timeline().loops());
        // The playhead waits until the whole clip is decoded, so it never runs into frames that cannot be shown.
        if (lastPulse != 0 && !isLoading.getAsBoolean()) {
            controller.advance(Ticks.ofSeconds(Math.min(LONGEST_STEP, (now - lastPulse) / 1e9)));
        }
        lastPulse = now;
        publish();
        if (controller.isFinished() && controller.timeline().duration() > 0) {
            playing.set(false);
            endedByItself = true;
        }
    }

    private void publish() {
        frame.set(controller.frameIndex());
    }
}
