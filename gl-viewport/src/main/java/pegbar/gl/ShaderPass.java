package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glDeleteProgram;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.Map;
import pegbar.gl.context.GlException;
import pegbar.model.draw.ShaderEffect;

/** Runs the GLSL effects of users' projects. Each source text is compiled once, whether or not that succeeds. */
final class ShaderPass {
    private static final int KEPT = 32;
    private static final String BEFORE =
            "uniform sampler2D scene;\nuniform vec2 resolution;\nuniform float time;\nout vec4 pegbar_result;\n#line 1\n";
    private static final String AFTER = "\nvoid main() { pegbar_result = effect(gl_FragCoord.xy / resolution); }\n";

    private record CompileResult(int program, String error) {}

    private final OffscreenFramebuffer target;
    private final Map<String, CompileResult> built = new HashMap<>();
    private final int noAttributes = glGenVertexArrays();
    private final int sampler = glGenSamplers();

    ShaderPass(OffscreenFramebuffer target) {
        this.target = target;
        glSamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (int way : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
            glSamplerParameteri(sampler, way, GL_CLAMP_TO_EDGE);
        }
    }

    void apply(ShaderEffect effect) {
        if (built.size() > KEPT) {
            built.values().forEach(old -> glDeleteProgram(old.program));
            built.clear();
        }
        CompileResult own = built.computeIfAbsent(effect.source(), source -> {
            try {
                return new CompileResult(Shaders.overTarget(BEFORE + source + AFTER), "");
            } catch (GlException e) {
                return new CompileResult(0, String.valueOf(e.getMessage()));
            }
        });
        if (own.program == 0) {
            effect.onError().accept(own.error);
            return;
        }
        target.copyToSpare(0, 0, target.width(), target.height());
        glUseProgram(own.program);
        glUniform1i(glGetUniformLocation(own.program, "scene"), OffscreenFramebuffer.SPARE_UNIT);
        glUniform2f(glGetUniformLocation(own.program, "resolution"), target.width(), target.height());
        glUniform1f(glGetUniformLocation(own.program, "time"), (float) effect.time());
        glBindSampler(OffscreenFramebuffer.SPARE_UNIT, sampler);
        glDisable(GL_BLEND);
        glBindVertexArray(noAttributes);
        glDrawArrays(GL_TRIANGLES, 0, 3);
        glBindSampler(OffscreenFramebuffer.SPARE_UNIT, 0);
    }
}
