package pegbar.io.song;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.check.FilePosition;
import pegbar.model.song.Chart;

/**
 * A chart that has been read, with the files that go with it.
 *
 * @param root the folder of its mod
 * @param difficulties those that this file holds
 * @param tracks the instrumental, even if it is missing, and the voices that exist
 * @param sources the chart, and the files of metadata and events that were read or looked for
 * @param leftOut the names of the events that Pegbar does not play
 * @param places where the files name the stage and each character, by id
 */
public record ChartFile(
        Path file,
        Path root,
        Chart chart,
        List<String> difficulties,
        List<SongTrack> tracks,
        List<Path> sources,
        List<String> leftOut,
        Map<String, FilePosition> places) {
    /** A name for lists, such as "Bopeebo (hard)". A file with several difficulties has only the song's name. */
    public String title() {
        String variation =
                chart.song().toLowerCase(Locale.ROOT).contains(chart.variation().toLowerCase(Locale.ROOT))
                        ? ""
                        : chart.variation();
        String detail = Stream.of(variation, difficulties.size() == 1 ? chart.difficulty() : "")
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(", "));
        return detail.isEmpty() ? chart.song() : chart.song() + " (" + detail + ")";
    }

    /** Where a character or the stage is named. */
    public FilePosition placeOf(String id) {
        return places.getOrDefault(id, FilePosition.of(file.toString()));
    }

    /** The id of the chart's format, as reports give it. */
    public String formatId() {
        return chart.game().name().toLowerCase(Locale.ROOT).replace("_", "") + "-chart";
    }
}
