package pegbar.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.ops.render.ExportOptions;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.ops.render.RenderJob;
import pegbar.io.ops.render.SongPictures;
import pegbar.io.song.ChartFiles;
import pegbar.io.song.OpenSong;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.song.TempoMap;
import picocli.CommandLine.Option;

/** The options of {@code render} that are for a Funkin' chart. */
final class SongOptions {
    static final String DIFFICULTY_HELP =
            "For a V-Slice chart: which of its difficulties to play. Default: normal, or else the first.";
    static final Set<String> NAMES = Set.of("--time", "--fps", "--difficulty");

    /** The options that apply to a chart as they do to a character. Those of a stage apply too. */
    private static final Set<String> SHARED_NAMES = Set.of("--scale", "--loop", "--matte");

    private static final Pattern TIME =
            Pattern.compile("\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*(?:-\\s*(\\d+\\.?\\d*|\\.\\d+)\\s*)?");
    private static final double USUAL_FPS = 24;
    private static final int MAX_FPS = 60;

    @Option(
            names = "--time",
            paramLabel = "SECONDS|A-B",
            description = "For a chart: the moment to draw as a PNG, or the stretch to draw as a GIF or an APNG.")
    private @Nullable String time;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "For a stretch of a chart: pictures a second. Default: 24.")
    private double fps = USUAL_FPS;

    @Option(names = "--difficulty", paramLabel = "NAME", description = DIFFICULTY_HELP)
    private @Nullable String difficulty;

    static boolean appliesToChart(String option) {
        return Stream.of(NAMES, SHARED_NAMES, StageOptions.NAMES, StageOptions.SHARED_NAMES)
                .anyMatch(names -> names.contains(option));
    }

    /** Plans the picture of a chart, and prints what it leaves out. */
    RenderJob plan(
            Path chart,
            Path out,
            ExportOptions export,
            StageOptions stage,
            double scale,
            int background,
            CommandContext context) {
        Function<String, InputException> refusal = why -> new InputException(ProblemCode.USAGE, chart, why);
        Matcher given = TIME.matcher(Objects.requireNonNullElse(time, ""));
        if (!given.matches()) {
            throw refusal.apply(
                    "a chart needs a time in seconds; give a moment such as --time 12.5, or a stretch such as --time 10-14");
        }
        boolean isStretch = given.group(2) != null;
        long from = Ticks.ofSeconds(Double.parseDouble(given.group(1)));
        long to = isStretch ? Ticks.ofSeconds(Double.parseDouble(given.group(2))) : from;
        if (to > TempoMap.LONGEST_SONG) {
            throw refusal.apply("this time is more than an hour into the song; give it in seconds");
        }
        if (isStretch && to <= from) {
            throw refusal.apply("the stretch must end after it starts; give it as in --time 10-14");
        }
        if (isStretch
                ? export.kind() != OutputKind.GIF && export.kind() != OutputKind.APNG
                : export.kind() != OutputKind.STILL) {
            throw refusal.apply(
                    "a moment is drawn as .png, and a stretch such as --time 10-14 as .gif or .apng; change the time or the output's ending");
        }
        if (!(fps >= 1 && fps <= MAX_FPS)) {
            throw refusal.apply("--fps must be from 1 to " + MAX_FPS + "; give a number in that range");
        }
        List<Path> roots = context.roots();
        FileCache cache = new FileCache(() -> roots);
        OpenSong song = OpenSong.open(ChartFiles.read(chart, difficulty), stage.cast.bySide(), cache);
        SongPictures pictures = new SongPictures(
                song,
                new SongPictures.Options(from, to, fps, scale, stage.camera, stage.zoom, stage.hud, background),
                cache);
        RenderJob job = new RenderJob(pictures, out, export);
        Stream.of(song.notes(), song.missingArt(), song.stage().stage().leftOut(), job.notes())
                .flatMap(List::stream)
                .forEach(note -> context.err.println(chart + ": " + note));
        return job;
    }
}
