package pegbar.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.FileCache;
import pegbar.io.ops.sing.SingReport;
import pegbar.io.song.ChartFiles;
import pegbar.io.song.OpenSong;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sing",
        sortOptions = false,
        description = "List every clip that a Funkin' song starts, with a perfect player.")
final class SingCommand implements Runnable {
    @Parameters(paramLabel = "CHART", description = "A chart of Psych Engine, V-Slice or Codename Engine.")
    private Path file = Path.of("");

    @Option(names = "--difficulty", paramLabel = "NAME", description = SongOptions.DIFFICULTY_HELP)
    private @Nullable String difficulty;

    @Mixin
    private final CastOptions cast = new CastOptions();

    @Option(names = "--json", description = "Print JSON.")
    private boolean json;

    @Mixin
    private final CommandContext context;

    SingCommand(CommandContext context) {
        this.context = context;
    }

    @Override
    public void run() {
        List<Path> roots = context.roots();
        OpenSong song = OpenSong.open(ChartFiles.read(file, difficulty), cast.bySide(), new FileCache(() -> roots));
        SingReport report = new SingReport(song);
        context.out.print(json ? report.json() : report.text());
        context.out.flush();
        Stream.concat(song.notes().stream(), song.missingArt().stream())
                .forEach(note -> context.err.println(file + ": " + note));
    }
}
