package pegbar.bench;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import pegbar.engines.GdxRuntime;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** libGDX's SpriteBatch on the context that is current, drawing into the framebuffer that is bound. */
final class GdxSpriteBatchRival {
    final SpriteBatch batch;
    final TextureRegion region;

    GdxSpriteBatchRival(Page page, int batchSize, int width, int height) throws ReflectiveOperationException {
        GdxRuntime.start(width, height);
        Pixmap pixmap = new Pixmap(page.width(), page.height(), Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < page.pixels().length; i++) {
            pixmap.drawPixel(
                    i % page.width(), i / page.width(), Integer.rotateLeft(Argb.premultiply(page.pixels()[i]), 8));
        }
        region = new TextureRegion(new Texture(pixmap));
        batch = new SpriteBatch(batchSize);
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    }
}
