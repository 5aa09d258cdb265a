package pegbar.io.song;

import static pegbar.io.song.ChartBuilder.GIRLFRIEND;
import static pegbar.io.song.ChartBuilder.OPPONENT;
import static pegbar.io.song.ChartBuilder.PLAYER;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.format.Document;
import pegbar.model.audio.SongMix;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Ticks;
import pegbar.model.geom.Vec2;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.model.song.SongEvent;
import pegbar.model.song.SongGame;
import pegbar.model.song.TempoMap;

/** Reads the charts that are made of sections: those of Psych Engine, and those of the game before V-Slice. */
final class PsychChartReader {
    private static final List<String> NOTE_TYPES =
            List.of("", "Alt Animation", "Hey!", "Hurt Note", "GF Sing", "No Animation");
    private static final String FOLLOW_POSITION = "Camera Follow Pos";

    private record Event(long time, String name, ChartValue first, ChartValue second) {}

    private final ChartBuilder out;
    private final ChartValue song;
    private final List<Event> events = new ArrayList<>();
    /** The line in focus from the start of each section. */
    private final NavigableMap<Long, Integer> sections = new TreeMap<>();

    private long firstOpponentNote = Long.MAX_VALUE;

    PsychChartReader(ChartBuilder out, ChartValue root) {
        this.out = out;
        this.song = songOf(root);
    }

    static boolean accepts(ChartValue root) {
        ChartValue song = songOf(root);
        return song.get("notes").isList()
                && (song.get("player2").exists()
                        || song.get("notes").at(0).get("sectionNotes").exists());
    }

    private static ChartValue songOf(ChartValue root) {
        return root.get("song").isObject() ? root.get("song") : root;
    }

    /** Reads a chart of a Psych mod. */
    ChartFile read() {
        Path folder = ChartFiles.above(out.file, 1);
        String name = song.get("song").text(ChartFiles.name(folder));
        out.readFirst(folder, "events.json").map(PsychChartReader::songOf).ifPresent(this::collectEvents);
        TempoMap tempo = readNotes();
        addTracks("songs/" + Chart.psychPathName(name));
        String stem = Document.baseNameOf(out.file).toLowerCase(Locale.ROOT);
        String prefix = Stream.of(ChartFiles.name(folder), Chart.psychPathName(name))
                .filter(stem::startsWith)
                .findFirst()
                .orElse("");
        String rest = stem.substring(prefix.length()).replaceFirst("^-", "");
        String difficulty = rest.isEmpty() ? "normal" : rest;
        return out.build(name, SongGame.PSYCH, difficulty, "", stage(), tempo, List.of(difficulty));
    }

    String stage() {
        return out.id(
                song.get("stage"),
                switch (Chart.psychPathName(song.get("song").text(""))) {
                    case "spookeez", "south", "monster" -> "spooky";
                    case "pico", "blammed", "philly", "philly-nice" -> "philly";
                    case "milf", "satin-panties", "high" -> "limo";
                    case "cocoa", "eggnog" -> "mall";
                    case "winter-horrorland" -> "mallEvil";
                    case "senpai", "roses" -> "school";
                    case "thorns" -> "schoolEvil";
                    case "ugh", "guns", "stress" -> "tank";
                    default -> "stage";
                });
    }

    /** Adds the characters, notes and events, and returns the tempo. */
    TempoMap readNotes() {
        out.addLine(StageSide.OPPONENT, List.of(out.id(song.get("player2"), "dad")));
        out.addLine(StageSide.PLAYER, List.of(out.id(song.get("player1"), "bf")));
        out.addLine(StageSide.GIRLFRIEND, List.of(out.id(song.get("gfVersion").or(song.get("player3")), "gf")));
        double bpm = song.get("bpm").requireBpm(song);
        List<TempoMap.Change> changes = new ArrayList<>(List.of(new TempoMap.Change(0, bpm, 4)));
        double seconds = 0;
        for (ChartValue section : song.get("notes").list()) {
            if (section.get("changeBPM").flag(false) && section.get("bpm").number(0) > 0) {
                bpm = section.get("bpm").requireBpm(section);
            }
            double beats = section.get("sectionBeats").number(0) > 0
                    ? section.get("sectionBeats").number(0)
                    : 4;
            long start = Ticks.ofSeconds(seconds);
            boolean mustHit = section.get("mustHitSection").flag(false);
            if (start <= TempoMap.LONGEST_SONG) {
                changes.add(new TempoMap.Change(start, bpm, beats));
                sections.put(start, section.get("gfSection").flag(false) ? GIRLFRIEND : mustHit ? PLAYER : OPPONENT);
            }
            for (ChartValue note : section.get("sectionNotes").list()) addNote(section, mustHit, note);
            seconds += beats * 60 / bpm;
        }
        collectEvents(song);
        events.sort(Comparator.comparingLong(Event::time));
        addCamera();
        events.forEach(this::addEvent);
        return new TempoMap(changes);
    }

    private void addNote(ChartValue section, boolean mustHit, ChartValue note) {
        if (!note.exists()) return;
        int lane = (int) note.at(1).requireNumber(note, "this note's lane");
        if (lane < 0) return;
        note.at(0).requireNumber(note, "this note's time");
        boolean isPlayers =
                (lane < 4) == (mustHit || song.get("format").text("").startsWith("psych_v1"));
        int line = isPlayers ? PLAYER : OPPONENT;
        int number = note.at(3).flag(false) ? 1 : (int) note.at(3).number(-1);
        String type = number >= 0 && number < NOTE_TYPES.size()
                ? NOTE_TYPES.get(number)
                : note.at(3).text("");
        boolean girlfriend = type.equals("GF Sing") || (section.get("gfSection").flag(false) && isPlayers == mustHit);
        boolean alt = type.equals("Alt Animation") || (section.get("altAnim").flag(false) && !isPlayers);
        boolean silent = type.equals("No Animation") || (type.equals("Hurt Note") && isPlayers);
        Note.Kind kind = silent ? Note.Kind.SILENT : type.equals("Hey!") ? Note.Kind.HEY : Note.Kind.SUNG;
        long time = note.at(0).millis();
        if (!isPlayers) firstOpponentNote = Math.min(firstOpponentNote, time);
        out.addNote(
                note,
                new Note(
                        time,
                        Math.max(0, note.at(2).millis()),
                        lane % 4,
                        line,
                        girlfriend ? GIRLFRIEND : line,
                        alt ? "-alt" : "",
                        kind));
    }

    /** Old charts have no list of events. They keep each event as a note in a negative lane. */
    private void collectEvents(ChartValue holder) {
        for (ChartValue group : holder.get("events").list()) {
            for (ChartValue event : group.at(1).list()) {
                events.add(new Event(group.at(0).millis(), event.at(0).text(""), event.at(1), event.at(2)));
            }
        }
        if (holder.get("events").exists()) return;
        for (ChartValue section : holder.get("notes").list()) {
            for (ChartValue note : section.get("sectionNotes").list()) {
                if (note.at(1).number(0) < 0) {
                    events.add(new Event(note.at(0).millis(), note.at(2).text(""), note.at(3), note.at(4)));
                }
            }
        }
    }

    /** Each section turns the camera, unless an event has fixed it on a point. */
    private void addCamera() {
        NavigableMap<Long, Boolean> fixed = new TreeMap<>(Map.of(Long.MIN_VALUE, false));
        for (Event event : events) {
            if (!event.name().equals(FOLLOW_POSITION)) continue;
            boolean hasPoint = !Double.isNaN(event.first().number(event.second().number(Double.NaN)));
            fixed.put(event.time(), hasPoint);
            Vec2 point = new Vec2(event.first().number(0), event.second().number(0));
            if (hasPoint) out.add(new SongEvent.Focus(event.time(), -1, point, Optional.empty()));
        }
        sections.forEach((start, line) -> {
            if (!Objects.requireNonNull(fixed.floorEntry(start)).getValue()) out.add(new SongEvent.Focus(start, line));
            if (start > firstOpponentNote) out.add(new SongEvent.Bop(start, ChartBuilder.BOP));
        });
    }

    private void addEvent(Event event) {
        long time = event.time();
        switch (event.name()) {
            case "Hey!" -> {
                String who = event.first().text("").strip().toLowerCase(Locale.ROOT);
                double seconds = event.second().number(0) > 0
                        ? Math.min(3600, event.second().number(0))
                        : 0.6;
                if (!Set.of("gf", "girlfriend", "1").contains(who)) {
                    out.add(new SongEvent.PlayClip(time, PLAYER, "hey", Ticks.ofSeconds(seconds)));
                }
                if (!Set.of("bf", "boyfriend", "0").contains(who)) {
                    out.add(new SongEvent.PlayClip(time, GIRLFRIEND, "cheer", Ticks.ofSeconds(seconds)));
                }
            }
            case "Play Animation" ->
                out.add(new SongEvent.PlayClip(
                        time,
                        lineNamed(event.second(), PLAYER, OPPONENT),
                        event.first().text(""),
                        0));
            case "Alt Idle Animation" ->
                out.add(new SongEvent.IdleSuffix(
                        time,
                        lineNamed(event.first(), PLAYER, OPPONENT),
                        event.second().text("")));
            case "Add Camera Zoom" ->
                out.add(new SongEvent.Bop(time, event.first().number(ChartBuilder.BOP)));
            case "Change Character" -> {
                out.add(new SongEvent.ChangeCharacter(
                        time, lineNamed(event.first(), OPPONENT, PLAYER), out.id(event.second(), "")));
                out.leaveOut(event.name());
            }
            default -> {
                if (!event.name().equals(FOLLOW_POSITION)) out.leaveOut(event.name());
            }
        }
    }

    /** The line that an event names by a word or a number. The events differ in what the number 1 means. */
    private static int lineNamed(ChartValue value, int lineOfOne, int otherwise) {
        return switch (value.text("").strip().toLowerCase(Locale.ROOT)) {
            case "bf", "boyfriend" -> PLAYER;
            case "dad", "opponent" -> OPPONENT;
            case "gf", "girlfriend", "2" -> GIRLFRIEND;
            case "1" -> lineOfOne;
            default -> otherwise;
        };
    }

    private void addTracks(String folder) {
        long start = song.get("offset").millis();
        out.addTrack(SongMix.Part.INSTRUMENTAL, folder, start, List.of("Inst"));
        if (!song.get("needsVoices").flag(true)) return;
        out.addTrack(SongMix.Part.VOICES, folder, start, List.of("Voices-" + vocalsOf("player1", "Player"), "Voices"));
        out.addTrack(SongMix.Part.VOICES, folder, start, List.of("Voices-" + vocalsOf("player2", "Opponent")));
    }

    /** A character's file may name its own file of voices. */
    private String vocalsOf(String key, String usual) {
        try {
            return new FileCache(List::of)
                    .find(out.root, "characters/" + song.get(key).text("") + ".json")
                    .map(file -> ChartValue.read(file).get("vocals_file").text(usual))
                    .orElse(usual);
        } catch (InputException e) {
            // A damaged character is reported when it is loaded, and must not keep the chart from opening.
            return usual;
        }
    }
}
