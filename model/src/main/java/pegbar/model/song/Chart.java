package pegbar.model.song;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import pegbar.model.character.StageSide;

/**
 * One difficulty of a song, in the same form for every game.
 *
 * @param variation the name of the remix; empty for the usual song
 * @param stage the id of the stage
 * @param notes in order of time
 * @param events in order of time
 */
public record Chart(
        String song,
        SongGame game,
        String difficulty,
        String variation,
        String stage,
        List<StrumLine> lines,
        List<Note> notes,
        TempoMap tempo,
        List<SongEvent> events) {
    public Chart {
        lines = List.copyOf(lines);
        notes = notes.stream().sorted(Comparator.comparingLong(Note::time)).toList();
        events = events.stream()
                .sorted(Comparator.comparingLong(SongEvent::time))
                .toList();
    }

    /** Every character that the chart names. */
    public List<Role> roles() {
        List<Role> roles = new ArrayList<>();
        for (int line = 0; line < lines.size(); line++) {
            List<String> characters = lines.get(line).characters();
            for (int place = 0; place < characters.size(); place++) {
                roles.add(new Role(line, place, lines.get(line).side(), characters.get(place)));
            }
        }
        return roles;
    }

    /** The first character on a side. */
    public Optional<Role> role(StageSide side) {
        return roles().stream().filter(role -> role.side() == side).findFirst();
    }

    /** The time at which the last note ends. */
    public long end() {
        return notes.stream().mapToLong(note -> note.time() + note.length()).reduce(0, Math::max);
    }

    /** A song's name as Psych spells it in paths. */
    public static String psychPathName(String song) {
        return song.replaceAll("[~&;:<>#\\s]", "-").replaceAll("[.,'\"%?!]", "").toLowerCase(Locale.ROOT);
    }
}
