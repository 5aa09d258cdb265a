package pegbar.ui.app.services;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import pegbar.model.clip.Ticks;

/**
 * The one source of time for everything that moves in the window. It asks JavaFX for pulses only while some ticker is
 * running. JavaFX thread only.
 */
public final class FrameClock {
    /** After a stall, at most this many seconds are caught up. */
    private static final double LONGEST_STEP = 0.25;

    private final List<Ticker> running = new ArrayList<>();
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            // A listener may start or stop tickers.
            for (Ticker ticker : List.copyOf(running)) ticker.pulse(now);
        }
    };

    /** Calls one listener on every frame of the display, while it is running. */
    public final class Ticker {
        private final LongConsumer listener;
        private boolean isRunning;
        private long lastPulse;

        private Ticker(LongConsumer listener) {
            this.listener = listener;
        }

        /** Starts or stops the calls. The time during which it was stopped is not counted. */
        public void setRunning(boolean on) {
            if (on == isRunning) return;
            isRunning = on;
            lastPulse = 0;
            if (on) {
                running.add(this);
                timer.start();
            } else {
                running.remove(this);
                if (running.isEmpty()) timer.stop();
            }
        }

        private void pulse(long now) {
            if (!isRunning) return;
            double seconds = lastPulse == 0 ? 0 : Math.min(LONGEST_STEP, (now - lastPulse) / 1e9);
            lastPulse = now;
            listener.accept(Ticks.ofSeconds(seconds));
        }
    }

    /** Makes a ticker, which is stopped at first. The listener gets the {@link Ticks} since its last call, or 0 after a start. */
    public Ticker newTicker(LongConsumer listener) {
        return new Ticker(listener);
    }

    /** Whether anything is moving. */
    public boolean isRunning() {
        return !running.isEmpty();
    }

    /** Stops every ticker, for when the window closes. */
    public void stopAll() {
        List.copyOf(running).forEach(ticker -> ticker.setRunning(false));
    }
}
