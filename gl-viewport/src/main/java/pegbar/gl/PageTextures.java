package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glTexSubImage2D;

import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;
import pegbar.model.draw.Batch;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Keeps pages on the GPU, with straight alpha, within a budget of bytes. A page too large for one texture is split into
 * tiles, each with one more row and column for the filter. Only the blocks that something draws from are ever uploaded.
 */
final class PageTextures {
    private static final int BLOCK = 128;

    private record Key(Page page, int column, int row) {}

    private final Map<Key, Tile> tiles = new LinkedHashMap<>(16, 0.75f, true);
    private final int tileSide;
    private final long budget;
    private long bytes;

    PageTextures(int tileSide, long budget) {
        this.tileSide = tileSide;
        this.budget = budget;
    }

    int tileSide() {
        return tileSide;
    }

    long bytes() {
        return bytes;
    }

    /** Binds a tile, making room for it if it is new. */
    Tile bind(Page page, int column, int row) {
        Key key = new Key(page, column, row);
        Tile tile = tiles.get(key);
        if (tile == null) {
            IntRect area = new IntRect(column * tileSide, row * tileSide, tileSide + 1, tileSide + 1)
                    .intersection(page.bounds());
            long needed = 4L * area.width() * area.height();
            for (Iterator<Tile> oldest = tiles.values().iterator(); bytes + needed > budget && oldest.hasNext(); ) {
                free(oldest.next());
                oldest.remove();
            }
            tile = new Tile(page, area);
            tiles.put(key, tile);
            bytes += needed;
        }
        tile.bind();
        return tile;
    }

    void release(Page page) {
        for (Iterator<Tile> all = tiles.values().iterator(); all.hasNext(); ) {
            Tile tile = all.next();
            if (tile.page == page) {
                free(tile);
                all.remove();
            }
        }
    }

    private void free(Tile tile) {
        glDeleteTextures(tile.texture);
        bytes -= 4L * tile.area.width() * tile.area.height();
    }

    /** One texture, and which of its blocks hold pixels. */
    static final class Tile {
        private final Page page;
        private final IntRect area;
        private final int texture = Textures.create();
        private final int blocksAcross;
        private final BitSet missing = new BitSet();
        private int revision;

        private Tile(Page page, IntRect area) {
            this.page = page;
            this.area = area;
            blocksAcross = (area.width() + BLOCK - 1) / BLOCK;
            Textures.allocate(texture, area.width(), area.height());
            forget();
        }

        private void bind() {
            glBindTexture(GL_TEXTURE_2D, texture);
            if (revision != page.revision()) forget();
        }

        private void forget() {
            revision = page.revision();
            missing.set(0, blocksAcross * ((area.height() + BLOCK - 1) / BLOCK));
        }

        boolean isComplete() {
            return missing.isEmpty();
        }

        /** Uploads the missing blocks of a source rectangle, which is packed as in a batch. The tile must be bound. */
        void require(int origin, int size) {
            int x = Batch.low(origin) - area.x();
            int y = Batch.high(origin) - area.y();
            int first = Math.max(0, x) / BLOCK;
            int last = (Math.min(area.width(), x + Batch.low(size)) - 1) / BLOCK;
            int lastRow = (Math.min(area.height(), y + Batch.high(size)) - 1) / BLOCK;
            for (int row = Math.max(0, y) / BLOCK; row <= lastRow; row++) {
                for (int column = first; column <= last; column++) {
                    if (missing.get(row * blocksAcross + column)) {
                        upload(row, column, last);
                        break;
                    }
                }
            }
        }

        private void upload(int row, int first, int last) {
            int x = first * BLOCK;
            int y = row * BLOCK;
            int width = Math.min(area.width(), (last + 1) * BLOCK) - x;
            int height = Math.min(BLOCK, area.height() - y);
            page.awaitRows(area.y() + y + height);
            // Handing the page's own array to the driver would copy all of it, for every call.
            IntBuffer strip = MemoryUtil.memAllocInt(width * height);
            try {
                for (int line = 0; line < height; line++) {
                    strip.put(page.pixels(), (area.y() + y + line) * page.width() + area.x() + x, width);
                }
                glTexSubImage2D(
                        GL_TEXTURE_2D, 0, x, y, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, strip.flip());
            } finally {
                MemoryUtil.memFree(strip);
            }
            missing.clear(row * blocksAcross + first, row * blocksAcross + last + 1);
        }
    }
}
