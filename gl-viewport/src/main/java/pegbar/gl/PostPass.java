package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_INT;
import static org.lwjgl.opengl.GL33C.GL_R32I;
import static org.lwjgl.opengl.GL33C.GL_RED_INTEGER;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform1iv;
import static org.lwjgl.opengl.GL33C.glUniform4i;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.draw.EffectPass;
import pegbar.model.draw.LinearLight;
import pegbar.model.geom.IntRect;

/** Runs post-process passes: the area is copied aside, and drawn back through the effect's shader. */
final class PostPass {
    private static final int CURVES_UNIT = 2;
    private static final int CURVE_ROW = 256;

    private enum Shader {
        ABERRATION,
        VIGNETTE,
        SCANLINES,
        MATRIX
    }

    private final OffscreenFramebuffer target;
    private final Map<Shader, Integer> programs = new EnumMap<>(Shader.class);
    private final int noAttributes = glGenVertexArrays();
    private final int curves = Textures.create();

    PostPass(OffscreenFramebuffer target) {
        this.target = target;
        int[] table = new int[CURVE_ROW + LinearLight.MAX + 1];
        Arrays.setAll(table, i -> i < CURVE_ROW ? LinearLight.level(i) : LinearLight.srgbByte(i - CURVE_ROW));
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R32I, CURVE_ROW, table.length / CURVE_ROW, 0, GL_RED_INTEGER, GL_INT, table);
    }

    void apply(EffectPass pass) {
        if (pass instanceof EffectPass.Aberration aberration) {
            run(Shader.ABERRATION, pass.area(), aberration.spread());
        } else if (pass instanceof EffectPass.Vignette vignette) {
            run(Shader.VIGNETTE, pass.area(), vignette.perX(), vignette.perY(), vignette.strength());
        } else if (pass instanceof EffectPass.Scanlines lines) {
            run(Shader.SCANLINES, pass.area(), lines.period(), lines.strength());
        } else if (pass instanceof EffectPass.ColourMatrix matrix) {
            run(
                    Shader.MATRIX,
                    pass.area(),
                    matrix.terms().stream().mapToInt(Integer::intValue).toArray());
        }
    }

    private void run(Shader shader, IntRect area, int... terms) {
        target.copyToSpare(area.x(), area.y(), area.width(), area.height());
        int program = programs.computeIfAbsent(shader, PostPass::build);
        glUseProgram(program);
        glUniform4i(glGetUniformLocation(program, "area"), area.x(), area.y(), area.width(), area.height());
        glUniform1iv(glGetUniformLocation(program, "terms"), terms);
        glActiveTexture(GL_TEXTURE0 + CURVES_UNIT);
        glBindTexture(GL_TEXTURE_2D, curves);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_BLEND);
        glEnable(GL_SCISSOR_TEST);
        glScissor(area.x(), area.y(), area.width(), area.height());
        glBindVertexArray(noAttributes);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glDisable(GL_SCISSOR_TEST);
    }

    private static int build(Shader chosen) {
        int program = Shaders.program(
                "effect",
                Stream.of(Shader.values())
                        .map(shader -> Shaders.define(shader.name(), shader == chosen))
                        .collect(Collectors.joining()));
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "scene"), OffscreenFramebuffer.SPARE_UNIT);
        glUniform1i(glGetUniformLocation(program, "curves"), CURVES_UNIT);
        return program;
    }
}
