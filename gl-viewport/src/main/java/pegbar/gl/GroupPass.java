package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_SCISSOR_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glDeleteTextures;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glScissor;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2i;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.draw.Blend;
import pegbar.model.geom.IntRect;

/** Saves parts of the picture while groups are drawn, and then blends the groups onto them. */
final class GroupPass {
    private static final int BACKDROP_UNIT = 3;

    private final OffscreenFramebuffer target;
    private final Deque<Integer> savedBackdrops = new ArrayDeque<>();
    private final Map<Blend, Integer> programs = new EnumMap<>(Blend.class);
    private final int noAttributes = glGenVertexArrays();

    GroupPass(OffscreenFramebuffer target) {
        this.target = target;
    }

    void open(IntRect area) {
        glActiveTexture(GL_TEXTURE0 + BACKDROP_UNIT);
        int texture = Textures.create();
        Textures.allocate(texture, area.width(), area.height());
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, area.x(), area.y(), area.width(), area.height());
        glActiveTexture(GL_TEXTURE0);
        savedBackdrops.push(texture);
        glClearColor(0, 0, 0, 0);
        within(area, () -> glClear(GL_COLOR_BUFFER_BIT));
    }

    void close(IntRect area, Blend blend) {
        int texture = savedBackdrops.pop();
        target.copyToSpare(area.x(), area.y(), area.width(), area.height());
        int program = programs.computeIfAbsent(blend, GroupPass::build);
        glUseProgram(program);
        glUniform2i(glGetUniformLocation(program, "corner"), area.x(), area.y());
        glActiveTexture(GL_TEXTURE0 + BACKDROP_UNIT);
        glBindTexture(GL_TEXTURE_2D, texture);
        glActiveTexture(GL_TEXTURE0);
        glDisable(GL_BLEND);
        glBindVertexArray(noAttributes);
        within(area, () -> glDrawArrays(GL_TRIANGLES, 0, 3));
        glDeleteTextures(texture);
    }

    private static void within(IntRect area, Runnable work) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(area.x(), area.y(), area.width(), area.height());
        work.run();
        glDisable(GL_SCISSOR_TEST);
    }

    private static int build(Blend chosen) {
        int program = Shaders.program(
                "effect",
                "blend",
                Stream.of(Blend.values())
                        .map(blend -> Shaders.define(blend.name(), blend == chosen))
                        .collect(Collectors.joining()));
        glUseProgram(program);
        glUniform1i(glGetUniformLocation(program, "group"), OffscreenFramebuffer.SPARE_UNIT);
        glUniform1i(glGetUniformLocation(program, "aside"), BACKDROP_UNIT);
        return program;
    }
}
