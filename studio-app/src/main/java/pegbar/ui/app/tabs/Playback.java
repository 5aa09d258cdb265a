package pegbar.ui.app.tabs;

import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import pegbar.model.clip.Playhead;
import pegbar.model.clip.Timeline;
import pegbar.ui.app.services.FrameClock;

/** A {@link Playhead} that the window's clock moves, with properties for views. It moves only while it is in front and playing. */
public final class Playback {
    private final Playhead playhead = new Playhead();
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty repeat = new SimpleBooleanProperty(true);
    private final BooleanProperty backwards = new SimpleBooleanProperty();
    private final DoubleProperty rate = new SimpleDoubleProperty(1);
    private final ObjectProperty<Playhead.Range> range = new SimpleObjectProperty<>();
    private final ReadOnlyObjectWrapper<Timeline> timeline = new ReadOnlyObjectWrapper<>(Timeline.EMPTY);
    private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper();
    private final ReadOnlyLongWrapper unwrappedTicks = new ReadOnlyLongWrapper();
    private final FrameClock.Ticker ticker;
    private final BooleanSupplier isLoading;
    private boolean inFront;
    private boolean endedByItself;

    /** The playhead waits while {@code isLoading} is true, so that it never runs into frames that cannot be shown yet. */
    public Playback(FrameClock clock, BooleanSupplier isLoading) {
        this.isLoading = isLoading;
        ticker = clock.newTicker(this::advance);
        playing.subscribe(on -> startOrStop());
        backwards.subscribe(playhead::setBackwards);
        range.subscribe(playhead::setRange);
        rate.subscribe(value -> playhead.setRate(value.doubleValue()));
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Whether clips that the game plays once are repeated too. */
    public BooleanProperty repeat() {
        return repeat;
    }

    public BooleanProperty backwards() {
        return backwards;
    }

    public DoubleProperty rate() {
        return rate;
    }

    /** The frames to which playing and stepping are limited; null for all frames. */
    public ObjectProperty<Playhead.Range> range() {
        return range;
    }

    /** The range if one is set, and otherwise all frames. */
    public Playhead.Range playedRange() {
        return playhead.playedRange();
    }

    public ReadOnlyObjectProperty<Timeline> timeline() {
        return timeline.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty frame() {
        return frame.getReadOnlyProperty();
    }

    /** See {@link Playhead#unwrappedTicks}. */
    public ReadOnlyLongProperty unwrappedTicks() {
        return unwrappedTicks.getReadOnlyProperty();
    }

    /** Plays in a direction, or pauses if it is already playing in that direction. */
    public void togglePlaying(boolean playBackwards) {
        playing.set(!playing.get() || backwards.get() != playBackwards);
        backwards.set(playBackwards);
    }

    /** Pauses on a frame. A position outside the timeline wraps round. */
    public void seek(int index) {
        pause();
        playhead.seek(index);
        publish();
    }

    /** Pauses some frames further on. It wraps round within the range. */
    public void stepBy(int frames) {
        pause();
        playhead.stepBy(frames);
        publish();
    }

    /** Goes to a frame, or to the nearest one that exists, without pausing. */
    public void moveTo(int index) {
        playhead.seek(Math.max(0, Math.min(playhead.timeline().size() - 1, index)));
        publish();
    }

    /** Shows a timeline: from its start if it is another clip, and otherwise from the same frame. */
    void show(Timeline next, boolean anotherClip) {
        playhead.continueWith(next);
        if (anotherClip) playhead.seek(0);
        if (anotherClip && endedByItself) playing.set(true);
        publish();
    }

    /** Shows a timeline from the start of a frame, or of the nearest one that exists. */
    public void showAt(Timeline next, int index) {
        playhead.start(next);
        moveTo(index);
    }

    public void setInFront(boolean front) {
        inFront = front;
        startOrStop();
    }

    private void pause() {
        playing.set(false);
        endedByItself = false;
    }

    private void startOrStop() {
        boolean moving = playing.get() && inFront;
        if (moving) endedByItself = false;
        ticker.setRunning(moving);
    }

    private void advance(long elapsed) {
        boolean hasDuration = playhead.timeline().duration() > 0;
        // A clip without duration shows its first frame, as it does in the game.
        if (hasDuration ? playhead.isFinished() : playhead.frameIndex() > 0) playhead.rewind();
        playhead.setLoop(repeat.get() || playhead.timeline().loops());
        if (!isLoading.getAsBoolean()) playhead.advance(elapsed);
        publish();
        if (playhead.isFinished() && hasDuration) {
            playing.set(false);
            endedByItself = true;
        }
    }

    private void publish() {
        if (playhead.timeline().size() != timeline.get().size()) range.set(null);
        timeline.set(playhead.timeline());
        unwrappedTicks.set(playhead.unwrappedTicks());
        frame.set(playhead.frameIndex());
    }
}
