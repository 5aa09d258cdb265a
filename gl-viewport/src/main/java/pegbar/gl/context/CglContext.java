package pegbar.gl.context;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.CGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.MemoryStack;

/**
 * An OpenGL context for macOS. GLFW needs the main thread, which JavaFX holds, while CGL needs neither that thread nor
 * a window.
 */
final class CglContext implements GlContext {
    private final long context;

    private CglContext(long context) {
        this.context = context;
    }

    static CglContext open() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer format = stack.callocPointer(1);
            PointerBuffer context = stack.callocPointer(1);
            // Asking for 3.2 core gives the newest core profile that the system has.
            IntBuffer wanted = stack.ints(
                    CGL.kCGLPFAOpenGLProfile, CGL.kCGLOGLPVersion_3_2_Core, CGL.kCGLPFAAllowOfflineRenderers, 0);
            int error = CGL.CGLChoosePixelFormat(wanted, format, stack.mallocInt(1));
            if (error != CGL.kCGLNoError || format.get(0) == 0) {
                throw new GlException("CGL offers no core profile (error " + error + ")");
            }
            error = CGL.CGLCreateContext(format.get(0), 0, context);
            CGL.CGLDestroyPixelFormat(format.get(0));
            if (error != CGL.kCGLNoError) throw new GlException("CGL made no context (error " + error + ")");
            CGL.CGLSetCurrentContext(context.get(0));
            GL.createCapabilities();
            return new CglContext(context.get(0));
        }
    }

    @Override
    public String kind() {
        return "CGL";
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        CGL.CGLSetCurrentContext(0);
        CGL.CGLDestroyContext(context);
    }
}
