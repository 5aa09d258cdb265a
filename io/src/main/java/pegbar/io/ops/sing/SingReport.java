package pegbar.io.ops.sing;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import pegbar.io.json.JsonText;
import pegbar.io.song.OpenSong;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.song.Chart;
import pegbar.model.song.ClipStart;

/** Every clip that a song starts with a perfect player, as text for people or as JSON for programs. */
public final class SingReport {
    /** The list goes on for this long after the last note, so that it shows how the last poses end. */
    private static final long AFTER_LAST_NOTE = Ticks.ofSeconds(5);

    private final OpenSong song;
    private final List<ClipStart> starts;

    public SingReport(OpenSong song) {
        this.song = song;
        long until = song.file().chart().end() + AFTER_LAST_NOTE;
        starts = song.perform(until).performance().clipStarts().stream()
                .filter(start -> start.time() <= until)
                .toList();
    }

    public String text() {
        int width =
                starts.stream().mapToInt(start -> characterOf(start).length()).reduce("Character".length(), Math::max);
        String row = "%9s  %-10s  %-" + width + "s  %s\n";
        return starts.stream()
                .map(start -> String.format(
                        Locale.ROOT,
                        row,
                        String.format(Locale.ROOT, "%.3f", Ticks.toSeconds(start.time())),
                        start.role().side().id(),
                        characterOf(start),
                        start.clip()))
                .collect(Collectors.joining(
                        "", String.format(Locale.ROOT, row, "Seconds", "Side", "Character", "Clip"), ""));
    }

    public String json() {
        Chart chart = song.file().chart();
        return JsonText.of(json -> {
            json.writeStringField("song", chart.song());
            json.writeStringField("difficulty", chart.difficulty());
            json.writeStringField("stage", chart.stage());
            JsonText.strings(json, "events_left_out", song.file().leftOut());
            json.writeArrayFieldStart("poses");
            for (ClipStart start : starts) {
                json.writeStartObject();
                json.writeNumberField("seconds", DecimalText.round(Ticks.toSeconds(start.time()), 6));
                json.writeStringField("side", start.role().side().id());
                json.writeStringField("character", characterOf(start));
                json.writeStringField("clip", start.clip());
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    private String characterOf(ClipStart start) {
        return Objects.requireNonNull(song.cast().get(start.role()))
                .character(null)
                .fileName();
    }
}
