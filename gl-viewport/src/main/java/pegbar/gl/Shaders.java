package pegbar.gl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_COMPILE_STATUS;
import static org.lwjgl.opengl.GL33C.GL_FRAGMENT_SHADER;
import static org.lwjgl.opengl.GL33C.GL_LINK_STATUS;
import static org.lwjgl.opengl.GL33C.GL_TRUE;
import static org.lwjgl.opengl.GL33C.GL_VERTEX_SHADER;
import static org.lwjgl.opengl.GL33C.glAttachShader;
import static org.lwjgl.opengl.GL33C.glCompileShader;
import static org.lwjgl.opengl.GL33C.glCreateProgram;
import static org.lwjgl.opengl.GL33C.glCreateShader;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDeleteShader;
import static org.lwjgl.opengl.GL33C.glGetProgramInfoLog;
import static org.lwjgl.opengl.GL33C.glGetProgrami;
import static org.lwjgl.opengl.GL33C.glGetShaderInfoLog;
import static org.lwjgl.opengl.GL33C.glGetShaderi;
import static org.lwjgl.opengl.GL33C.glLinkProgram;
import static org.lwjgl.opengl.GL33C.glShaderSource;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import pegbar.gl.context.GlException;

/** Builds programs from the GLSL beside this class. */
final class Shaders {
    private Shaders() {}

    /** Links {@code name.vert} and {@code name.frag}, each after the given directives. */
    static int program(String name, String directives) {
        return program(name, name, directives);
    }

    /** Links {@code vertexShader.vert} and {@code name.frag}, each after the given directives. */
    static int program(String vertexShader, String name, String directives) {
        return link(
                directives + source(vertexShader + ".vert"),
                directives + source("colour.glsl") + source(name + ".frag"));
    }

    /** Links a fragment shader that runs over the whole target. */
    static int overTarget(String text) {
        return link(source("effect.vert"), text);
    }

    private static int link(String vertexShader, String pixels) {
        int fragment = compile(GL_FRAGMENT_SHADER, pixels);
        int vertex = compile(GL_VERTEX_SHADER, vertexShader);
        int program = glCreateProgram();
        glAttachShader(program, vertex);
        glAttachShader(program, fragment);
        glLinkProgram(program);
        glDeleteShader(vertex);
        glDeleteShader(fragment);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_TRUE) return program;
        String log = glGetProgramInfoLog(program).strip();
        glDeleteProgram(program);
        throw new GlException("the driver could not link a shader: " + log);
    }

    static String define(String name, int value) {
        return "#define " + name + " " + value + "\n";
    }

    static String define(String name, boolean on) {
        return define(name, on ? 1 : 0);
    }

    private static int compile(int type, String text) {
        int shader = glCreateShader(type);
        glShaderSource(shader, "#version 330 core\n" + text);
        glCompileShader(shader);
        if (glGetShaderi(shader, GL_COMPILE_STATUS) == GL_TRUE) return shader;
        String log = glGetShaderInfoLog(shader).strip();
        glDeleteShader(shader);
        throw new GlException("the driver could not compile a shader: " + log);
    }

    private static String source(String file) {
        try (InputStream in = requireNonNull(Shaders.class.getResourceAsStream(file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
