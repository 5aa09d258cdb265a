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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.json.JsonText;
import pegbar.io.paths.SlashPaths;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.CharacterChange;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;

/** Writes a comparison as one self-contained HTML page, with both versions of each clip that changed. */
public final class DiffHtmlReport {
    /** Art with a longer side than this, in pixels, is scaled down. The box round a change still shows. */
    private static final double MAX_SIDE = 1024;

    /** Past this many bytes of pictures, further clips are listed but not shown. */
    private static final int MAX_PICTURE_BYTES = 96 << 20;

    private final Function<ImageFile, Page> pages;
    private final Progress progress;
    private final List<String> pictures = new ArrayList<>();
    private final Painter painter = new Painter(new CpuRenderer());
    private long bytes;

    /** One version of a clip. */
    private record ClipVersion(PlayableCharacter playable, CharacterSheets sheets, Clip clip) {}

    private DiffHtmlReport(Function<ImageFile, Page> pages, Progress progress) {
        this.pages = pages;
        this.progress = progress;
    }

    public static byte[] of(
            OlderVersion baseline, DiffJob.Result result, Function<ImageFile, Page> pages, Progress progress) {
        DiffHtmlReport page = new DiffHtmlReport(pages, progress);
        String data = JsonText.of(json -> {
            json.writeStringField("old", baseline.title());
            json.writeStringField("new", SlashPaths.of(baseline.newerPath()));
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
        try (InputStream template = requireNonNull(DiffHtmlReport.class.getResourceAsStream("report.html"))) {
            // Escaping stops a name from ending the script element, and the page inserts names only as text.
            return new String(template.readAllBytes(), UTF_8)
                    .replace("{\"data\": null}", data.replace("<", "\\u003c"))
                    .getBytes(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(DiffJob.FileChanges file, JsonGenerator json) throws IOException {
        Map<CharacterChange.Location, List<CharacterChange>> byClip = file.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> new CharacterChange.Location(
                                change.location().character(),
                                change.location().clip(),
                                change.location().facing(),
                                0,
                                0),
                        LinkedHashMap::new,
                        Collectors.toList()));
        int done = 0;
        for (Map.Entry<CharacterChange.Location, List<CharacterChange>> entry : byClip.entrySet()) {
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
            List<Optional<ClipVersion>> versions =
                    bytes > MAX_PICTURE_BYTES ? List.of() : clipVersions(file, entry.getKey());
            Rect area = versions.stream()
                    .flatMap(Optional::stream)
                    .map(clipVersion -> clipVersion.playable.bounds(clipVersion.clip))
                    .reduce(Rect.EMPTY, Rect::union)
                    .outer()
                    .toRect();
            double scale = Math.min(1, MAX_SIDE / Math.max(1, Math.max(area.width(), area.height())));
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
                if (!versions.isEmpty() && versions.get(side).isPresent()) {
                    writeFrames(versions.get(side).orElseThrow(), view, json);
                }
                json.writeEndArray();
            }
            json.writeArrayFieldStart("changes");
            for (CharacterChange change : entry.getValue()) {
                Rect box = view.toPixels(change.area());
                json.writeStartObject();
                json.writeStringField("kind", change.kind().id());
                json.writeStringField("text", change.location().title() + ": " + change.message());
                json.writeNumberField("frame", change.location().frame());
                json.writeNumberField("frames", change.location().frames());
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

    /**
     * Returns the old and the new version of a clip. For a change to a whole character, the clip is its reference clip,
     * usually the idle.
     */
    private List<Optional<ClipVersion>> clipVersions(DiffJob.FileChanges file, CharacterChange.Location location) {
        OpenFile old = file.old();
        OpenFile now = file.now();
        Function<OpenFile, Optional<CharacterDef>> named = side -> side.document().characters().stream()
                .filter(one -> one.name().equals(location.character()))
                .findFirst();
        Optional<CharacterDef> is = Optional.ofNullable(now).flatMap(named);
        Optional<CharacterDef> was = old == null
                ? Optional.empty()
                : now == null || is.isEmpty() ? named.apply(old) : DiffJob.findOldCharacter(old, now, is.orElseThrow());
        StageSide side =
                was.or(() -> is).map(one -> one.engine().likelySide(one)).orElse(StageSide.OPPONENT);
        BiFunction<OpenFile, CharacterDef, PlayableCharacter> toPlayable = (own, character) ->
                own.playable(character).withSide(side).withFacing(requireNonNullElse(location.facing(), Facing.DOWN));
        Function<PlayableCharacter, Optional<Clip>> clip = playable -> location.clip() == null
                ? playable.referenceClip()
                : playable.character().clipNamed(location.clip());
        Optional<ClipVersion> after = is.map(one -> toPlayable.apply(requireNonNull(now), one))
                .flatMap(playable -> clip.apply(playable)
                        .map(own ->
                                new ClipVersion(playable, requireNonNull(now).sheets(playable.character()), own)));
        Optional<ClipVersion> before = was.map(one -> toPlayable.apply(requireNonNull(old), one))
                .flatMap(playable -> after.flatMap(clipVersion -> DiffJob.comparison(
                                        requireNonNull(old),
                                        playable.character(),
                                        requireNonNull(now),
                                        clipVersion.playable,
                                        pages)
                                .findOldClip(clipVersion.clip))
                        .or(() -> clip.apply(playable))
                        .map(own ->
                                new ClipVersion(playable, requireNonNull(old).sheets(playable.character()), own)));
        return List.of(before, after);
    }

    /** Writes each frame as its picture's index, its start and its duration in seconds. */
    private void writeFrames(ClipVersion clipVersion, View view, JsonGenerator json) throws IOException {
        Timeline timeline = clipVersion.playable.timeline(clipVersion.clip);
        List<Pose> poses = clipVersion.playable.poses(clipVersion.clip);
        ReadableArt art = new ReadableArt(clipVersion.sheets, pages);
        // The page would show frames without pixels as art that was erased.
        if (!art.characterPixels(clipVersion.playable).canReadPixels(poses)) return;
        Map<Pose, Integer> drawn = new HashMap<>();
        for (int i = 0; i < poses.size() && bytes <= MAX_PICTURE_BYTES; i++) {
            Pose pose = poses.get(i);
            int picture = drawn.computeIfAbsent(new Pose(pose.frame().withoutIdentity(), pose.matrix()), key -> {
                pictures.add(Base64.getEncoder()
                        .encodeToString(PngEncoder.encode(painter.picture(
                                view.clip().width(), view.clip().height(), Argb.CLEAR, canvas -> {
                                    canvas.setView(view);
                                    canvas.setFilter(clipVersion.playable.filter());
                                    if (art.canDraw(pose.frame())) {
                                        pose.paint(canvas, clipVersion.sheets.pixels(pages), Argb.WHITE);
                                    }
                                }))));
                bytes += pictures.get(pictures.size() - 1).length();
                return pictures.size() - 1;
            });
            json.writeArray(new double[] {picture, Ticks.toSeconds(timeline.startOf(i)), timeline.secondsOf(i)}, 0, 3);
        }
    }
}
