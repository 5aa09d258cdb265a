package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glUniform4i;

import pegbar.model.draw.Batch;
import pegbar.model.image.Page;

/** Draws each batch with one instanced call, unless its page is split into several tiles. */
final class SpritePass {
    private final OffscreenFramebuffer target;
    private final PageTextures textures;
    private final QuadBuffers buffers;
    private final SpritePrograms programs;
    private final Blending blending;
    private QuadForm form = QuadForm.FULL;

    SpritePass(OffscreenFramebuffer target, PageTextures textures, QuadBuffers buffers, Blending blending) {
        this.target = target;
        this.textures = textures;
        this.buffers = buffers;
        this.blending = blending;
        this.programs = new SpritePrograms(blending);
    }

    Blending blending() {
        return blending;
    }

    void draw(Batch batch) {
        if (blending == Blending.FIXED_FUNCTION || blending == Blending.APPROXIMATE) {
            glEnable(GL_BLEND);
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        } else {
            glDisable(GL_BLEND);
        }
        Page page = batch.page();
        boolean tiled = page != null && Math.max(page.width(), page.height()) > textures.tileSide();
        form = QuadForm.shortest(batch);
        if (form == QuadForm.PLACEMENTS && blending == Blending.SHADER_COPY) form = QuadForm.FULL; // It needs boxes.
        buffers.load(batch, form);
        int features = batch.features();
        if (form == QuadForm.PLACEMENTS) {
            features |= SpritePrograms.PLACED;
            glEnable(GL_SCISSOR_TEST);
            glScissor(
                    batch.clip().x(),
                    batch.clip().y(),
                    batch.clip().width(),
                    batch.clip().height());
        }
        try {
            if (page == null) {
                programs.use(SpritePrograms.SOLID | (features & (Batch.PARTIAL | Batch.TURNED)), target);
                drawQuads(batch, 0, batch.count());
            } else if (tiled) {
                drawTiled(batch, page, features);
            } else {
                programs.use(features, target);
                drawFrom(textures.bind(page, 0, 0), batch, 0, batch.count());
            }
        } finally {
            if (form == QuadForm.PLACEMENTS) glDisable(GL_SCISSOR_TEST);
        }
    }

    /**
     * Draws a batch whose page has several tiles. Consecutive quads in one tile share a call. A quad that spans tiles
     * is drawn once for each tile, and each time only that tile's pixels are kept.
     */
    private void drawTiled(Batch batch, Page page, int features) {
        SpritePrograms.Program program = programs.use(features | SpritePrograms.TILED, target);
        int side = textures.tileSide();
        int first = 0;
        while (first < batch.count()) {
            long reach = tilesOf(batch, first);
            int from = (int) (reach >>> 32);
            int to = (int) reach;
            int end = first + 1;
            while (from == to && end < batch.count() && tilesOf(batch, end) == reach) end++;
            for (int row = Batch.high(from); row <= Batch.high(to); row++) {
                for (int column = Batch.low(from); column <= Batch.low(to); column++) {
                    glUniform4i(program.tile(), column * side, row * side, (column + 1) * side, (row + 1) * side);
                    drawFrom(textures.bind(page, column, row), batch, first, end);
                }
            }
            first = end;
        }
    }

    /** Returns the first and the last tile of a quad's source, each as a packed pair. */
    private long tilesOf(Batch batch, int quad) {
        int side = textures.tileSide();
        int origin = form.of(batch)[quad * form.stride + Batch.SOURCE_ORIGIN];
        int last = origin + form.of(batch)[quad * form.stride + Batch.SOURCE_SIZE] - 0x10001;
        int from = (Batch.low(origin) / side) | (Batch.high(origin) / side) << 16;
        int to = (Batch.low(last) / side) | (Batch.high(last) / side) << 16;
        return (long) from << 32 | to;
    }

    private void drawFrom(PageTextures.Tile tile, Batch batch, int first, int end) {
        int[] quads = form.of(batch);
        for (int i = first; i < end && !tile.isComplete(); i++) {
            tile.require(quads[i * form.stride + Batch.SOURCE_ORIGIN], quads[i * form.stride + Batch.SOURCE_SIZE]);
        }
        drawQuads(batch, first, end);
    }

    private void drawQuads(Batch batch, int first, int end) {
        if (blending != Blending.SHADER_COPY) {
            buffers.draw(first, end - first);
            return;
        }
        for (int i = first; i < end; i++) {
            int origin = batch.quads()[i * Batch.STRIDE + Batch.BOX_ORIGIN];
            int size = batch.quads()[i * Batch.STRIDE + Batch.BOX_SIZE];
            target.copyToSpare(Batch.low(origin), Batch.high(origin), Batch.low(size), Batch.high(size));
            buffers.draw(i, 1);
        }
    }
}
