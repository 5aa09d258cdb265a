package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.OpenFile;
import pegbar.io.store.JsonText;
import pegbar.io.store.Slashes;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.Change;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/** One HTML page that needs no other file, with both versions of each clip that changed. */
public final class DiffPage {
    /** Larger art is scaled down. The box round what changed still shows. */
    private static final double LONGEST = 1024;

    /** Past this many bytes of pictures, further clips are listed but not shown. */
    private static final int BUDGET = 96 << 20;

    private final Function<ImageFile, Page> pages;
    private final Progress progress;
    private final List<String> pictures = new ArrayList<>();
    private final Painter painter = new Painter(new CpuRenderer());
    private long bytes;

    /** One version of a clip. */
    private record Take(Figure figure, Sheets sheets, Clip clip) {}

    private DiffPage(Function<ImageFile, Page> pages, Progress progress) {
        this.pages = pages;
        this.progress = progress;
    }

    public static byte[] of(
            Baseline baseline, DiffJob.Result result, Function<ImageFile, Page> pages, Progress progress) {
        DiffPage page = new DiffPage(pages, progress);
        String data = JsonText.of(json -> {
            json.writeStringField("old", baseline.title());
            json.writeStringField("new", Slashes.of(baseline.subject()));
            json.writeStringField("summary", new DiffText(result).summary());
            JsonText.strings(
                    json,
                    "warnings",
                    result.warnings().stream().map(String::valueOf).toList());
            json.writeArrayFieldStart("items");
            for (DiffJob.FileChanges file : MissingEntries.merged(result).files()) {
                page.write(file, json);
            }
            json.writeEndArray();
            JsonText.strings(json, "pictures", page.pictures);
        });
        try (InputStream template = requireNonNull(DiffPage.class.getResourceAsStream("report.html"))) {
            // Nothing in a name can end the script element, and the page only ever sets names as text.
            return new String(template.readAllBytes(), UTF_8)
                    .replace("{\"data\": null}", data.replace("<", "\\u003c"))
                    .getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(DiffJob.FileChanges file, JsonGenerator json) throws IOException {
        Map<Change.Where, List<Change>> byClip = file.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> new Change.Where(
                                change.where().character(),
                                change.where().clip(),
                                change.where().facing(),
                                0,
                                0),
                        LinkedHashMap::new,
                        Collectors.toList()));
        int done = 0;
        for (Map.Entry<Change.Where, List<Change>> entry : byClip.entrySet()) {
            progress.report(done++, byClip.size());
            json.writeStartObject();
            json.writeStringField(
                    "file",
                    file.file().getFileName()
                            + (file.now() != null
                                            && file.now()
                                                            .document()
                                                            .characters()
                                                            .size()
                                                    > 1
                                    ? ": " + entry.getKey().character()
                                    : ""));
            json.writeStringField("title", entry.getKey().title());
            List<Optional<Take>> takes = bytes > BUDGET ? List.of() : takes(file, entry.getKey());
            Rect area = takes.stream()
                    .flatMap(Optional::stream)
                    .map(take -> take.figure.bounds(take.clip))
                    .reduce(Rect.EMPTY, Rect::union)
                    .outer()
                    .toRect();
            double scale = Math.min(1, LONGEST / Math.max(1, Math.max(area.width(), area.height())));
            View view = new View(
                    scale,
                    -area.x() * scale,
                    -area.y() * scale,
                    new IntRect(0, 0, (int) Math.max(1, Math.ceil(area.width() * scale)), (int)
                            Math.max(1, Math.ceil(area.height() * scale))));
            json.writeNumberField("width", view.clip().width());
            json.writeNumberField("height", view.clip().height());
            for (int side = 0; side < 2; side++) {
                json.writeArrayFieldStart(side == 0 ? "old" : "new");
                if (!takes.isEmpty() && takes.get(side).isPresent()) {
                    frames(takes.get(side).orElseThrow(), view, json);
                }
                json.writeEndArray();
            }
            json.writeArrayFieldStart("changes");
            for (Change change : entry.getValue()) {
                Rect box = view.toPixels(change.area());
                json.writeStartObject();
                json.writeStringField("kind", change.kind().id());
                json.writeStringField("text", change.where().title() + ": " + change.message());
                json.writeNumberField("frame", change.where().frame());
                json.writeNumberField("frames", change.where().frames());
                json.writeFieldName("box");
                json.writeArray(
                        new double[] {box.x(), box.y(), box.width(), box.height()},
                        0,
                        change.area().isEmpty() ? 0 : 4);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    /** The old and the new. For a change to a whole character, they are of its idle. */
    private List<Optional<Take>> takes(DiffJob.FileChanges file, Change.Where where) {
        OpenFile old = file.old();
        OpenFile now = file.now();
        Function<OpenFile, Optional<CharacterDef>> named = side -> side.document().characters().stream()
                .filter(one -> one.name().equals(where.character()))
                .findFirst();
        Optional<CharacterDef> is = Optional.ofNullable(now).flatMap(named);
        Optional<CharacterDef> was = old == null
                ? Optional.empty()
                : now == null || is.isEmpty() ? named.apply(old) : DiffJob.partner(old, now, is.orElseThrow());
        Side side = was.or(() -> is).map(one -> one.engine().likelySide(one)).orElse(Side.OPPONENT);
        BiFunction<OpenFile, CharacterDef, Figure> stand = (own, character) ->
                own.figure(character).on(side).turned(requireNonNullElse(where.facing(), Facing.DOWN));
        Function<Figure, Optional<Clip>> clip = figure ->
                where.clip() == null ? figure.reference() : figure.character().clipNamed(where.clip());
        Optional<Take> after = is.map(one -> stand.apply(requireNonNull(now), one))
                .flatMap(figure -> clip.apply(figure)
                        .map(own -> new Take(figure, requireNonNull(now).sheets(figure.character()), own)));
        Optional<Take> before = was.map(one -> stand.apply(requireNonNull(old), one))
                .flatMap(figure -> after.flatMap(take -> DiffJob.comparison(
                                        requireNonNull(old),
                                        figure.character(),
                                        requireNonNull(now),
                                        take.figure,
                                        pages)
                                .partner(take.clip))
                        .or(() -> clip.apply(figure))
                        .map(own -> new Take(figure, requireNonNull(old).sheets(figure.character()), own)));
        return List.of(before, after);
    }

    /** Each frame is its picture's number, its start and its length in seconds. */
    private void frames(Take take, View view, JsonGenerator json) throws IOException {
        Timeline timeline = take.figure.timeline(take.clip);
        List<Pose> poses = take.figure.poses(take.clip);
        ReadableArt art = new ReadableArt(take.sheets, pages);
        // The page would show frames without pixels as art that was erased.
        if (!art.footage(take.figure).canSee(poses)) return;
        Map<Pose, Integer> drawn = new HashMap<>();
        for (int i = 0; i < poses.size() && bytes <= BUDGET; i++) {
            Pose pose = poses.get(i);
            int picture = drawn.computeIfAbsent(new Pose(pose.frame().picture(), pose.matrix()), key -> {
                pictures.add(Base64.getEncoder()
                        .encodeToString(PngEncoder.encode(painter.picture(
                                view.clip().width(), view.clip().height(), Argb.CLEAR, canvas -> {
                                    canvas.setView(view);
                                    canvas.setFilter(take.figure.filter());
                                    if (art.canDraw(pose.frame())) {
                                        pose.paint(canvas, take.sheets.pixels(pages), Argb.WHITE);
                                    }
                                }))));
                bytes += pictures.get(pictures.size() - 1).length();
                return pictures.size() - 1;
            });
            json.writeArray(new double[] {picture, Ticks.toSeconds(timeline.startOf(i)), timeline.secondsOf(i)}, 0, 3);
        }
    }
}
