package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DITHER;
import static org.lwjgl.opengl.GL33C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL33C.GL_OUT_OF_MEMORY;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearColor;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glGetError;

import org.jspecify.annotations.Nullable;
import org.lwjgl.Version;
import org.lwjgl.opengl.GL;
import pegbar.gl.context.GlContext;
import pegbar.gl.context.GlException;
import pegbar.model.draw.Batch;
import pegbar.model.draw.Blend;
import pegbar.model.draw.EffectPass;
import pegbar.model.draw.Renderer;
import pegbar.model.draw.ShaderEffect;
import pegbar.model.draw.WorldPicture;
import pegbar.model.geom.IntRect;
import pegbar.model.image.Page;

/**
 * Draws into an offscreen framebuffer, with the same bytes as the CPU renderer. It belongs to the thread that opened
 * it. Any method may throw {@link GlException}; after that, the renderer can only be closed.
 */
public final class GlRenderer implements Renderer {
    /** A software driver commits a texture's whole memory at once, so its tiles are smaller. */
    private static final int SOFTWARE_TILE = 4096;

    private static final int HARDWARE_TILE = 8192;
    private static final int CONTEXT_LOST = 0x0507;
    private static final int BATCHES_PER_FLUSH = 3;

    private final GlContext context;
    private final Driver driver;
    private final OffscreenFramebuffer target = new OffscreenFramebuffer();
    private final QuadBuffers buffers;
    private final ReadbackBuffers readbacks = new ReadbackBuffers();
    private final PostPass post = new PostPass(target);
    private final GroupPass groups = new GroupPass(target);
    private final PageTextures textures;
    private SpritePass sprites;
    private int fullBatches;
    private final WorldObjects objects;
    private @Nullable WorldPass worlds;
    private @Nullable ShaderPass shaders;

    private GlRenderer(GlContext context, GlOptions options) {
        this.context = context;
        driver = Driver.current(context);
        buffers = new QuadBuffers(!driver.software() && GL.getCapabilities().GL_ARB_buffer_storage);
        int limit = Math.min(driver.maxTextureSide(), options.maxTextureSide());
        textures = new PageTextures(
                Math.min(limit - 1, driver.software() ? SOFTWARE_TILE : HARDWARE_TILE), options.textureBudget());
        sprites = new SpritePass(target, textures, buffers, Blending.FIXED_FUNCTION);
        objects = new WorldObjects(Math.min(limit, HARDWARE_TILE));
    }

    /**
     * Opens a context on this thread, and tests how its driver blends.
     *
     * @throws GlException with the reason, if there is no usable driver
     */
    public static GlRenderer open(GlOptions options) {
        return open(GlContext.open(), options);
    }

    /** Opens a renderer on a context that is already current. The renderer then owns the context. */
    public static GlRenderer open(GlContext context, GlOptions options) {
        try {
            if (!GL.getCapabilities().OpenGL33) {
                throw new GlException("the graphics driver does not offer OpenGL 3.3; update it");
            }
            GlRenderer renderer = new GlRenderer(context, options);
            if (!BlendProbe.isExact(renderer)) {
                Blending otherwise = options.exact() ? Blending.SHADER_COPY : Blending.APPROXIMATE;
                renderer.blendBy(
                        GL.getCapabilities().GL_EXT_shader_framebuffer_fetch ? Blending.SHADER_FETCH : otherwise);
                if (renderer.blending() == Blending.SHADER_FETCH && !BlendProbe.isExact(renderer)) {
                    renderer.blendBy(otherwise);
                }
            }
            return renderer;
        } catch (RuntimeException e) {
            context.close();
            throw e;
        }
    }

    public static String libraryVersion() {
        // Version.getVersion() says "snapshot" in the packages, where LWJGL has no manifest.
        return Version.VERSION_MAJOR + "." + Version.VERSION_MINOR + "." + Version.VERSION_REVISION;
    }

    public Driver driver() {
        return driver;
    }

    public Blending blending() {
        return sprites.blending();
    }

    /** Returns the bytes of the textures and meshes that are now held. */
    public long textureBytes() {
        return textures.bytes() + objects.bytes();
    }

    /** Returns the number of sprite draw calls made so far. */
    public long drawCalls() {
        return buffers.drawCalls();
    }

    /** See {@link GlContext#pump}. */
    public void pump() {
        context.pump();
    }

    void blendBy(Blending blending) {
        sprites = new SpritePass(target, textures, buffers, blending);
    }

    @Override
    public void begin(int width, int height, int background) {
        target.bind(width, height);
        fullBatches = 0;
        glDisable(GL_DITHER);
        glClearColor(
                (background >> 16 & 255) / 255f,
                (background >> 8 & 255) / 255f,
                (background & 255) / 255f,
                (background >>> 24) / 255f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    @Override
    public void draw(Batch batch) {
        sprites.draw(batch);
        // The GPU starts on full batches while the next are being filled. Each flush costs it a little time.
        if (batch.count() == Batch.CAPACITY && !driver.software() && fullBatches++ % BATCHES_PER_FLUSH == 0) glFlush();
    }

    @Override
    public void apply(EffectPass pass) {
        post.apply(pass);
    }

    @Override
    public boolean draw(WorldPicture world) {
        if (worlds == null) worlds = new WorldPass(target, objects);
        worlds.draw(world);
        return true;
    }

    @Override
    public void apply(ShaderEffect effect) {
        if (shaders == null) shaders = new ShaderPass(target);
        shaders.apply(effect);
    }

    @Override
    public void openGroup(IntRect area) {
        groups.open(area);
    }

    @Override
    public void closeGroup(IntRect area, Blend blend) {
        groups.close(area, blend);
    }

    @Override
    public void end() {
        objects.endFrame();
        int error = glGetError();
        if (error == GL_NO_ERROR) return;
        throw new GlException(
                switch (error) {
                    case GL_OUT_OF_MEMORY -> "the graphics driver ran out of memory";
                    case CONTEXT_LOST -> "the OpenGL context was lost";
                    default -> "the graphics driver reported error 0x" + Integer.toHexString(error);
                });
    }

    @Override
    public Readback readBack() {
        return readbacks.start(target.width(), target.height());
    }

    @Override
    public void release(Page page) {
        textures.release(page);
    }

    /** Destroys the context, and with it every GL object. */
    @Override
    public void close() {
        context.close();
    }
}
