package pegbar.ui.workspace.stage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import pegbar.io.song.ChartFile;
import pegbar.io.stage.StageCast;
import pegbar.io.stageview.CastMember;
import pegbar.io.stageview.LoadedSetup;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.song.CameraState;
import pegbar.model.song.Chart;
import pegbar.model.song.Performance;
import pegbar.model.song.PlayingClip;
import pegbar.model.song.Role;
import pegbar.model.song.SingingCharacter;
import pegbar.model.song.SongCamera;
import pegbar.model.stage.BeatClock;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageMoment;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;

/** Decides what the characters and the camera are doing: performing the song or, without one, dancing. */
final class StageAnimator {
    private static final BeatClock DANCE_BEATS = BeatClock.steady(100);

    /** How quickly the camera glides to its target without a song, per second. */
    private static final double GLIDE_RATE = 6;

    /** Nudges that are closer together than this move the same pose, whatever is sung between them. */
    private static final long KEEP_POSE_NANOS = TimeUnit.SECONDS.toNanos(2);

    private record NudgedPose(Path character, int clip, long nanos) {}

    /** Whether the characters move while no song is chosen. */
    final BooleanProperty dancing = new SimpleBooleanProperty(true);

    private final StageViewModel model;
    private final SongPlayback song;
    private final ImageLoader images;
    private final Runnable redraw;
    private final FrameClock.Ticker ticker;
    private final Map<StageSide, SingingCharacter> dancers = new EnumMap<>(StageSide.class);

    /** The id of the pose that each character sang last, since the song was last moved or paused. */
    private final Map<StageSide, Integer> lastSung = new EnumMap<>(StageSide.class);

    private @Nullable NudgedPose nudged;
    private @Nullable Performance performance;
    private @Nullable SongCamera songCamera;
    private @Nullable StageCamera heldCamera;
    private @Nullable Vec2 cameraCentre;
    private Map<StageSide, Path> dancingCast = Map.of();
    private Vec2 cameraGoal = Vec2.ZERO;
    private long danceTime;

    StageAnimator(StageViewModel model, SongPlayback song, ImageLoader images, FrameClock clock, Runnable redraw) {
        this.model = model;
        this.song = song;
        this.images = images;
        this.redraw = redraw;
        ticker = clock.newTicker(this::advance);
        Stream.<ObservableValue<?>>of(model.shown, model.cameraSide, dancing)
                .forEach(value -> value.subscribe((before, now) -> update()));
        song.playback.playing().subscribe(on -> {
            lastSung.clear();
            nudged = null;
        });
        song.playback.frame().subscribe((before, now) -> redraw.run());
    }

    private void update() {
        LoadedSetup shown = model.shown.get();
        ChartFile chart = shown == null ? null : shown.chart();
        performance = null;
        songCamera = null;
        if (shown == null) {
            cameraCentre = null;
            dancingCast = Map.of();
            dancers.clear();
        } else if (chart == null) {
            prepareDance(shown);
        } else {
            prepareSong(shown, chart.chart());
        }
        ticker.setRunning(shown != null && chart == null);
        redraw.run();
    }

    private void prepareDance(LoadedSetup shown) {
        if (!dancingCast.equals(shown.setup().cast())
                || !dancers.keySet().equals(shown.cast().keySet())) {
            // All start together, so that they share one beat.
            dancers.clear();
            danceTime = 0;
            dancingCast = shown.setup().cast();
        }
        shown.cast().forEach((side, member) -> {
            PlayableCharacter staged = StageActor.asStaged(shown.stage(), member.playable());
            dancers.computeIfAbsent(side, key -> new SingingCharacter(staged)).continueWith(staged);
        });
        cameraGoal = shown.cameraTarget(model.cameraSide.get());
        if (cameraCentre == null) cameraCentre = cameraGoal;
    }

    private void prepareSong(LoadedSetup shown, Chart chart) {
        StageDef stage = shown.stage();
        Map<Role, PlayableCharacter> cast = new HashMap<>();
        shown.cast()
                .forEach(
                        (side, member) -> cast.put(roleOf(chart, side), StageActor.asStaged(stage, member.playable())));
        performance = new Performance(chart, cast);
        List<Vec2> targets = chart.lines().stream()
                .map(line -> shown.cameraTarget(line.side()))
                .toList();
        Vec2 otherwise = shown.cameraTarget(StageSide.OPPONENT);
        songCamera = new SongCamera(
                chart,
                new SongCamera.Setup(
                        line -> line >= 0 && line < targets.size() ? targets.get(line) : otherwise,
                        stage.zoom(),
                        stage.cameraSpeed(),
                        Optional.ofNullable(stage.startCamera())));
    }

    /** A character on a side for which the song has no role gets a line without notes, so that it dances. */
    private static Role roleOf(Chart chart, StageSide side) {
        return chart.role(side).orElseGet(() -> new Role(chart.lines().size(), 0, side, ""));
    }

    private void advance(long elapsed) {
        if (dancing.get()) {
            danceTime += elapsed;
            dancers.values().forEach(dancer -> dancer.advance(elapsed));
        }
        if (cameraCentre != null && heldCamera == null) {
            Vec2 gap = cameraGoal.minus(cameraCentre);
            cameraCentre = gap.length() < 0.5
                    ? cameraGoal
                    : cameraGoal.minus(gap.times(Math.exp(-GLIDE_RATE * Ticks.toSeconds(elapsed))));
        }
        ticker.setRunning(dancing.get() || !cameraGoal.equals(cameraCentre));
        redraw.run();
    }

    /** Keeps the camera still during a drag. Otherwise it would follow the character away from under the pointer. */
    void holdCamera(boolean hold) {
        heldCamera = hold ? model.current().map(this::camera).orElse(null) : null;
        redraw.run();
    }

    StageCamera camera(LoadedSetup shown) {
        if (heldCamera != null) return heldCamera;
        if (songCamera == null) {
            return new StageCamera(
                    Objects.requireNonNullElse(cameraCentre, cameraGoal),
                    usable(shown.stage().zoom()));
        }
        CameraState state = songCamera.at(song.time());
        return new StageCamera(state.centre(), usable(state.zoom()));
    }

    /** A file may hold a zoom with which nothing can be drawn. */
    private static double usable(double zoom) {
        return zoom > 0 ? Math.max(0.02, Math.min(50, zoom)) : 1;
    }

    /** The animation and frame that the character on a side shows now. */
    Optional<PlayingClip> playing(StageSide side) {
        return performance == null
                ? Optional.ofNullable(dancers.get(side)).flatMap(SingingCharacter::playing)
                : performance.clipAt(roleOf(performance.chart(), side), song.time());
    }

    /**
     * The animation whose offset the arrow keys change. While a song plays, a sung pose stays the target after the
     * character has returned to idle, so that a late key does not move idle instead. Before the first pose there is none.
     */
    Optional<Clip> clipToNudge(CastMember member) {
        Optional<Clip> shown = playing(member.side()).map(PlayingClip::clip);
        if (!isSongPlaying()) return shown;
        return Optional.ofNullable(nudged)
                .filter(pose ->
                        pose.character().equals(member.file()) && System.nanoTime() - pose.nanos() < KEEP_POSE_NANOS)
                .map(NudgedPose::clip)
                .or(() -> Optional.ofNullable(lastSung.get(member.side())))
                .flatMap(member.character()::clip)
                .or(() -> shown.filter(StageAnimator::isSung));
    }

    /** Keeps the pose that is being nudged as the target for a moment. A song changes poses faster than keys are pressed. */
    void keepPoseToNudge(CastMember member) {
        clipToNudge(member).ifPresent(clip -> nudged = new NudgedPose(member.file(), clip.id(), System.nanoTime()));
    }

    boolean isSongPlaying() {
        return song.playback.playing().get();
    }

    private static boolean isSung(Clip clip) {
        return clip.name().startsWith("sing");
    }

    Optional<SingingCharacter> dancer(StageSide side) {
        return Optional.ofNullable(dancers.get(side));
    }

    StageMoment moment(LoadedSetup shown) {
        List<StageActor> actors = new ArrayList<>();
        shown.cast().forEach((side, member) -> {
            IntFunction<Optional<Page>> pages = StageCast.pages(member.sheets(), images::whenDecoded);
            Optional<PlayingClip> playing = playing(side);
            playing.map(PlayingClip::clip)
                    .filter(clip -> isSongPlaying() && isSung(clip))
                    .ifPresent(clip -> lastSung.put(side, clip.id()));
            playing.map(now -> new StageActor(member.playable(), now.clip(), now.frameIndex(), 0, pages))
                    .or(() -> StageActor.resting(member.playable(), pages))
                    .ifPresent(actors::add);
        });
        return performance == null
                ? new StageMoment(camera(shown), danceTime, DANCE_BEATS, actors)
                : new StageMoment(
                        camera(shown), song.time(), performance.chart().tempo(), actors);
    }
}
