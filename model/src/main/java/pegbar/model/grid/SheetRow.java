package pegbar.model.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/**
 * What one row of a sheet is used for.
 *
 * @param animation its name; rows of one name are one animation, and a row without a name is left out
 * @param frames how many of its cells are used, from the left
 */
public record SheetRow(String animation, int frames) {
    private static final List<String> USUAL_NAMES = List.of("idle", "run");

    public boolean isUsed() {
        return !animation.isEmpty() && frames > 0;
    }

    /** Proposes a use for each row. Cells of one colour at the end of a row are captions, unless most of the art is like that. */
    public static List<SheetRow> propose(Page page, CellLayout cells) {
        int[] filled = IntStream.range(0, cells.rows(page))
                .map(row -> cells.filledCellCount(page, row))
                .toArray();
        int[] coloured = filled.clone();
        for (int row = 0; row < coloured.length; row++) {
            while (coloured[row] > 0 && hasAtMostOneColour(page, cells.at(row, coloured[row] - 1))) coloured[row]--;
        }
        int[] counts = 2 * IntStream.of(coloured).sum() > IntStream.of(filled).sum() ? coloured : filled;
        List<SheetRow> rows = new ArrayList<>();
        int named = 0;
        for (int count : counts) {
            String name = named < USUAL_NAMES.size() ? USUAL_NAMES.get(named) : "row " + (rows.size() + 1);
            rows.add(new SheetRow(count == 0 ? "" : name, count));
            if (count > 0) named++;
        }
        return List.copyOf(rows);
    }

    private static boolean hasAtMostOneColour(Page page, IntRect cell) {
        int seen = 0;
        for (int y = cell.y(); y < cell.bottom(); y++) {
            for (int x = cell.x(); x < cell.right(); x++) {
                int pixel = page.pixel(x, y);
                if (pixel >>> 24 == 0) continue;
                if (seen != 0 && seen != (pixel | Argb.BLACK)) return false;
                seen = pixel | Argb.BLACK;
            }
        }
        return true;
    }
}
