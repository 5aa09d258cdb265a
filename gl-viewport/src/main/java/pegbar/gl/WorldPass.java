package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_BLEND;
import static org.lwjgl.opengl.GL33C.GL_CLAMP_TO_EDGE;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_KEEP;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_LINEAR_MIPMAP_LINEAR;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_NOTEQUAL;
import static org.lwjgl.opengl.GL33C.GL_ONE;
import static org.lwjgl.opengl.GL33C.GL_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.opengl.GL33C.GL_POLYGON_OFFSET_FILL;
import static org.lwjgl.opengl.GL33C.GL_REPEAT;
import static org.lwjgl.opengl.GL33C.GL_REPLACE;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_STENCIL_TEST;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_S;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_WRAP_T;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLE_STRIP;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlendFunc;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glColorMask;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthMask;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL33C.glGetUniformLocation;
import static org.lwjgl.opengl.GL33C.glPolygonOffset;
import static org.lwjgl.opengl.GL33C.glSamplerParameteri;
import static org.lwjgl.opengl.GL33C.glStencilFunc;
import static org.lwjgl.opengl.GL33C.glStencilOp;
import static org.lwjgl.opengl.GL33C.glUniform1f;
import static org.lwjgl.opengl.GL33C.glUniform1i;
import static org.lwjgl.opengl.GL33C.glUniform2f;
import static org.lwjgl.opengl.GL33C.glUniform4f;
import static org.lwjgl.opengl.GL33C.glUniformMatrix4fv;
import static org.lwjgl.opengl.GL33C.glUseProgram;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Mesh;
import pegbar.model.draw.WorldPicture;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Draws a world: models, the solid texels of cards, lines, the soft texels from far to near, and then outlines. */
final class WorldPass {
    private static final int UNIT = 4;
    private static final int OUTLINE = 0xFFFFB020;
    private static final int PIXEL_ART = 128;

    /** Cards in one plane get different depths up to this layer. Beyond it, only their drawing order separates them. */
    private static final int LAYERS = 64;

    private static final Mesh SQUARE = new Mesh(
            new float[] {0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1
            },
            List.of());

    private final OffscreenFramebuffer target;
    private final WorldObjects objects;
    private final int program = Shaders.program("world", "");
    private final Map<String, Integer> uniforms = new HashMap<>();
    private final int[] samplers = new int[4];
    private final float[] terms = new float[16];

    WorldPass(OffscreenFramebuffer target, WorldObjects objects) {
        this.target = target;
        this.objects = objects;
        glGenSamplers(samplers);
        for (int i = 0; i < samplers.length; i++) {
            glSamplerParameteri(samplers[i], GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
            glSamplerParameteri(samplers[i], GL_TEXTURE_MAG_FILTER, i % 2 == 0 ? GL_NEAREST : GL_LINEAR);
            for (int way : new int[] {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
                glSamplerParameteri(samplers[i], way, i < 2 ? GL_CLAMP_TO_EDGE : GL_REPEAT);
            }
        }
    }

    private int at(String name) {
        return uniforms.computeIfAbsent(name, key -> glGetUniformLocation(program, key));
    }

    void draw(WorldPicture world) {
        target.useDepth(true);
        glUseProgram(program);
        glActiveTexture(GL_TEXTURE0 + UNIT);
        glUniform1i(at("picture"), UNIT);
        glUniform2f(at("nudge"), 0, 0);
        glUniform4f(at("ink"), 0, 0, 0, 0);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_BLEND);
        glUniform2f(at("alphas"), 0.5f, 2);
        world.solids().forEach(solid -> solid(world, solid));
        glUniform2f(at("alphas"), 0.999f, 2);
        world.cards().forEach(card -> card(world, card));
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(false);
        glUniform2f(at("alphas"), 0.001f, 2);
        world.lines().forEach(line -> line(world, line));
        glUniform2f(at("alphas"), 0.001f, 0.999f);
        world.cards().forEach(card -> card(world, card));
        glDepthMask(true);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_POLYGON_OFFSET_FILL);
        outline(world);
        glActiveTexture(GL_TEXTURE0);
        target.useDepth(false);
    }

    /**
     * Draws the outlines. Each outlined shape is drawn again a little to each side, everywhere but over the shapes
     * themselves.
     */
    private void outline(WorldPicture world) {
        List<Runnable> shapes = Stream.<Runnable>concat(
                        world.solids().stream()
                                .filter(solid -> solid.highlight().outlined())
                                .map(solid -> () -> solid(world, solid)),
                        world.cards().stream()
                                .filter(card -> card.highlight().outlined())
                                .map(card -> () -> card(world, card)))
                .toList();
        if (shapes.isEmpty()) return;
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_NOTEQUAL, 1, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_REPLACE);
        glUniform2f(at("alphas"), 0.25f, 2);
        glColorMask(false, false, false, false);
        shapes.forEach(Runnable::run);
        glColorMask(true, true, true, true);
        colour("ink", OUTLINE);
        double reach = 2 * Math.max(2, target.height() / 400.0);
        for (int i = 0; i < 8; i++) {
            glUniform2f(at("nudge"), (float) (reach * Math.cos(i * Math.PI / 4) / target.width()), (float)
                    (reach * Math.sin(i * Math.PI / 4) / target.height()));
            shapes.forEach(Runnable::run);
        }
        glDisable(GL_STENCIL_TEST);
    }

    private void solid(WorldPicture world, WorldPicture.Solid solid) {
        place(
                world.toClip().mul(solid.matrix(), new Matrix4d()),
                solid.mesh(),
                0,
                solid.highlight().flash(),
                true);
        glUniformMatrix4fv(
                at("normals"), false, solid.matrix().normal(new Matrix4d()).get(terms));
        for (Mesh.Surface surface : solid.mesh().surfaces()) {
            Page texture = surface.texture();
            paint(
                    texture,
                    texture == null ? surface.colour() : Argb.WHITE,
                    texture != null && Math.max(texture.width(), texture.height()) <= PIXEL_ART ? 2 : 3);
            glDrawArrays(GL_TRIANGLES, surface.first(), surface.count());
        }
    }

    private void card(WorldPicture world, WorldPicture.Card card) {
        place(
                world.toClip().mul(card.matrix(), new Matrix4d()),
                SQUARE,
                1 + Math.min(LAYERS, card.layer()),
                card.highlight().flash(),
                false);
        paint(card.page(), card.tint(), card.filter() == Filter.NEAREST ? 0 : 1);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    /** Draws a line as a quad in screen space, with the line's width in pixels. */
    private void line(WorldPicture world, WorldPicture.Line line) {
        List<Vector3d> ends = line.project(world.toClip(), target.width(), target.height());
        if (ends.isEmpty()) return;
        Vector3d run = ends.get(1).sub(ends.get(0), new Vector3d());
        Vector3d side = new Vector3d(-run.y, run.x, 0).normalize(line.width());
        Vector3d start = ends.get(0).fma(-0.5, side, new Vector3d());
        if (!side.isFinite()) return;
        Matrix4d pixels = new Matrix4d().translation(-1, 1, 0).scale(2.0 / target.width(), -2.0 / target.height(), 1);
        place(
                pixels.mul(new Matrix4d(
                        run.x, run.y, run.z, 0, side.x, side.y, 0, 0, 0, 0, 1, 0, start.x, start.y, start.z, 1)),
                SQUARE,
                0,
                0,
                false);
        paint(null, line.colour(), 0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }

    private void place(Matrix4dc toClip, Mesh mesh, int layer, double flash, boolean lit) {
        glBindVertexArray(objects.mesh(mesh));
        glUniformMatrix4fv(at("toClip"), false, toClip.get(terms));
        glUniform1f(at("flash"), (float) flash);
        glUniform1i(at("lit"), lit ? 1 : 0);
        glPolygonOffset(-0.02f * layer, -8f * layer);
    }

    private void paint(@Nullable Page texture, int tint, int sampler) {
        glUniform1i(at("textured"), texture == null ? 0 : 1);
        colour("tint", tint);
        if (texture == null) return;
        glBindTexture(GL_TEXTURE_2D, objects.texture(texture));
        glBindSampler(UNIT, samplers[sampler]);
    }

    private void colour(String name, int colour) {
        glUniform4f(
                at(name),
                (colour >> 16 & 255) / 255f,
                (colour >> 8 & 255) / 255f,
                (colour & 255) / 255f,
                (colour >>> 24) / 255f);
    }
}
