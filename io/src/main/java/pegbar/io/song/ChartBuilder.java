package pegbar.io.song;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.model.audio.SongMix;
import pegbar.model.character.StageSide;
import pegbar.model.check.FilePosition;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.song.Chart;
import pegbar.model.song.Note;
import pegbar.model.song.SongEvent;
import pegbar.model.song.SongGame;
import pegbar.model.song.StrumLine;
import pegbar.model.song.TempoMap;
import pegbar.model.song.Tween;

/** Collects the parts of a chart for the reader of one game, and keeps them within the limits. */
final class ChartBuilder {
    static final int OPPONENT = 0;
    static final int PLAYER = 1;
    static final int GIRLFRIEND = 2;
    /** How far the camera zooms in on a beat, in all three games. */
    static final double BOP = 0.015;

    private static final int MAX_ITEMS = 200_000;
    private static final int MAX_CHARACTERS = 64;
    private static final long BOPS_AFTER_LAST_NOTE = Ticks.ofSeconds(30);

    /** From a time on, the camera bops every so many beats, counted from an offset in beats. */
    record BopRate(long time, double beats, double offset, double amount) {}

    final Path file;
    final Path root;
    private final FileCache cache = new FileCache(List::of);
    private final List<StrumLine> lines = new ArrayList<>();
    private final List<Note> notes = new ArrayList<>();
    private final List<SongEvent> events = new ArrayList<>();
    private final Set<SongTrack> tracks = new LinkedHashSet<>();
    private final Set<Path> sources = new LinkedHashSet<>();
    private final Set<String> leftOut = new TreeSet<>();
    private final Map<String, FilePosition> places = new HashMap<>();
    private int characters;

    ChartBuilder(Path file, Path root) {
        this.file = file;
        this.root = root;
        sources.add(file);
    }

    /** Reads the first of some files of a folder that exists, in any letter case. */
    Optional<ChartValue> readFirst(Path folder, String... names) {
        for (String name : names) {
            Optional<Path> found = cache.find(folder, name).filter(Files::isRegularFile);
            sources.add(found.orElseGet(() -> folder.resolve(name)));
            if (found.isPresent()) return found.map(ChartValue::read);
        }
        return Optional.empty();
    }

    /** The id of a character or a stage. Its place is kept for messages. */
    String id(ChartValue value, String fallback) {
        if (!value.text("").isEmpty()) places.putIfAbsent(value.text(""), value.place());
        return value.text(fallback);
    }

    void addLine(StageSide side, List<String> ids) {
        lines.add(new StrumLine(side, ids.stream().filter(id -> !id.isEmpty()).toList()));
        characters += Math.max(1, ids.size());
        if (characters > MAX_CHARACTERS) throw tooLarge(MAX_CHARACTERS + " characters");
    }

    /** Adds a note. {@code written} is its place in the file. */
    void addNote(ChartValue written, Note note) {
        if (note.time() + note.length() > TempoMap.LONGEST_SONG) {
            throw new InputException(
                    ProblemCode.TOO_LARGE,
                    written.place(),
                    "this note ends more than an hour into the song; correct its time or its length");
        }
        notes.add(note);
        if (notes.size() > MAX_ITEMS) throw tooLarge(MAX_ITEMS + " notes");
    }

    void add(SongEvent event) {
        if (event.time() <= TempoMap.LONGEST_SONG) events.add(event);
        if (events.size() > MAX_ITEMS) throw tooLarge(MAX_ITEMS + " events");
    }

    void leaveOut(String event) {
        if (!event.isBlank()) leftOut.add(event);
    }

    /** Adds the camera's regular bops. Call it after the notes have been added. The rates are in order of time. */
    void addBops(TempoMap tempo, List<BopRate> rates) {
        long end = notes.stream().mapToLong(Note::time).reduce(0, Math::max) + BOPS_AFTER_LAST_NOTE;
        for (int i = 0; i < rates.size(); i++) {
            BopRate rate = rates.get(i);
            if (rate.beats() <= 0 || rate.amount() == 0) continue;
            long until = i + 1 < rates.size() ? Math.min(end, rates.get(i + 1).time()) : end;
            double every = Math.max(0.25, rate.beats());
            double offset = rate.offset() % every;
            double beat = Math.ceil((tempo.beatAt(Math.max(0, rate.time())) - offset) / every - 1e-3) * every + offset;
            for (; tempo.timeOfBeat(beat) < until && events.size() < MAX_ITEMS; beat += every) {
                add(new SongEvent.Bop(tempo.timeOfBeat(beat), rate.amount()));
            }
        }
    }

    /** Adds the first audio file that exists, of some names without their ending. Returns whether there was one. */
    boolean addTrack(SongMix.Part part, String folder, long start, List<String> names) {
        // A game keeps its music in assets/songs, beside the library that holds its charts.
        boolean isLibrary = Set.of("shared", "preload").contains(ChartFiles.name(root));
        List<Path> roots = isLibrary ? List.of(root, ChartFiles.above(root, 1)) : List.of(root);
        Optional<Path> found = names.stream()
                .flatMap(name -> roots.stream().flatMap(top -> cache.find(top, folder + "/" + name + ".ogg").stream()))
                .filter(Files::isRegularFile)
                .findFirst();
        if (found.isPresent()) {
            // The player and the opponent may share one file of voices, which must not be played twice.
            if (tracks.stream().noneMatch(track -> track.file().equals(found.get()))) {
                tracks.add(new SongTrack(part, found.get(), start));
            }
        } else if (part == SongMix.Part.INSTRUMENTAL) {
            String expected = folder + "/" + names.get(names.size() - 1) + ".ogg";
            tracks.add(new SongTrack(part, root.resolve(expected.replaceAll("[\\p{Cntrl}<>:\"|?*]", "-")), start));
        }
        return found.isPresent();
    }

    ChartFile build(
            String song,
            SongGame game,
            String difficulty,
            String variation,
            String stage,
            TempoMap tempo,
            List<String> difficulties) {
        Chart chart = new Chart(song, game, difficulty, variation, stage, lines, notes, tempo, events);
        return new ChartFile(
                file,
                root,
                chart,
                List.copyOf(difficulties),
                List.copyOf(tracks),
                List.copyOf(sources),
                List.copyOf(leftOut),
                Map.copyOf(places));
    }

    /** A change that takes some steps from a time, along one of Flixel's curves. */
    static Tween tween(TempoMap tempo, long time, double steps, String ease, String direction) {
        if (ease.equals("INSTANT")) return Tween.INSTANT;
        double length = Math.min((double) TempoMap.LONGEST_SONG, Math.max(0, steps) * tempo.stepLength(time));
        return new Tween(Math.round(length), ease.endsWith("In") || ease.endsWith("Out") ? ease : ease + direction);
    }

    private InputException tooLarge(String limit) {
        return new InputException(
                ProblemCode.TOO_LARGE, file, "the chart has more than " + limit + "; check that it is the right file");
    }
}
