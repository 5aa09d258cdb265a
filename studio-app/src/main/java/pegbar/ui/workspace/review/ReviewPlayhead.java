package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNullElse;

import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.LongProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleLongProperty;
import javafx.beans.property.SimpleObjectProperty;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;

/** The reviewer's playhead. It always loops, either way, over the whole roll or a range of it. */
final class ReviewPlayhead {
    private static final double LONGEST_STEP = 0.25;

    final BooleanProperty playing = new SimpleBooleanProperty();
    final BooleanProperty backwards = new SimpleBooleanProperty();
    final ObjectProperty<Double> rate = new SimpleObjectProperty<>(1.0);
    final IntegerProperty index = new SimpleIntegerProperty();

    /** Null for the whole roll. */
    final ObjectProperty<Range> range = new SimpleObjectProperty<>();

    /** Ticks that do not wrap, for clips of other lengths. */
    final LongProperty clock = new SimpleLongProperty();

    private Timeline timeline = Timeline.EMPTY;
    private long ticks;
    private long lastPulse;

    /** Both ends are included. */
    record Range(int from, int to) {
        static Range between(int a, int b) {
            return new Range(Math.min(a, b), Math.max(a, b));
        }
    }

    ReviewPlayhead() {
        AnimationTimer timer = new AnimationTimer() {
            @Override
            public void handle(long now) {
                if (lastPulse != 0) {
                    advance(Ticks.ofSeconds(rate.get() * Math.min(LONGEST_STEP, (now - lastPulse) / 1e9)));
                }
                lastPulse = now;
            }
        };
        playing.subscribe(on -> {
            lastPulse = 0;
            if (on) {
                timer.start();
            } else {
                timer.stop();
            }
        });
    }

    void setTimeline(Timeline next, int position) {
        if (next.size() != timeline.size()) range.set(null);
        timeline = next;
        moveTo(Math.min(position, next.size() - 1));
    }

    Range effectiveRange() {
        return requireNonNullElse(range.get(), new Range(0, Math.max(0, timeline.size() - 1)));
    }

    void play(boolean back) {
        playing.set(!playing.get() || backwards.get() != back);
        backwards.set(back);
    }

    /** Pauses on a frame. */
    void seek(int position) {
        playing.set(false);
        moveTo(position);
    }

    /** It wraps round within the range. */
    void step(int by) {
        seek(effectiveRange().from
                + Math.floorMod(
                        index.get() + by - effectiveRange().from, effectiveRange().to - effectiveRange().from + 1));
    }

    void moveTo(int position) {
        int within = Math.max(0, Math.min(timeline.size() - 1, position));
        ticks = timeline.isEmpty() ? 0 : timeline.startOf(within);
        clock.set(ticks);
        index.set(within);
    }

    void advance(long elapsed) {
        long signed = backwards.get() ? -elapsed : elapsed;
        clock.set(clock.get() + signed);
        if (timeline.duration() == 0) return;
        long start = timeline.startOf(effectiveRange().from);
        long end = effectiveRange().to + 1 < timeline.size()
                ? timeline.startOf(effectiveRange().to + 1)
                : timeline.duration();
        ticks = start + Math.floorMod(ticks + signed - start, Math.max(1, end - start));
        index.set(timeline.indexAt(ticks));
    }
}
