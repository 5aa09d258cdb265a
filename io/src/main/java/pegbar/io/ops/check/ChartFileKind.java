package pegbar.io.ops.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.song.ChartCheck;
import pegbar.io.song.ChartFile;
import pegbar.io.song.ChartFiles;
import pegbar.io.song.SongTrack;
import pegbar.model.check.Severity;

/** Funkin' charts, as files of a game. */
final class ChartFileKind implements GameFileKind {
    @Override
    public boolean matches(Path file, boolean named) {
        return (named || ChartFiles.isWhereGamesLook(file)) && ChartFiles.isChart(file);
    }

    @Override
    public GameFile read(Path file, FileCache cache) {
        try {
            ChartFile chart = ChartFiles.read(file);
            ChartCheck check = ChartCheck.of(chart, cache);
            List<Path> music = chart.tracks().stream()
                    .map(SongTrack::file)
                    .filter(Files::exists)
                    .toList();
            return new GameFile(
                    GameFile.Kind.CHART,
                    chart.formatId(),
                    chart.chart().game().stageEngine().characters().name(),
                    List.of(),
                    Stream.concat(check.uses().stream(), music.stream()).toList(),
                    chart.sources(),
                    check.problems());
        } catch (InputException e) {
            // The game cannot load broken JSON. It may still load a chart that Pegbar refuses for another reason.
            Severity severity =
                    switch (e.problem().code()) {
                        case SYNTAX -> Severity.ERROR;
                        case UNKNOWN_FORMAT -> Severity.NOTE;
                        default -> Severity.WARNING;
                    };
            return GameFile.unreadable(GameFile.Kind.CHART, e.problem().withSeverity(severity));
        }
    }
}
