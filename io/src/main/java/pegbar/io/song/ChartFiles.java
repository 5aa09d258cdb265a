package pegbar.io.song;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFolders;
import pegbar.model.check.ProblemCode;

/** Recognises, finds and reads the charts of Psych Engine, V-Slice and Codename Engine. Any thread. */
public final class ChartFiles {
    private ChartFiles() {}

    /** Whether a file's text looks like a chart. It is not parsed, so a damaged chart counts too. */
    public static boolean isChart(Path file) {
        String name = name(file);
        if (!name.endsWith(".json") || name.equals("events.json") || !Files.isRegularFile(file)) return false;
        try {
            String text = ChartValue.text(file).text();
            return text.contains("\"strumLines\"")
                    || text.contains("\"sectionNotes\"")
                    || (text.contains("\"notes\"")
                            && (text.contains("\"player2\"")
                                    || text.contains("\"scrollSpeed\"")
                                    || name.contains("-chart")));
        } catch (InputException e) {
            return false;
        }
    }

    /** The charts under a folder, by path. Only folders named {@code data} and {@code songs} hold charts that a game plays. */
    public static List<Path> find(Path folder) {
        return FolderListing.filesUnder(folder, true, file -> isWhereGamesLook(file) && isChart(file), problem -> {});
    }

    /** Whether a file lies where one of the games keeps its charts. */
    public static boolean isWhereGamesLook(Path file) {
        if (name(above(file, 2)).equals("data") || codenameSongFolder(file).isPresent()) return true;
        if (!name(above(file, 3)).equals("data")) return false;
        // A V-Slice mod may keep patches for the base game's charts, and the charts that it was ported from. It plays
        // neither.
        Path mod = above(file, 4);
        return name(file).contains("-chart")
                ? !Set.of("_merge", "_append").contains(name(mod))
                : !Files.exists(mod.resolve("_polymod_meta.json"));
    }

    /** Reads a chart. Of several difficulties in one file, it takes "normal", or else the first. */
    public static ChartFile read(Path file) {
        return read(file, null);
    }

    /**
     * Reads one difficulty of a chart.
     *
     * @throws InputException if the file is not a chart, is damaged, or lacks that difficulty
     */
    public static ChartFile read(Path file, @Nullable String difficulty) {
        ChartValue root = ChartValue.read(file);
        Optional<Path> songFolder = codenameSongFolder(file);
        ChartBuilder out = new ChartBuilder(
                file, songFolder.map(folder -> above(folder, 2)).orElseGet(() -> modAboveData(file)));
        ChartFile read;
        if (CodenameChartReader.accepts(root) || (songFolder.isPresent() && PsychChartReader.accepts(root))) {
            read = new CodenameChartReader(out, root, songFolder.orElse(above(file, 1))).read();
        } else if (PsychChartReader.accepts(root)) {
            read = new PsychChartReader(out, root).read();
        } else if (VSliceChartReader.accepts(root)) {
            read = new VSliceChartReader(out, root).read(difficulty);
        } else {
            throw new InputException(
                    ProblemCode.UNKNOWN_FORMAT,
                    file,
                    "this is not a chart of Psych Engine, V-Slice or Codename Engine; choose the file that holds the song's notes");
        }
        if (difficulty != null && !read.difficulties().contains(difficulty)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file,
                    "there is no difficulty \"" + difficulty + "\" in this file; it has "
                            + String.join(", ", read.difficulties()));
        }
        return read;
    }

    /** Codename keeps a chart in {@code SONG/charts}, or in a variation's folder there. */
    private static Optional<Path> codenameSongFolder(Path file) {
        return Stream.of(1, 2)
                .filter(up -> name(above(file, up)).equals("charts")
                        && name(above(file, up + 2)).equals("songs"))
                .findFirst()
                .map(up -> above(file, up + 1));
    }

    private static Path modAboveData(Path file) {
        return Stream.of(2, 3)
                .filter(up -> name(above(file, up)).equals("data"))
                .findFirst()
                .map(up -> above(file, up + 1))
                .orElseGet(() -> GameFolders.rootOf(file));
    }

    /** The folder some levels above a path, or the top folder if there are not so many. */
    static Path above(Path path, int levels) {
        Path at = path.toAbsolutePath().normalize();
        for (int i = 0; i < levels; i++) at = Objects.requireNonNullElse(at.getParent(), at);
        return at;
    }

    static String name(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }
}
