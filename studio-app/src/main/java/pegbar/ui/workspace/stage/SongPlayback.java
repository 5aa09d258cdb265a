package pegbar.ui.workspace.stage;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.audio.AudioPlayers;
import pegbar.io.assets.FileWatcher;
import pegbar.io.song.ChartFile;
import pegbar.io.song.SongAudio;
import pegbar.io.song.SongTrack;
import pegbar.model.atlas.Frame;
import pegbar.model.audio.AudioPlayer;
import pegbar.model.audio.SilentPlayer;
import pegbar.model.audio.SongMix;
import pegbar.model.clip.Playhead;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.geom.Rect;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.widgets.Nodes;

/**
 * Plays the chosen song. The sound is the clock: the timeline's playhead follows it, and moves it only when the user
 * moves the playhead.
 */
public final class SongPlayback {
    /** The timeline divides a song into frames of this length. */
    static final long FRAME_TICKS = Ticks.PER_SECOND / 60;

    private static final Frame BLANK = new Frame(0, "", 0, Rect.EMPTY, false, null);
    private static final long TAIL = Ticks.ofSeconds(2);

    private record OpenedSound(SongAudio audio, AudioPlayer player) {}

    /** Where a song was left: its moment in ticks, and its loop if it had one. */
    private record Place(long time, Playhead.@Nullable Range loop) {}

    /** The state that the timeline and the transport show. It is never in front, so it does not move by itself. */
    final Playback playback;

    /** The song; null if none is chosen. */
    final ObjectProperty<ChartFile> chart = new SimpleObjectProperty<>();

    final ObjectProperty<SongMix> mix = new SimpleObjectProperty<>(SongMix.EMPTY);

    /** Why some or all of the sound cannot be heard; empty if all of it can. */
    final StringProperty soundNote = new SimpleStringProperty("");

    final BooleanProperty muted = new SimpleBooleanProperty();
    private final StageViewModel model;
    private final BackgroundJobs jobs;
    private final FrameClock.Ticker ticker;
    private final FileWatcher watcher = new FileWatcher(changed -> Platform.runLater(this::loadSound));

    /** Where each song was when the user went to another workspace or tab. */
    private final Map<Object, Place> places = new HashMap<>();

    private AudioPlayer player = silence(0);
    private List<String> warnings = List.of();
    private @Nullable Object runningLoad;
    private boolean followingSound;
    private long time;

    public SongPlayback(StageViewModel model, BackgroundJobs jobs, FrameClock clock, ShutdownTasks shutdown) {
        this.model = model;
        this.jobs = jobs;
        playback = new Playback(clock, () -> false);
        playback.playing().set(false);
        ticker = clock.newTicker(elapsed -> followSound());
        model.shown.subscribe(now -> show(now == null ? null : now.chart()));
        playback.playing().subscribe((before, now) -> startOrStop());
        playback.frame().subscribe((before, now) -> {
            if (followingSound) return;
            time = now.intValue() * FRAME_TICKS;
            player.seek(time);
        });
        Stream.<ObservableValue<?>>of(playback.rate(), playback.range(), muted)
                .forEach(value -> value.subscribe((before, now) -> applyOptions()));
        shutdown.add(() -> {
            runningLoad = null;
            watcher.close();
            player.close();
        });
    }

    /** The moment of the song that is shown, in ticks. */
    long time() {
        return time;
    }

    private void show(@Nullable ChartFile next) {
        ChartFile before = chart.get();
        boolean sameSound = next != null
                && before != null
                && next.tracks().equals(before.tracks())
                && next.chart().song().equals(before.chart().song());
        boolean isNew = !Objects.equals(next, before);
        if (isNew && !sameSound) {
            if (before != null && model.shown.get() == null) {
                places.put(keyOf(before), new Place(time, playback.range().get()));
            }
            Place place =
                    Objects.requireNonNullElse(next == null ? null : places.remove(keyOf(next)), new Place(0, null));
            playback.playing().set(false);
            playback.range().set(null);
            runningLoad = null;
            time = place.time();
            warnings = List.of();
            mix.set(SongMix.EMPTY);
            long loopEnd = place.loop() == null ? 0 : (place.loop().to() + 1) * FRAME_TICKS;
            use(silence(next == null ? 0 : Math.max(next.chart().end() + TAIL, Math.max(time, loopEnd))));
            playback.range().set(place.loop());
        }
        chart.set(next);
        if (isNew && (!sameSound || (next != null && next.chart().end() > player.duration()))) loadSound();
        if (next != null && model.takeRequestToPlay()) playback.playing().set(true);
    }

    private static Object keyOf(ChartFile song) {
        return List.of(song.chart().song(), song.tracks());
    }

    private void loadSound() {
        ChartFile song = chart.get();
        watcher.watch(
                song == null
                        ? Set.of()
                        : song.tracks().stream().map(SongTrack::file).collect(Collectors.toSet()),
                false);
        if (song == null) return;
        Object token = new Object();
        runningLoad = token;
        soundNote.set("Loading the sound…");
        jobs.runLongTask(
                "Loading the sound",
                () -> {
                    SongAudio audio = SongAudio.load(song);
                    long duration =
                            Math.max(audio.mix().duration(), song.chart().end() + TAIL);
                    return new OpenedSound(audio, AudioPlayers.open(audio.mix(), duration));
                },
                opened -> {
                    if (!token.equals(runningLoad)) {
                        opened.player().close();
                        return;
                    }
                    runningLoad = null;
                    warnings = opened.audio().warnings();
                    use(opened.player());
                    mix.set(opened.audio().mix());
                });
    }

    /** Goes on with another player, from the same moment. */
    private void use(AudioPlayer next) {
        player.close();
        player = next;
        time = Math.min(time, next.duration());
        int frames = (int) Math.min(Timeline.MAX_FRAMES, (next.duration() + FRAME_TICKS - 1) / FRAME_TICKS);
        movePlayhead(() -> playback.showAt(
                Timeline.ofEqualDurations(Collections.nCopies(frames, BLANK), Ticks.toSeconds(FRAME_TICKS), false),
                frameIndex()));
        player.seek(time);
        applyOptions();
        startOrStop();
    }

    private void applyOptions() {
        Playhead.Range range = playback.range().get();
        player.setSpeed(playback.rate().get());
        player.setVolume(muted.get() ? 0 : 1);
        if (range == null) {
            player.clearLoop();
        } else {
            player.setLoop(range.from() * FRAME_TICKS, (range.to() + 1) * FRAME_TICKS);
        }
    }

    /** A song that is asked to play while its sound is loading starts when the sound is there. */
    private void startOrStop() {
        boolean on = playback.playing().get() && runningLoad == null;
        if (on) {
            player.play();
        } else {
            player.pause();
        }
        ticker.setRunning(on);
        if (runningLoad == null) describeSound();
    }

    private void describeSound() {
        soundNote.set(
                chart.get() == null
                        ? ""
                        : Stream.concat(warnings.stream(), player.silenceReason().stream())
                                .map(Nodes::sentence)
                                .distinct()
                                .collect(Collectors.joining(" ")));
    }

    private void followSound() {
        time = player.position();
        movePlayhead(() -> playback.moveTo(frameIndex()));
        if (!player.isPlaying()) playback.playing().set(false);
    }

    private int frameIndex() {
        return (int) (time / FRAME_TICKS);
    }

    private void movePlayhead(Runnable move) {
        followingSound = true;
        try {
            move.run();
        } finally {
            followingSound = false;
        }
    }

    private static AudioPlayer silence(long duration) {
        return new SilentPlayer(duration, "", System::nanoTime);
    }
}
