package pegbar.bench;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.lwjgl.opengl.GL33C;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** libGDX's SpriteBatch on the context that is current, drawing into the framebuffer that is bound. */
final class GdxSpriteBatchRival {
    final SpriteBatch batch;
    final TextureRegion region;

    GdxSpriteBatchRival(Page page, int batchSize, int width, int height) throws ReflectiveOperationException {
        GdxNativesLoader.load();
        Constructor<?> gl =
                Class.forName("com.badlogic.gdx.backends.lwjgl3.Lwjgl3GL20").getDeclaredConstructor();
        gl.setAccessible(true);
        Gdx.gl20 = (GL20) gl.newInstance();
        Gdx.gl = Gdx.gl20;
        Gdx.app = standIn(
                Application.class,
                Map.of("getType", Application.ApplicationType.Desktop, "hashCode", 1, "equals", true));
        Gdx.graphics = standIn(
                Graphics.class,
                Map.of("getWidth", width, "getHeight", height, "isGL30Available", false, "supportsExtension", false));
        GL33C.glBindVertexArray(0);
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

    private static <T> T standIn(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> answers.get(method.getName())));
    }
}
