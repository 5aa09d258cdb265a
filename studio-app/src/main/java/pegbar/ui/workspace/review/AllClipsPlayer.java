package pegbar.ui.workspace.review;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.review.ReviewState;
import pegbar.model.character.Clip;
import pegbar.model.clip.Ticks;
import pegbar.model.look.ClipKey;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.TabSnapshot;

/**
 * Plays every clip and facing of the character in front in turn, starting with those that have changed. Of a character
 * that was approved, a pass plays only the changed ones, until the tester asks for all.
 */
final class AllClipsPlayer {
    /** A shorter clip is repeated, so that there is time to see it. */
    private static final long SHORTEST_STAY = Ticks.ofSeconds(0.8);

    /** Whether the clips are being played in turn. Choosing a clip by hand stops that until the next character. */
    final BooleanProperty running = new SimpleBooleanProperty();

    /** Says how many clips have been played to their end. */
    final StringProperty progressText = new SimpleStringProperty("");

    private final ReviewViewModel model;
    private final ApprovalViewModel approval;
    private final ImageLoader images;
    private final Set<ClipKey> played = new HashSet<>();
    private @Nullable ClipKey playing;
    private long ticks;
    private boolean askedForAll;

    AllClipsPlayer(ReviewViewModel model, ApprovalViewModel approval, ImageLoader images, FrameClock clock) {
        this.model = model;
        this.approval = approval;
        this.images = images;
        FrameClock.Ticker ticker = clock.newTicker(this::advance);
        Stream.<ObservableValue<?>>of(running, model.playback.playing(), model.shown)
                .forEach(value -> value.subscribe(any -> ticker.setRunning(
                        running.get() && model.playback.playing().get() && model.shown.get() != null)));
        model.shown
                .map(shown -> List.of(shown.editor(), shown.character().id()))
                .subscribe(subject -> {
                    played.clear();
                    askedForAll = false;
                    playing = null;
                    progressText.set("");
                    running.set(subject != null && approval.queue.playsAll().get());
                    if (running.get()) model.playback.playing().set(true);
                });
    }

    void toggle() {
        boolean start = !running.get() || !model.playback.playing().get() || playsOnlyChanged();
        askedForAll = true;
        progressText.set("");
        running.set(start);
        approval.queue.playsAll().set(start);
        playing = null;
        if (start) {
            model.playback.moveTo(0);
            model.playback.playing().set(true);
        }
    }

    private boolean playsOnlyChanged() {
        TabSnapshot shown = model.shown.get();
        return !askedForAll
                && shown != null
                && approval.row.get() != null
                && approval.row.get().review().state() == ReviewState.CHANGED
                && approval.changedClips().stream().anyMatch(ClipKey.allOf(shown.playable())::contains);
    }

    private void advance(long elapsed) {
        TabSnapshot shown = model.shown.get();
        Clip clip = shown.clip().orElse(null);
        if (clip == null || images.isLoading(shown.sheets(), shown.timeline().frames())) return;
        ClipKey now =
                new ClipKey(clip.name(), clip.isDirectional() ? shown.playable().facing() : null);
        List<ClipKey> changed = approval.changedClips();
        if (!now.equals(playing)) {
            // Review itself moves to the first changed clip, once that is known.
            if (playing != null && !(played.isEmpty() && changed.contains(now))) running.set(false);
            playing = now;
            ticks = 0;
        }
        ticks += (long) (elapsed * model.playback.rate().get());
        long duration = Math.max(1, model.sequence.get().timeline().duration());
        if (ticks < duration * ((SHORTEST_STAY + duration - 1) / duration)) return;
        List<ClipKey> all = ClipKey.allOf(shown.playable());
        boolean onlyChanged = playsOnlyChanged();
        List<ClipKey> order = Stream.concat(
                        changed.stream().filter(all::contains), onlyChanged ? Stream.empty() : all.stream())
                .distinct()
                .toList();
        ticks = 0;
        if (order.isEmpty()) return;
        if (order.contains(now)) played.add(now);
        played.retainAll(order);
        String count = played.size() + " of " + order.size();
        progressText.set(
                onlyChanged
                        ? count + " changed"
                        : played.size() == order.size() ? "All " + order.size() + " played" : count + " played");
        ClipKey next = order.get((order.indexOf(now) + 1) % order.size());
        playing = next;
        if (next.facing() != null) {
            shown.editor().setSideAndFacing(shown.playable().side(), next.facing());
        }
        shown.editor()
                .selectClip(
                        shown.character().clipNamed(next.clip()).orElseThrow().id());
        model.playback.moveTo(0);
    }
}
