package pegbar.io.song;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import pegbar.io.format.Document;
import pegbar.model.audio.SongMix;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;
import pegbar.model.song.Note;
import pegbar.model.song.SongEvent;
import pegbar.model.song.SongGame;
import pegbar.model.song.TempoMap;
import pegbar.model.song.Tween;

/** Reads a chart of a Codename Engine mod, with its song's metadata and events. The chart itself may be in Psych's form. */
final class CodenameChartReader {
    /** The names of the events that old files give by number. */
    private static final List<String> NUMBERED_EVENTS =
            List.of("", "Camera Movement", "BPM Change", "Alt Animation Toggle");
    /** A gradual change of tempo is cut into at most this many pieces. */
    private static final int MAX_PIECES = 256;

    private record Event(long time, String name, ChartValue params) {}

    private final ChartBuilder out;
    private final ChartValue root;
    private final Path folder;
    private final String variation;
    private final String difficulty;
    private final ChartValue metaFile;
    /** For each strum line, the times at which its alternate poses are switched on and off. */
    private final Map<Integer, NavigableMap<Long, Boolean>> alternates = new HashMap<>();

    private final List<ChartBuilder.BopRate> bops = new ArrayList<>();

    /** {@code folder} is the song's folder, which holds {@code charts}. */
    CodenameChartReader(ChartBuilder out, ChartValue root, Path folder) {
        this.out = out;
        this.root = root;
        this.folder = folder;
        variation = ChartFiles.name(ChartFiles.above(out.file, 2)).equals("charts")
                ? String.valueOf(ChartFiles.above(out.file, 1).getFileName())
                : "";
        difficulty = Document.baseNameOf(out.file);
        String varied = "meta" + (variation.isEmpty() ? "" : "-" + variation);
        metaFile = out.readFirst(folder, varied + "-" + difficulty + ".json", varied + ".json", "meta.json")
                .orElse(root.absent());
    }

    static boolean accepts(ChartValue root) {
        return root.get("strumLines").isList();
    }

    ChartFile read() {
        List<ChartValue> written = new ArrayList<>(root.get("events").list());
        out.readFirst(folder, variation.isEmpty() ? "events.json" : "events-" + variation + ".json")
                .ifPresent(file -> written.addAll(file.get("events").list()));
        List<Event> events = written.stream()
                .filter(ChartValue::isObject)
                .map(event -> new Event(event.get("time").millis(), nameOf(event), event.get("params")))
                .sorted(Comparator.comparingLong(Event::time))
                .toList();
        TempoMap tempo;
        String stage;
        if (accepts(root)) {
            tempo = tempo(events);
            stage = out.id(root.get("stage"), "stage");
            bops.add(new ChartBuilder.BopRate(0, meta("beatsPerMeasure").number(4), 0, ChartBuilder.BOP));
        } else {
            PsychChartReader sections = new PsychChartReader(out, root);
            tempo = sections.readNotes();
            stage = sections.stage();
        }
        events.forEach(event -> addEvent(event, tempo));
        List<ChartValue> lines = root.get("strumLines").list();
        for (int line = 0; line < lines.size(); line++) addLine(line, lines.get(line));
        out.addBops(tempo, bops);
        addTrack(SongMix.Part.INSTRUMENTAL, "Inst" + meta("instSuffix").text(""));
        if (meta("needsVoices").flag(true)) {
            addTrack(SongMix.Part.VOICES, "Voices" + meta("vocalsSuffix").text(""));
        }
        for (ChartValue line : lines) {
            String suffix = line.get("vocalsSuffix").text("");
            if (!suffix.isEmpty()) addTrack(SongMix.Part.VOICES, "Voices" + suffix);
        }
        String song = meta("displayName").text(String.valueOf(folder.getFileName()));
        return out.build(song, SongGame.CODENAME, difficulty, variation, stage, tempo, List.of(difficulty));
    }

    private ChartValue meta(String key) {
        return root.get("meta").get(key).or(metaFile.get(key));
    }

    private static String nameOf(ChartValue event) {
        int number = (int) event.get("type").number(0);
        return event.get("name").text(number > 0 && number < NUMBERED_EVENTS.size() ? NUMBERED_EVENTS.get(number) : "");
    }

    private TempoMap tempo(List<Event> events) {
        double bpm = meta("bpm").exists() ? meta("bpm").requireBpm(root) : 100;
        double beats = meta("beatsPerMeasure").number(4);
        NavigableMap<Long, TempoMap.Change> changes = new TreeMap<>(Map.of(0L, new TempoMap.Change(0, bpm, beats)));
        for (Event event : events) {
            if (event.name().equals("Time Signature Change")) {
                beats = event.params().at(0).number(4);
                changes.put(event.time(), new TempoMap.Change(event.time(), bpm, beats));
            } else if (event.name().equals("BPM Change") || event.name().equals("Continuous BPM Change")) {
                double target = event.params().at(0).requireBpm(event.params());
                double steps = event.name().equals("BPM Change") || target == bpm
                        ? 0
                        : Math.min(1e5, event.params().at(1).number(0));
                changes.tailMap(event.time(), false).clear();
                long time = event.time();
                int pieces = (int) Math.min(MAX_PIECES, Math.ceil(steps));
                for (int piece = 0; piece < pieces; piece++) {
                    double from = bpm + (target - bpm) * piece / pieces;
                    double to = bpm + (target - bpm) * (piece + 1) / pieces;
                    // At this constant tempo, the piece takes as long as it does while the tempo rises evenly.
                    double mean = (to - from) / Math.log(to / from);
                    changes.put(time, new TempoMap.Change(time, Double.isFinite(mean) ? mean : from, beats));
                    time += Ticks.ofSeconds(steps / pieces * 15 / mean);
                }
                bpm = target;
                changes.put(time, new TempoMap.Change(time, bpm, beats));
            }
        }
        return new TempoMap(List.copyOf(changes.values()));
    }

    private void addLine(int index, ChartValue line) {
        int type = (int) line.get("type").number(0);
        StageSide side =
                switch (line.get("position").text("")) {
                    case "dad", "opponent" -> StageSide.OPPONENT;
                    case "boyfriend", "bf", "player" -> StageSide.PLAYER;
                    case "girlfriend", "gf" -> StageSide.GIRLFRIEND;
                    default -> type == 1 ? StageSide.PLAYER : type == 2 ? StageSide.GIRLFRIEND : StageSide.OPPONENT;
                };
        out.addLine(
                side,
                line.get("characters").list().stream().map(id -> out.id(id, "")).toList());
        NavigableMap<Long, Boolean> toggles = alternates.getOrDefault(index, new TreeMap<>());
        for (ChartValue note : line.get("notes").list()) {
            note.get("time").requireNumber(note, "this note's \"time\"");
            int lane = (int) note.get("id").requireNumber(note, "this note's lane \"id\"");
            long time = note.get("time").millis();
            String kind = root.get("noteTypes")
                    .at((int) note.get("type").number(0) - 1)
                    .text("");
            Map.Entry<Long, Boolean> toggle = toggles.floorEntry(time);
            boolean alt = kind.equals("Alt Anim Note") || (toggle != null && toggle.getValue());
            out.addNote(
                    note,
                    new Note(
                            time,
                            Math.max(0, note.get("sLen").millis()),
                            Math.floorMod(lane, 4),
                            index,
                            index,
                            alt ? "-alt" : "",
                            kind.equals("No Anim Note") ? Note.Kind.SILENT : Note.Kind.SUNG));
        }
    }

    private void addEvent(Event event, TempoMap tempo) {
        long time = event.time();
        ChartValue params = event.params();
        switch (event.name()) {
            case "Camera Movement" -> {
                int line = (int) params.at(0).number(0);
                if (line >= 0) out.add(new SongEvent.Focus(time, line, Vec2.ZERO, move(event, tempo, 1, 2)));
            }
            case "Camera Zoom" -> {
                Tween change = move(event, tempo, 0, 3).orElseGet(() -> new Tween(Ticks.ofSeconds(2), "expoOut"));
                if (params.at(7).flag(false)) {
                    out.leaveOut("Camera Zoom that multiplies");
                } else if (!params.at(2).text("").equals("camHUD")) {
                    out.add(new SongEvent.Zoom(
                            time, params.at(1).number(1), !params.at(6).text("").equals("direct"), change));
                }
            }
            case "Add Camera Zoom" -> {
                if (!params.at(1).text("").equals("camHUD")) {
                    out.add(new SongEvent.Bop(time, params.at(0).number(0)));
                }
            }
            case "Camera Modulo Change" -> {
                String unit = params.at(2).text("BEAT");
                double beats = unit.equals("STEP")
                        ? 0.25
                        : unit.equals("MEASURE") ? meta("beatsPerMeasure").number(4) : 1;
                bops.add(new ChartBuilder.BopRate(
                        time,
                        params.at(0).number(4) * beats,
                        params.at(3).number(0) * beats,
                        ChartBuilder.BOP * params.at(1).number(1)));
            }
            case "Alt Animation Toggle" -> {
                int line = (int) params.at(2).number(0);
                alternates
                        .computeIfAbsent(line, any -> new TreeMap<>())
                        .put(time, params.at(0).flag(false));
                out.add(new SongEvent.IdleSuffix(time, line, params.at(1).flag(false) ? "-alt" : ""));
            }
            case "Play Animation" ->
                out.add(new SongEvent.PlayClip(
                        time, (int) params.at(0).number(0), params.at(1).text(""), 0));
            case "BPM Change", "Continuous BPM Change", "Time Signature Change" -> {
                // The tempo map already holds these.
            }
            default -> out.leaveOut(event.name());
        }
    }

    /**
     * How the camera moves. One parameter says whether it moves smoothly, and three others give the steps, the curve and
     * its direction. The result is empty if the camera follows at its usual rate.
     */
    private static Optional<Tween> move(Event event, TempoMap tempo, int smoothAt, int stepsAt) {
        ChartValue params = event.params();
        if (!params.at(smoothAt).flag(true)) return Optional.of(Tween.INSTANT);
        String ease = params.at(stepsAt + 1).text("CLASSIC");
        return ease.equals("CLASSIC")
                ? Optional.empty()
                : Optional.of(ChartBuilder.tween(
                        tempo,
                        event.time(),
                        params.at(stepsAt).number(4),
                        ease,
                        params.at(stepsAt + 2).text("In")));
    }

    private void addTrack(SongMix.Part part, String name) {
        out.addTrack(part, "songs/" + folder.getFileName() + "/song", 0, List.of(name + "-" + difficulty, name));
    }
}
