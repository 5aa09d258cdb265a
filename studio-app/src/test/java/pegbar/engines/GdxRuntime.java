package pegbar.engines;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.GdxNativesLoader;
import java.lang.reflect.Constructor;
import java.lang.reflect.Proxy;
import java.util.Map;
import org.lwjgl.opengl.GL33C;

/** Lets libGDX draw without a window, on the OpenGL context that is current. That must be a compatibility context. */
public final class GdxRuntime {
    private GdxRuntime() {}

    public static void start(int width, int height) throws ReflectiveOperationException {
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
    }

    private static <T> T standIn(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, args) -> answers.get(method.getName())));
    }
}
