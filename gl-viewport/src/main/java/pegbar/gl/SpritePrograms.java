package pegbar.gl;

import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import pegbar.model.draw.Batch;
import pegbar.model.draw.Placements;

/** Compiles the sprite shader on first use for each set of features, so that a plain batch pays for none of them. */
final class SpritePrograms {
    static final int SOLID = 1 << 30;
    static final int TILED = 1 << 29;
    static final int PLACED = 1 << 28;

    /** A program and its uniforms' locations. */
    record Program(int id, int toClip, int tile) {}

    private final Map<Integer, Program> programs = new HashMap<>();
    private final Blending blending;

    SpritePrograms(Blending blending) {
        this.blending = blending;
    }

    /** Activates the program for a batch's features, which may include {@link #SOLID}, {@link #TILED} and {@link #PLACED}. */
    Program use(int features, OffscreenFramebuffer target) {
        Program program = programs.get(features);
        if (program == null) {
            program = build(features);
            programs.put(features, program);
        }
        glUseProgram(program.id);
        glUniform2f(program.toClip, 2f / target.width(), 2f / target.height());
        return program;
    }

    private Program build(int features) {
        boolean fetch = blending == Blending.SHADER_FETCH;
        int id = Shaders.program(
                "sprite",
                (fetch ? "#extension GL_EXT_shader_framebuffer_fetch : enable\n" : "")
                        + Shaders.define("SHIFT_MASK", Batch.SHIFT_MASK)
                        + Shaders.define("TRANSFORMED_FLAG", Batch.TRANSFORMED)
                        + Shaders.define("UNCUT_FLAG", Batch.UNCUT)
                        + Shaders.define("PLACED", (features & PLACED) != 0)
                        + Shaders.define("PLACED_SHIFT", Placements.SHIFT)
                        + Shaders.define("PLACED_BIAS", Placements.BIAS)
                        + Shaders.define("BLEND_BY_FETCH", fetch)
                        + Shaders.define("BLEND_BY_COPY", blending == Blending.SHADER_COPY)
                        + Shaders.define("SOLID", (features & SOLID) != 0)
                        + Shaders.define("MAPPED", (features & (Batch.MAPPED | SOLID)) != 0)
                        + Shaders.define("TILED", (features & TILED) != 0)
                        + Shaders.define("PARTIAL", (features & Batch.PARTIAL) != 0)
                        + Shaders.define("FILTERED", (features & Batch.FILTERED) != 0)
                        + Shaders.define("TINTED", (features & Batch.TINTED) != 0)
                        + Shaders.define("TRANSFORMED", (features & Batch.TRANSFORMED) != 0)
                        + Shaders.define("TURNED", (features & Batch.TURNED) != 0));
        glUseProgram(id);
        glUniform1i(glGetUniformLocation(id, "backdrop"), OffscreenFramebuffer.SPARE_UNIT);
        return new Program(id, glGetUniformLocation(id, "toClip"), glGetUniformLocation(id, "tile"));
    }
}
