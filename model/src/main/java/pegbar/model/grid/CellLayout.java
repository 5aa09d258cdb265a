package pegbar.model.grid;

import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Describes how an image is divided into cells.
 *
 * @param margin the pixels before the first cell, on both axes
 * @param spacing the pixels between cells
 */
public record CellLayout(int width, int height, int margin, int spacing) {
    public int columns(Page page) {
        return Math.max(0, (page.width() - margin + spacing) / (width + spacing));
    }

    public int rows(Page page) {
        return Math.max(0, (page.height() - margin + spacing) / (height + spacing));
    }

    public IntRect at(int row, int column) {
        return new IntRect(margin + column * (width + spacing), margin + row * (height + spacing), width, height);
    }

    /**
     * Returns true if the game can use the image unchanged. The game supports only square cells with no margin or
     * spacing.
     */
    public boolean isPlain() {
        return width == height && margin == 0 && spacing == 0;
    }

    public int side() {
        return Math.max(width, height);
    }

    /** Returns the number of cells in a row, up to the last cell that has pixels. */
    public int filledCellCount(Page page, int row) {
        int count = columns(page);
        while (count > 0 && isTransparent(page, at(row, count - 1))) count--;
        return count;
    }

    /**
     * Copies the pictures into square cells with no margin or spacing. Each picture is at the bottom middle of its
     * cell.
     */
    public Page toPlainCells(Page page) {
        int across = columns(page) * side();
        int[] pixels = new int[across * rows(page) * side()];
        for (int cell = 0; cell < columns(page) * rows(page); cell++) {
            IntRect from = at(cell / columns(page), cell % columns(page));
            int corner = ((cell / columns(page) + 1) * side() - height) * across
                    + cell % columns(page) * side()
                    + (side() - width) / 2;
            for (int y = 0; y < height; y++) {
                System.arraycopy(
                        page.pixels(), (from.y() + y) * page.width() + from.x(), pixels, corner + y * across, width);
            }
        }
        return Page.of(across, rows(page) * side(), pixels);
    }

    public static boolean isTransparent(Page page, IntRect cell) {
        IntRect area = cell.intersection(page.bounds());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                if (page.pixel(x, y) >>> 24 != 0) return false;
            }
        }
        return true;
    }

    /** Whether cells with nothing between them fill an image exactly. */
    public boolean divides(int imageWidth, int imageHeight) {
        return imageWidth % width == 0 && imageHeight % height == 0;
    }
}
