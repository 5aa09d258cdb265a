package pegbar.io.pack;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.SheetRow;

/**
 * Which loose images are strips, and how they are cut into frames.
 *
 * @param byName whether an image is cut where its name gives the cells
 * @param cell the cells of the images that are not cut by their names; null keeps those images whole
 * @param chosen the cells of single files, which count before anything else
 * @param leftOut the files of a folder that are not read
 * @param fps the rate of every strip, because a strip has no timing of its own
 * @param rows the uses of the rows of an image that holds several animations; without any, each image is one animation
 */
public record StripOptions(
        boolean byName,
        @Nullable CellLayout cell,
        Map<Path, CellLayout> chosen,
        Set<Path> leftOut,
        double fps,
        List<SheetRow> rows) {
    public static final StripOptions DEFAULT = new StripOptions(true, null, Map.of(), Set.of(), 12);

    private static final Pattern SIZE = Pattern.compile("(?i)([1-9]\\d{0,4})(?:\\s*[x×,]\\s*([1-9]\\d{0,4}))?");

    /** Makes options with which each image is one animation. */
    public StripOptions(
            boolean byName, @Nullable CellLayout cell, Map<Path, CellLayout> chosen, Set<Path> leftOut, double fps) {
        this(byName, cell, chosen, leftOut, fps, List.of());
    }

    /** Reads a size such as {@code 32x48}. One number gives a square. */
    public static Optional<CellLayout> parseCell(String typed) {
        Matcher size = SIZE.matcher(typed.strip());
        if (!size.matches()) return Optional.empty();
        int width = Integer.parseInt(size.group(1));
        return Optional.of(
                new CellLayout(width, size.group(2) == null ? width : Integer.parseInt(size.group(2)), 0, 0));
    }

    /** The same as {@link #parseCell}, but a text that is no size is an error. */
    public static CellLayout requireCell(String typed) {
        return parseCell(typed)
                .orElseThrow(() -> new IllegalArgumentException("give a width and a height in pixels, such as 32x48"));
    }

    /** A size as {@link #parseCell} reads it. */
    public static String formatCell(CellLayout cell) {
        return cell.width() + "x" + cell.height();
    }
}
