package pegbar.io.ops.render;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.song.OpenSong;
import pegbar.io.stage.StageCast;
import pegbar.model.atlas.Frame;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.song.StagedSong;
import pegbar.model.stage.StageCamera;
import pegbar.model.stage.StageMoment;

/** The game's view of one moment of a song, or of a stretch of it. Any thread. */
public final class SongPictures extends PictureSequence {
    /**
     * What to draw.
     *
     * @param from the song's time of the first picture, in ticks
     * @param to where the stretch ends; equal to {@code from} for one picture
     * @param centre null for where the song puts the camera, and likewise {@code zoom}
     * @param background a straight colour
     */
    public record Options(
            long from,
            long to,
            double fps,
            double scale,
            @Nullable Vec2 centre,
            @Nullable Double zoom,
            boolean hud,
            int background) {}

    private final OpenSong song;
    private final Options options;
    private final StagedSong staged;
    private final Timeline timeline;
    private final Function<ImageFile, Optional<Page>> pixels =
            PackRequest.decoder().andThen(Optional::of);
    private final Optional<StageHud> hud;

    /** @throws InputException if the pictures would be too many or too large */
    public SongPictures(OpenSong song, Options options, FileCache cache) {
        this.song = song;
        this.options = options;
        double count = Math.max(1, Math.ceil(Ticks.toSeconds(options.to - options.from) * options.fps - 1e-6));
        if (count > Timeline.MAX_FRAMES) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    song.file().file(),
                    "this stretch has more than " + Timeline.MAX_FRAMES + " pictures; choose a shorter one");
        }
        if (!Limits.allowsImage(
                (long) (StageCamera.WIDTH * options.scale), (long) (StageCamera.HEIGHT * options.scale))) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    song.file().file(),
                    "the picture would be more than " + Limits.imageLimitText() + "; lower the scale");
        }
        // A timeline needs frames, but only its times are used here.
        timeline = Timeline.atRate(
                Collections.nCopies((int) count, new Frame(0, "", 0, Rect.EMPTY, false, null)), options.fps, true);
        staged = song.perform(options.to + Ticks.PER_SECOND);
        Map<StageSide, OpenFile> singers = new EnumMap<>(StageSide.class);
        song.cast().forEach((role, open) -> singers.putIfAbsent(role.side(), open));
        hud = options.hud ? Optional.of(new StageHud(song.stage().stage().engine(), singers, cache)) : Optional.empty();
    }

    /** The files that the pictures are made from. */
    List<Path> inputs() {
        return Stream.of(
                        song.file().sources().stream(),
                        song.stage().files().stream(),
                        hud.stream().flatMap(shown -> shown.files().stream()),
                        song.cast().keySet().stream().flatMap(role -> song.sheets(role).files().stream()))
                .flatMap(files -> files)
                .toList();
    }

    @Override
    IntRect size() {
        return new IntRect(0, 0, (int) Math.max(1, Math.round(StageCamera.WIDTH * options.scale)), (int)
                Math.max(1, Math.round(StageCamera.HEIGHT * options.scale)));
    }

    @Override
    double scale() {
        return options.scale;
    }

    @Override
    Timeline timeline() {
        return timeline;
    }

    @Override
    String clipName() {
        return "the song";
    }

    @Override
    Page draw(Painter painter, int index) {
        long time = options.from + timeline.startOf(index);
        StageMoment moment = staged.at(time, role -> StageCast.pages(song.sheets(role), pixels));
        StageCamera camera = new StageCamera(
                Objects.requireNonNullElse(options.centre, moment.camera().centre()),
                Objects.requireNonNullElse(options.zoom, moment.camera().zoom()));
        DrawList scenery = song.stage()
                .picture(new StageMoment(camera, time, moment.beats(), moment.actors()), pixels)
                .onScreen();
        long lastBeat = moment.beats().ticksAt(Math.floor(moment.beats().beatAt(time)));
        return painter.picture(size().width(), size().height(), Argb.premultiply(options.background), canvas -> {
            canvas.setView(new View(options.scale, 0, 0, size()));
            scenery.paint(canvas);
            hud.ifPresent(shown -> shown.healthBar(pixels).paint(canvas, 1, Ticks.toSeconds(time - lastBeat), time));
        });
    }

    @Override
    List<Integer> distinctPositions(List<Integer> positions) {
        return positions;
    }

    @Override
    List<Problem> problems() {
        return List.of();
    }

    @Override
    int count() {
        return timeline.size();
    }
}
