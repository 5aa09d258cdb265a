package pegbar.model.song;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.SingStyle;
import pegbar.model.clip.Ticks;

/**
 * What the characters do during a song, with a player who hits every note. Everything is worked out in advance, so a
 * moment is the same whether the song was played or moved to it. Any thread.
 */
public final class Performance {
    /** How long the characters keep dancing after the last note, unless the music is longer. */
    private static final long OUTRO = Ticks.ofSeconds(120);

    private static final long HEY_TIME = Ticks.ofSeconds(0.6);
    /** The most pieces that the sustained notes of one character are cut into. It keeps a broken chart quick. */
    private static final int MAX_PIECES = 200_000;

    private record Cue(long time, Runnable action) {}

    private final Chart chart;
    private final Map<Role, PlayableCharacter> cast;
    private final Map<Role, NavigableMap<Long, Singer.Start>> starts = new LinkedHashMap<>();

    /** Any character may have any role. A role that is left out of the cast is not performed. */
    public Performance(Chart chart, Map<Role, PlayableCharacter> cast) {
        this(chart, cast, chart.end() + OUTRO);
    }

    /** A performance in which the characters dance until a given time. */
    public Performance(Chart chart, Map<Role, PlayableCharacter> cast, long until) {
        this.chart = chart;
        this.cast = Map.copyOf(cast);
        cast.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(
                        Comparator.comparingInt(Role::line).thenComparingInt(Role::place)))
                .forEach(entry -> starts.put(
                        entry.getKey(),
                        perform(entry.getKey(), entry.getValue(), Math.min(until, TempoMap.LONGEST_SONG))));
    }

    public Chart chart() {
        return chart;
    }

    /** The clip and frame that a role shows. Empty if the role is not cast, or has shown no clip yet. */
    public Optional<PlayingClip> clipAt(Role role, long time) {
        PlayableCharacter playable = cast.get(role);
        NavigableMap<Long, Singer.Start> own = starts.get(role);
        if (playable == null || own == null) return Optional.empty();
        return Optional.ofNullable(own.floorEntry(Math.max(0, time)))
                .flatMap(entry -> Singer.playing(playable, entry.getValue(), time));
    }

    /** The frame that a role shows, placed on the engine's default stage. */
    public Optional<Pose> poseAt(Role role, long time) {
        return Optional.ofNullable(cast.get(role))
                .flatMap(playable -> clipAt(role, time)
                        .map(playing -> playable.poses(playing.clip()).get(playing.frameIndex())));
    }

    /** Every clip that starts, in order. Of several that a character starts at one time, only the last is seen and listed. */
    public List<ClipStart> clipStarts() {
        return starts.entrySet().stream()
                .flatMap(entry -> entry.getValue().values().stream()
                        .map(start -> new ClipStart(start.time(), entry.getKey(), start.clip())))
                .sorted(Comparator.comparingLong(ClipStart::time))
                .toList();
    }

    private NavigableMap<Long, Singer.Start> perform(Role role, PlayableCharacter playable, long until) {
        NavigableMap<Long, Singer.Start> own = new TreeMap<>();
        Singer singer = new Singer(playable, start -> own.put(start.time(), start));
        List<Cue> cues = new ArrayList<>();
        for (Note note : chart.notes()) {
            if (note.singer() == role.line() && note.kind() != Note.Kind.SILENT) addNote(cues, singer, note);
        }
        for (SongEvent event : chart.events()) {
            if (event instanceof SongEvent.PlayClip play && play.line() == role.line()) {
                cues.add(new Cue(play.time(), () -> singer.act(play.clip(), play.atLeast())));
            } else if (event instanceof SongEvent.IdleSuffix idle && idle.line() == role.line()) {
                cues.add(new Cue(idle.time(), () -> singer.setIdleSuffix(idle.suffix())));
            }
        }
        cues.sort(Comparator.comparingLong(Cue::time));
        int next = 0;
        long time = 0;
        for (int step = 0; time <= until; step++) {
            time = chart.tempo().timeOfStep(step);
            for (; next < cues.size() && cues.get(next).time() <= time; next++) {
                singer.advanceTo(cues.get(next).time());
                cues.get(next).action().run();
            }
            singer.advanceTo(time);
            singer.onStep(step);
        }
        return own;
    }

    private void addNote(List<Cue> cues, Singer singer, Note note) {
        double step = chart.tempo().stepLength(note.time());
        cues.add(new Cue(note.time(), () -> {
            if (note.kind() == Note.Kind.HEY && (singer.act("hey", HEY_TIME) || singer.act("cheer", HEY_TIME))) return;
            singer.sing(note.pose(), false, note.suffix(), step);
            if (singer.style() == SingStyle.V_SLICE) singer.holdPose(note.length(), step);
        }));
        double steps = note.length() / step;
        long pieces =
                switch (singer.style()) {
                    case PSYCH -> Math.round(steps);
                    // The small amount keeps a length that was rounded in the file from adding a piece.
                    case CODENAME -> steps > 0.75 ? (long) Math.ceil(steps - 0.01) : 0;
                    case V_SLICE -> 0;
                };
        for (int piece = 0; piece < pieces && note.kind() == Note.Kind.SUNG && cues.size() < MAX_PIECES; piece++) {
            long time = note.time() + Math.round(piece * step);
            cues.add(new Cue(
                    time,
                    () -> singer.sustain(
                            note.pose(), note.suffix(), chart.tempo().stepLength(time))));
        }
    }
}
