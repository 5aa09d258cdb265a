package pegbar.model.song;

import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;

/** Where the game's camera is during a song. Each move is a formula of time, so no moment depends on the frame rate. */
public final class SongCamera {
    /** Bops stop adding up at this extra zoom. */
    private static final double MAX_BOP = 0.45;

    /** The games count in for this many beats, while the camera already follows. */
    private static final int COUNTDOWN_BEATS = 5;

    /**
     * What the camera needs to know of the stage.
     *
     * @param targetOfLine the point that it looks at for each strum line
     * @param speed a factor on the rate at which it follows
     * @param start where it is when the countdown starts; empty if it is already at its first target
     */
    public record Setup(IntFunction<Vec2> targetOfLine, double stageZoom, double speed, Optional<Vec2> start) {}

    private record Move(int line, Vec2 from, Vec2 to, Optional<Tween> tween) {}

    private record ZoomChange(double from, double to, Tween tween) {}

    private final SongGame game;
    private final double countdownSeconds;
    private final Setup setup;
    private final NavigableMap<Long, Move> moves = new TreeMap<>();
    private final NavigableMap<Long, ZoomChange> zooms = new TreeMap<>();
    private final NavigableMap<Long, Double> bops = new TreeMap<>();

    public SongCamera(Chart chart, Setup setup) {
        this.game = chart.game();
        this.setup = setup;
        countdownSeconds = COUNTDOWN_BEATS * 60 / chart.tempo().bpmAt(0);
        Vec2 first = chart.lines().isEmpty() ? Vec2.ZERO : setup.targetOfLine().apply(0);
        moves.put(0L, new Move(chart.lines().isEmpty() ? -1 : 0, afterCountdown(first), first, Optional.empty()));
        zooms.put(0L, new ZoomChange(setup.stageZoom(), setup.stageZoom(), Tween.INSTANT));
        bops.put(0L, 0.0);
        for (SongEvent event : chart.events()) {
            long time = Math.max(0, event.time());
            if (event instanceof SongEvent.Focus focus
                    && focus.line() < chart.lines().size()) {
                Vec2 to = focus.offset()
                        .plus(
                                focus.line() < 0
                                        ? Vec2.ZERO
                                        : setup.targetOfLine().apply(focus.line()));
                Vec2 from = time == 0 && focus.move().isEmpty() ? afterCountdown(to) : centreAt(time);
                moves.put(time, new Move(focus.line(), from, to, focus.move()));
            } else if (event instanceof SongEvent.Zoom zoom) {
                double to = zoom.zoom() * (zoom.timesStageZoom() ? setup.stageZoom() : 1);
                zooms.put(time, new ZoomChange(baseZoomAt(time), to, zoom.change()));
            } else if (event instanceof SongEvent.Bop bop) {
                bops.put(time, Math.min(MAX_BOP, bop.amount() + (game.bopMultiplies ? 0 : bopAt(time))));
            }
        }
    }

    public CameraState at(long songTime) {
        long time = Math.max(0, songTime);
        double zoom = game.bopMultiplies ? baseZoomAt(time) * (1 + bopAt(time)) : baseZoomAt(time) + bopAt(time);
        return new CameraState(latest(moves, time).getValue().line(), centreAt(time), Math.max(0.01, zoom));
    }

    private Vec2 afterCountdown(Vec2 target) {
        return target.plus(setup.start().orElse(target).minus(target).times(gapLeftAfter(countdownSeconds)));
    }

    private double gapLeftAfter(double seconds) {
        return Math.exp(-game.followRate * Math.max(0, setup.speed()) * seconds);
    }

    private Vec2 centreAt(long time) {
        Map.Entry<Long, Move> entry = latest(moves, time);
        Move move = entry.getValue();
        long elapsed = time - entry.getKey();
        double done = move.tween()
                .map(tween -> tween.progress(elapsed))
                .orElseGet(() -> 1 - gapLeftAfter(Ticks.toSeconds(elapsed)));
        return move.from().plus(move.to().minus(move.from()).times(done));
    }

    private double baseZoomAt(long time) {
        Map.Entry<Long, ZoomChange> entry = latest(zooms, time);
        ZoomChange change = entry.getValue();
        return change.from() + (change.to() - change.from()) * change.tween().progress(time - entry.getKey());
    }

    private double bopAt(long time) {
        Map.Entry<Long, Double> entry = latest(bops, time);
        return entry.getValue() * Math.exp(-game.bopDecay * Ticks.toSeconds(time - entry.getKey()));
    }

    private static <T> Map.Entry<Long, T> latest(NavigableMap<Long, T> track, long time) {
        return Objects.requireNonNull(track.floorEntry(time));
    }
}
