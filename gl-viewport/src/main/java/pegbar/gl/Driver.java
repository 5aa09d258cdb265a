package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_MAX_TEXTURE_SIZE;
import static org.lwjgl.opengl.GL33C.GL_RENDERER;
import static org.lwjgl.opengl.GL33C.GL_VERSION;
import static org.lwjgl.opengl.GL33C.glGetInteger;
import static org.lwjgl.opengl.GL33C.glGetString;

import java.util.Locale;
import java.util.stream.Stream;
import pegbar.gl.context.GlContext;

/**
 * Describes the OpenGL driver that a context uses.
 *
 * @param context how the context was made
 * @param software whether the driver draws on the CPU
 */
public record Driver(String renderer, String version, String context, int maxTextureSide, boolean software) {
    static Driver current(GlContext context) {
        String renderer = String.valueOf(glGetString(GL_RENDERER));
        boolean software = Stream.of("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
                .anyMatch(renderer.toLowerCase(Locale.ROOT)::contains);
        return new Driver(
                renderer,
                String.valueOf(glGetString(GL_VERSION)),
                context.kind(),
                glGetInteger(GL_MAX_TEXTURE_SIZE),
                software);
    }
}
