package pegbar.gl.context;

import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL;

/** An OpenGL context for Windows. A context there needs a window, so this one has a window that is never shown. */
final class HiddenWindowContext implements GlContext {
    private static int open;

    private final long window;

    private HiddenWindowContext(long window) {
        this.window = window;
    }

    static synchronized HiddenWindowContext open(boolean compatibility) {
        if (!GLFW.glfwInit()) throw new GlException("no window system is available for an OpenGL context");
        GLFW.glfwDefaultWindowHints();
        GLFW.glfwWindowHint(GLFW.GLFW_VISIBLE, GLFW.GLFW_FALSE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 3);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MINOR, 3);
        GLFW.glfwWindowHint(
                GLFW.GLFW_OPENGL_PROFILE,
                compatibility ? GLFW.GLFW_OPENGL_COMPAT_PROFILE : GLFW.GLFW_OPENGL_CORE_PROFILE);
        GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_ROBUSTNESS, GLFW.GLFW_LOSE_CONTEXT_ON_RESET);
        long window = GLFW.glfwCreateWindow(1, 1, "Pegbar", 0, 0);
        if (window == 0) throw new GlException("the graphics driver does not offer OpenGL 3.3; update it");
        open++;
        GLFW.glfwMakeContextCurrent(window);
        GL.createCapabilities();
        return new HiddenWindowContext(window);
    }

    @Override
    public String kind() {
        return "hidden window";
    }

    @Override
    public void pump() {
        GLFW.glfwPollEvents();
    }

    @Override
    public void close() {
        synchronized (HiddenWindowContext.class) {
            GL.setCapabilities(null);
            GLFW.glfwMakeContextCurrent(0);
            GLFW.glfwDestroyWindow(window);
            if (--open == 0) GLFW.glfwTerminate();
        }
    }
}
