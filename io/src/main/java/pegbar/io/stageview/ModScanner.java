package pegbar.io.stageview;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFolders;
import pegbar.io.format.Document;
import pegbar.io.song.ChartFile;
import pegbar.io.song.ChartFiles;
import pegbar.io.stage.StageCast;
import pegbar.io.stage.StageFiles;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.StageSide;
import pegbar.model.song.Chart;
import pegbar.model.stage.StageEngine;

/** Lists what a mod has. It reads a chart again only after the chart has changed. Any thread. */
public final class ModScanner {
    private static final List<String> USUAL_DIFFICULTIES = List.of("easy", "normal", "hard");

    private record ReadChart(Map<Path, Long> stamps, List<ModContents.SongEntry> songs) {
        boolean isCurrent() {
            return stamps.equals(stampsOf(stamps.keySet()));
        }
    }

    private final Map<Path, ReadChart> charts = new ConcurrentHashMap<>();

    /** The game whose stages a character can stand on. It is empty for an atlas, and for a character of another game. */
    public static Optional<StageEngine> engineOf(Document document) {
        if (document.format().isAtlas()) return Optional.empty();
        String name = document.characters().get(0).engine().name();
        return Stream.of(StageEngine.values())
                .filter(engine -> engine.characters().name().equals(name))
                .findFirst();
    }

    /** Lists the mod that a file lies in. Characters and charts that cannot be read are left out. */
    public ModContents scan(Path anyFile) {
        return new ModContents(
                byName(StageFiles.inGameOf(anyFile)),
                byName(StageCast.inGameOf(anyFile)).stream()
                        .flatMap(file -> character(file).stream())
                        .toList(),
                ChartFiles.find(GameFolders.rootOf(anyFile)).stream()
                        .flatMap(file -> songsOf(file).stream())
                        .sorted(Comparator.comparing(ModContents.SongEntry::title, String.CASE_INSENSITIVE_ORDER)
                                .thenComparingInt(song -> rankOf(song.difficulty())))
                        .toList());
    }

    /** Describes each difficulty in a chart's file. */
    static List<ModContents.SongEntry> describe(ChartFile file) {
        Chart chart = file.chart();
        Map<StageSide, String> cast = new HashMap<>();
        for (StageSide side : StageSide.values()) {
            chart.role(side)
                    .filter(role -> !role.character().isEmpty())
                    .ifPresent(role -> cast.put(side, role.character()));
        }
        boolean namesVariation =
                chart.song().toLowerCase(Locale.ROOT).contains(chart.variation().toLowerCase(Locale.ROOT));
        String title = chart.song() + (namesVariation ? "" : " (" + chart.variation() + ")");
        return file.difficulties().stream()
                .map(difficulty -> new ModContents.SongEntry(
                        title, difficulty, FileCache.realPath(file.file()), chart.stage(), Map.copyOf(cast)))
                .toList();
    }

    private List<ModContents.SongEntry> songsOf(Path file) {
        ReadChart known = charts.get(file);
        if (known != null && known.isCurrent()) return known.songs();
        try {
            ChartFile chart = ChartFiles.read(file);
            ReadChart read = new ReadChart(stampsOf(chart.sources()), describe(chart));
            charts.put(file, read);
            return read.songs();
        } catch (InputException e) {
            // The Problems panel reports the chart.
            return List.of();
        }
    }

    private static Optional<ModContents.CharacterEntry> character(Path file) {
        try {
            Document document = Document.read(file);
            CharacterDef character = document.characters().get(0);
            return engineOf(document)
                    .map(engine -> new ModContents.CharacterEntry(
                            file, character.engine().likelySide(character)));
        } catch (InputException e) {
            // The Problems panel reports the character.
            return Optional.empty();
        }
    }

    private static Map<Path, Long> stampsOf(Collection<Path> files) {
        return files.stream()
                .distinct()
                .collect(Collectors.toMap(
                        Function.identity(), file -> file.toFile().lastModified()));
    }

    private static List<Path> byName(List<Path> files) {
        return files.stream()
                .map(FileCache::realPath)
                .distinct()
                .sorted(Comparator.comparing(ModContents::idOf, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static int rankOf(String difficulty) {
        int rank = USUAL_DIFFICULTIES.indexOf(difficulty.toLowerCase(Locale.ROOT));
        return rank < 0 ? USUAL_DIFFICULTIES.size() : rank;
    }
}
