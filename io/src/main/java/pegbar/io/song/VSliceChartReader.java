package pegbar.io.song;

import static pegbar.io.song.ChartBuilder.GIRLFRIEND;
import static pegbar.io.song.ChartBuilder.OPPONENT;
import static pegbar.io.song.ChartBuilder.PLAYER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.model.audio.SongMix;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.geom.Vec2;
import pegbar.model.song.Note;
import pegbar.model.song.SongEvent;
import pegbar.model.song.SongGame;
import pegbar.model.song.TempoMap;
import pegbar.model.song.Tween;

/** Reads one difficulty of a V-Slice chart, with the metadata that lies beside it. */
final class VSliceChartReader {
    private static final Pattern FILE_NAME = Pattern.compile("(.*)-chart(?:-(.*))?", Pattern.CASE_INSENSITIVE);

    private final ChartBuilder out;
    private final ChartValue root;
    private final List<ChartBuilder.BopRate> bops =
            new ArrayList<>(List.of(new ChartBuilder.BopRate(0, 4, 0, ChartBuilder.BOP)));

    VSliceChartReader(ChartBuilder out, ChartValue root) {
        this.out = out;
        this.root = root;
    }

    static boolean accepts(ChartValue root) {
        return root.get("notes").isObject()
                && (root.get("scrollSpeed").exists()
                        || root.get("version").exists()
                        || root.get("events").isList());
    }

    ChartFile read(@Nullable String wanted) {
        Matcher name = FILE_NAME.matcher(Document.baseNameOf(out.file));
        boolean named = name.matches();
        String id = named ? name.group(1) : Document.baseNameOf(out.file);
        String variation = named && name.group(2) != null ? name.group(2) : "";
        String metadataName = id + "-metadata" + suffix(variation) + ".json";
        ChartValue metadata = out.readFirst(ChartFiles.above(out.file, 1), metadataName)
                .orElseThrow(() -> new InputException(
                        ProblemCode.MISSING_FILE,
                        out.file,
                        "the chart's tempo and characters are in " + metadataName
                                + ", which is missing; put that file beside the chart"));
        List<String> held = root.get("notes").keys();
        List<String> difficulties = Stream.concat(
                        metadata.get("playData").get("difficulties").list().stream()
                                .map(value -> value.text(""))
                                .filter(held::contains),
                        held.stream())
                .distinct()
                .toList();
        String difficulty = wanted != null
                ? wanted
                : difficulties.isEmpty() || held.contains("normal") ? "normal" : difficulties.get(0);
        ChartValue characters = metadata.get("playData").get("characters");
        out.addLine(StageSide.OPPONENT, List.of(out.id(characters.get("opponent"), "")));
        out.addLine(StageSide.PLAYER, List.of(out.id(characters.get("player"), "")));
        out.addLine(StageSide.GIRLFRIEND, List.of(out.id(characters.get("girlfriend"), "")));
        root.get("notes").get(difficulty).list().forEach(this::addNote);
        TempoMap tempo = tempo(metadata);
        root.get("events").list().stream()
                .sorted(Comparator.comparingLong(event -> event.get("t").millis()))
                .forEach(event -> addEvent(event, tempo));
        out.addBops(tempo, bops);
        addTracks("songs/" + id, variation, metadata);
        String stage = out.id(metadata.get("playData").get("stage"), "mainStage");
        return out.build(
                metadata.get("songName").text(id), SongGame.V_SLICE, difficulty, variation, stage, tempo, difficulties);
    }

    private static TempoMap tempo(ChartValue metadata) {
        List<TempoMap.Change> changes = new ArrayList<>();
        for (ChartValue change : metadata.get("timeChanges").list()) {
            double noteValue = change.get("d").number(0) > 0 ? change.get("d").number(0) : 4;
            changes.add(new TempoMap.Change(
                    change.get("t").millis(),
                    change.get("bpm").requireBpm(change) * noteValue / 4,
                    change.get("n").number(4)));
        }
        if (changes.isEmpty()) {
            throw metadata.error("it gives the song no tempo; save the song again in the game's chart editor");
        }
        return new TempoMap(changes);
    }

    private void addNote(ChartValue note) {
        note.get("t").requireNumber(note, "this note's time \"t\"");
        int lane = (int) note.get("d").requireNumber(note, "this note's lane \"d\"");
        if (lane < 0 || lane > 7) return;
        int line = lane < 4 ? PLAYER : OPPONENT;
        String kind = note.get("k").text("");
        out.addNote(
                note,
                new Note(
                        note.get("t").millis(),
                        Math.max(0, note.get("l").millis()),
                        lane % 4,
                        line,
                        line,
                        kind.equals("alt") ? "-alt" : "",
                        kind.equals("noanim") ? Note.Kind.SILENT : Note.Kind.SUNG));
    }

    private void addEvent(ChartValue event, TempoMap tempo) {
        long time = event.get("t").millis();
        ChartValue value = event.get("v");
        String ease = value.get("ease").text("");
        Tween tween = ChartBuilder.tween(
                tempo,
                time,
                value.get("duration").number(4),
                ease,
                value.get("easeDir").text("In"));
        switch (event.get("e").text("")) {
            case "FocusCamera" -> {
                int who = (int) value.get("char").or(value).number(0);
                int line = who == 0 ? PLAYER : who == 1 ? OPPONENT : who == 2 ? GIRLFRIEND : -1;
                Vec2 offset = new Vec2(value.get("x").number(0), value.get("y").number(0));
                out.add(new SongEvent.Focus(
                        time,
                        line,
                        offset,
                        ease.isEmpty() || ease.equals("CLASSIC") ? Optional.empty() : Optional.of(tween)));
            }
            case "ZoomCamera" ->
                out.add(new SongEvent.Zoom(
                        time,
                        value.get("zoom").or(value).number(1),
                        !value.get("mode").text("direct").equals("direct"),
                        tween));
            case "SetCameraBop" ->
                bops.add(new ChartBuilder.BopRate(
                        time,
                        value.get("rate").number(4),
                        value.get("offset").number(0),
                        ChartBuilder.BOP * value.get("intensity").number(1)));
            case "PlayAnimation" -> {
                int line =
                        switch (value.get("target").text("boyfriend")) {
                            case "boyfriend", "bf", "player" -> PLAYER;
                            case "dad", "opponent" -> OPPONENT;
                            case "girlfriend", "gf" -> GIRLFRIEND;
                            default -> -1;
                        };
                if (line < 0) out.leaveOut("PlayAnimation on a prop");
                out.add(new SongEvent.PlayClip(time, line, value.get("anim").text("idle"), 0));
            }
            default -> out.leaveOut(event.get("e").text(""));
        }
    }

    private void addTracks(String folder, String variation, ChartValue metadata) {
        ChartValue characters = metadata.get("playData").get("characters");
        long start = metadata.get("offsets").get("instrumental").millis();
        out.addTrack(
                SongMix.Part.INSTRUMENTAL,
                folder,
                start,
                List.of("Inst" + suffix(characters.get("instrumental").text(""))));
        boolean found = false;
        for (String role : List.of("player", "opponent")) {
            String id = characters.get(role).text("");
            long own = start + metadata.get("offsets").get("vocals").get(id).millis();
            ChartValue listed = characters.get(role + "Vocals");
            for (ChartValue name : listed.list()) {
                long offset = metadata.get("offsets")
                        .get("vocals")
                        .get(name.text(""))
                        .or(metadata.get("offsets").get("vocals").get(id))
                        .millis();
                found |= out.addTrack(
                        SongMix.Part.VOICES,
                        folder,
                        start + offset,
                        List.of("Voices-" + name.text("") + suffix(variation)));
            }
            if (listed.exists()) continue;
            List<String> names = new ArrayList<>();
            for (String rest = id; !rest.isEmpty(); rest = rest.substring(0, Math.max(0, rest.lastIndexOf('-')))) {
                names.add("Voices-" + rest + suffix(variation));
            }
            found |= out.addTrack(SongMix.Part.VOICES, folder, own, names);
        }
        if (!found) out.addTrack(SongMix.Part.VOICES, folder, start, List.of("Voices" + suffix(variation)));
    }

    private static String suffix(String name) {
        return name.isEmpty() ? "" : "-" + name;
    }
}
