package pegbar.model.atlas;

import pegbar.model.geom.Rect;

/** A grid of square cells with no margin or spacing, numbered row by row. The grid can be narrower than the image. */
public record SquareTileGrid(int tileSize, int columns, int rows) {
    public long cells() {
        return (long) columns * rows;
    }

    /** A cell as a frame named after its index; blank if the grid has no such cell. */
    public Frame cell(long index) {
        Rect box = new Rect(0, 0, tileSize, tileSize);
        Rect rect = index >= cells()
                ? Rect.EMPTY
                : new Rect((double) column(index) * tileSize, (double) row(index) * tileSize, tileSize, tileSize);
        return new Frame((int) Math.min(index, Integer.MAX_VALUE), Long.toString(index), 0, rect, false, box);
    }

    public long row(long index) {
        return index / Math.max(1, columns);
    }

    public long column(long index) {
        return index % Math.max(1, columns);
    }
}
