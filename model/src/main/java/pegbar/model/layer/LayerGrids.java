package pegbar.model.layer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.clip.Facing;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.LpcLayout;

/**
 * Divides a layer's image into animations. An animation with four facings becomes four animations, named
 * {@code walk-up} and so on.
 */
public final class LayerGrids {
    public static final String LPC = "lpc";

    /** The LPC generator's name for a file that holds every animation. */
    public static final String WHOLE_SHEET = "universal";

    private static final Pattern CELL = Pattern.compile("([1-9]\\d{0,4})\\s*[x×]\\s*([1-9]\\d{0,4})");
    private static final Pattern ROW = Pattern.compile("(.+?)(?:([*:])(\\d{1,4}))?");
    private static final int MOST_CELLS = 20_000;

    private LayerGrids() {}

    /**
     * Returns the names that {@link Layer#ANIMATION} can stand for. Later files replace the rows of the whole sheet.
     */
    public static List<String> fileNames() {
        return Stream.concat(
                        Stream.of(WHOLE_SHEET),
                        LpcLayout.EXPANDED.blocks().stream().map(LayerGrids::id))
                .toList();
    }

    /** Guesses an image's grid from its size and from the cells that were detected in it. */
    public static String guessGrid(int width, int height, Optional<CellLayout> found) {
        return LpcLayout.of(width, height).isPresent()
                ? LPC
                : found.filter(cells -> cells.margin() + cells.spacing() == 0)
                        .map(cells -> cells.width() + "x" + cells.height())
                        .orElse(width + "x" + height);
    }

    /**
     * Returns a layer's frames by animation, or empty if its grid is not known. {@code file} is the name that
     * {@link Layer#ANIMATION} stood for, if any.
     */
    public static Optional<Map<String, List<Frame>>> cutIntoAnimations(
            Layer layer, String file, int page, IntRect image) {
        Map<String, List<Frame>> all = new LinkedHashMap<>();
        String only = layer.grid().startsWith(LPC + ":")
                ? layer.grid().substring(LPC.length() + 1)
                : file.equals(WHOLE_SHEET) ? "" : file;
        Matcher cell = CELL.matcher(layer.grid());
        if (cell.matches()) {
            IntRect size = new IntRect(0, 0, Integer.parseInt(cell.group(1)), Integer.parseInt(cell.group(2)));
            if ((long) (image.width() / size.width()) * (image.height() / size.height()) > MOST_CELLS) {
                return Optional.empty();
            }
            parseRows(all, layer.rows(), size, page, image);
            return Optional.of(all);
        }
        if (!layer.grid().equals(LPC) && !layer.grid().startsWith(LPC + ":")) return Optional.empty();
        LpcOversizeAnimation.named(only)
                .ifPresent(big -> block(
                        all, big.name(), 4, big.frames(), new IntRect(0, 0, big.cell(), big.cell()), page, image));
        for (LpcLayout.Block block : LpcLayout.of(image.width(), image.height())
                .filter(layout -> only.isEmpty())
                .orElse(LpcLayout.EXPANDED)
                .blocks()) {
            if (only.isEmpty() || only.equals(id(block))) {
                block(
                        all,
                        id(block),
                        block.rows(),
                        block.frames(),
                        new IntRect(
                                0, only.isEmpty() ? block.row() * LpcLayout.CELL : 0, LpcLayout.CELL, LpcLayout.CELL),
                        page,
                        image);
            }
        }
        return Optional.of(all).filter(found -> only.isEmpty() || !found.isEmpty());
    }

    /**
     * Adds the animations of named rows. A row is {@code NAME}, {@code NAME:FRAMES}, or for the four facings
     * {@code NAME*FRAMES}. If there are no names, the rows are {@code row0} and so on.
     */
    static void parseRows(Map<String, List<Frame>> all, List<String> names, IntRect cell, int page, IntRect image) {
        int row = 0;
        for (String name : names.isEmpty()
                ? IntStream.range(0, image.height() / cell.height())
                        .mapToObj(i -> "row" + i)
                        .toList()
                : names) {
            Matcher parts = ROW.matcher(name);
            if (!parts.matches()) continue;
            int count = "*".equals(parts.group(2)) ? 4 : 1;
            block(
                    all,
                    parts.group(1),
                    count,
                    parts.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(parts.group(3)),
                    new IntRect(0, row * cell.height(), cell.width(), cell.height()),
                    page,
                    image);
            row += count;
        }
    }

    /** Adds the animations of one block of rows. Cells outside the image are left out. */
    private static void block(
            Map<String, List<Frame>> all, String name, int rows, int frames, IntRect first, int page, IntRect image) {
        for (Facing facing : Facing.values()) {
            int top = first.y() + facing.rowOffset() * first.height();
            if (facing.rowOffset() >= rows || top + first.height() > image.height() || image.width() < first.width()) {
                continue;
            }
            all.put(
                    rows == 1 ? name : name + "-" + facing.id(),
                    IntStream.range(0, Math.min(frames, image.width() / first.width()))
                            .mapToObj(column -> new Frame(
                                    column,
                                    "",
                                    page,
                                    new IntRect(column * first.width(), top, first.width(), first.height()).toRect(),
                                    false,
                                    null))
                            .toList());
        }
    }

    private static String id(LpcLayout.Block block) {
        return block.name().replace(' ', '_');
    }
}
