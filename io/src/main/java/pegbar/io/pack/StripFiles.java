package pegbar.io.pack;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Collectors;
import pegbar.io.format.Document;
import pegbar.model.atlas.FrameNames;
import pegbar.model.convert.ConversionLosses;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.StripDetector;
import pegbar.model.grid.StripName;
import pegbar.model.image.Page;

/** Decides which of some loose images are strips, and names their animations. Any thread. */
final class StripFiles {
    /** An image that is not this many times as wide as it is high is never suspected to be a strip. */
    private static final int STRIP_SHAPE = 3;

    private final StripOptions options;
    private final Map<Path, StripName> names = new HashMap<>();
    private final Set<String> misfits = new ConcurrentSkipListSet<>();
    private final Set<String> suspects = new ConcurrentSkipListSet<>();

    StripFiles(List<Path> files, StripOptions options) {
        this.options = options;
        if (!options.byName()) return;
        files.forEach(file -> StripName.of(Document.baseNameOf(file)).ifPresent(name -> names.put(file, name)));
        // The files comic_strip1 and comic_strip2 are two numbered frames.
        names.keySet().stream()
                .filter(file -> nameOf(file).orElseThrow().count() > 0)
                .collect(Collectors.groupingBy(
                        file -> file.resolveSibling(nameOf(file).orElseThrow().title() + "_")))
                .values()
                .stream()
                .filter(same -> same.size() > 1
                        && same.stream()
                                .anyMatch(file -> nameOf(file).orElseThrow().count() == 1))
                .forEach(same -> same.forEach(names::remove));
    }

    private Optional<StripName> nameOf(Path file) {
        return Optional.ofNullable(names.get(file));
    }

    /** Whether a file is cut, if its size allows that. */
    boolean mayCut(Path file) {
        return options.cell() != null || options.chosen().containsKey(file) || names.containsKey(file);
    }

    /** The cells of a still image. The result is empty if the image stays one frame. */
    Optional<CellLayout> cellsOf(Path file, Page page) {
        if (options.chosen().containsKey(file)) {
            return Optional.of(options.chosen().get(file));
        }
        Optional<CellLayout> cells = nameOf(file)
                .flatMap(name -> name.cells(page.width(), page.height()))
                .or(() ->
                        Optional.ofNullable(options.cell()).filter(cell -> cell.divides(page.width(), page.height())));
        if (cells.isPresent()) return cells;
        if (options.cell() != null || nameOf(file).filter(StripName::certain).isPresent()) {
            misfits.add(file.getFileName() + " (" + page.width() + " x " + page.height() + ")");
        } else if (options.byName()
                && page.width() >= STRIP_SHAPE * page.height()
                && StripDetector.of(page).isPresent()) {
            suspects.add(String.valueOf(file.getFileName()));
        }
        return cells;
    }

    /** Names the images that stayed whole, although the user may have expected them to be cut. */
    void nameUncut(ConversionLosses losses) {
        misfits.forEach(file -> losses.add(
                "the cells do not fit these images, so each stays one frame; correct its name or the cell size", file));
        suspects.forEach(file -> losses.add(
                "these look like strips, but each stays one frame; to cut them, give the cell size, or name them as in run_strip4.png",
                file));
    }

    /**
     * Groups strips into characters, by their paths without extensions. A character's strips share a folder, or each lies
     * alone in a subfolder of it.
     */
    static Collection<List<Integer>> byCharacter(Map<Integer, String> paths) {
        Map<String, Long> counts =
                paths.values().stream().collect(Collectors.groupingBy(StripFiles::folderOf, Collectors.counting()));
        Map<String, List<Integer>> groups = new LinkedHashMap<>();
        paths.forEach((index, path) -> {
            String folder = folderOf(path);
            boolean alone = counts.getOrDefault(folder, 0L) == 1 && !folder.isEmpty();
            groups.computeIfAbsent(
                            alone ? folderOf(folder.substring(0, folder.length() - 1)) : folder,
                            key -> new ArrayList<>())
                    .add(index);
        });
        return groups.values();
    }

    /** The animation names for one character's strips. They are added to {@code taken}, and differ from those in it. */
    static List<String> animationNames(List<String> paths, Set<String> taken) {
        List<String> titles = StripName.animationNames(paths.stream()
                .map(path -> path.substring(folderOf(path).length()))
                .toList());
        List<String> result = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            String folder = folderOf(paths.get(i));
            String title = titles.get(i);
            // The strip Run/run_strip4.png is called Run, and not Run/run.
            boolean repeats = ("/" + folder)
                    .regionMatches(
                            true, folder.length() - title.length() - 1, "/" + title + "/", 0, title.length() + 2);
            String wanted = FrameNames.animationName(repeats ? folder : folder + title);
            result.add(FrameNames.uniqueName(wanted, taken));
            taken.add(result.get(i));
        }
        return result;
    }

    /** The names that the animations of images which are no strips would get. */
    static Set<String> namesOfOthers(Collection<String> paths) {
        Set<String> taken = new HashSet<>();
        for (String path : paths) {
            taken.add(FrameNames.animationName(FrameNames.split(path).stem()));
            if (!folderOf(path).isEmpty()) taken.add(FrameNames.animationName(folderOf(path)));
        }
        return taken;
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
