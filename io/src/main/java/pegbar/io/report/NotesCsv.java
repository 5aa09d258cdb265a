package pegbar.io.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;

/** Writes notes as a table with one row for each note. A spreadsheet reads none of its cells as a formula. */
public final class NotesCsv {
    private static final String COLUMNS =
            "file,character,animation,first_frame,last_frame,severity,status,text,author,date,replies,drawings,resolved_by,resolved_date,caution,id";

    /**
     * The place before a sign that would start a formula. A cell also starts after a semicolon, a tab or a line end where
     * the spreadsheet expects another separator than the comma, and so does not see the quotes.
     */
    private static final Pattern FORMULA_START =
            Pattern.compile("(?:^|(?<=[;\\t\\r\\n]))(?=[\\p{Z}\\p{C}\"]*+[-=+@－＝＋＠])");

    private NotesCsv() {}

    /** Returns UTF-8 with a byte order mark, without which Excel would guess another encoding. */
    public static byte[] of(List<ReportedCharacter> characters, ZoneId zone) {
        return characters.stream()
                .flatMap(character -> character.notes().stream().map(location -> row(character, location, zone)))
                .collect(Collectors.joining("", "\uFEFF" + COLUMNS + "\r\n", ""))
                .getBytes(UTF_8);
    }

    private static String row(ReportedCharacter character, ReviewNote.Location location, ZoneId zone) {
        ReviewNote note = location.note();
        Signature resolution = requireNonNullElse(note.resolution(), Signature.NONE);
        return Stream.of(
                        character.path(),
                        character.name(),
                        ReportedCharacter.clipOf(location).title(),
                        String.valueOf(location.firstFrame()),
                        String.valueOf(location.lastFrame()),
                        note.severity().id(),
                        note.resolved() ? "resolved" : "open",
                        note.text(),
                        note.written().author(),
                        note.written().date(zone),
                        note.replies().stream()
                                .map(reply -> (reply.written().equals(Signature.NONE)
                                                ? ""
                                                : reply.written().describe(zone) + ": ")
                                        + reply.text())
                                .collect(Collectors.joining("\n")),
                        note.drawings().stream()
                                .map(drawing -> drawing.kind().id())
                                .collect(Collectors.joining(" ")),
                        resolution.author(),
                        resolution.date(zone),
                        location.caution(),
                        // The prefix stops a spreadsheet from reading an id such as 12e45 as a number.
                        "note-" + note.id())
                .map(NotesCsv::cell)
                .collect(Collectors.joining(",", "", "\r\n"));
    }

    private static String cell(String text) {
        return '"' + FORMULA_START.matcher(text).replaceAll("'").replace("\"", "\"\"") + '"';
    }
}
