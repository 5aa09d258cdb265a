package pegbar.gl;

import static org.lwjgl.opengl.GL33C.GL_COLOR_ATTACHMENT0;
import static org.lwjgl.opengl.GL33C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_STENCIL_ATTACHMENT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_COMPLETE;
import static org.lwjgl.opengl.GL33C.GL_RENDERBUFFER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.glActiveTexture;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindRenderbuffer;
import static org.lwjgl.opengl.GL33C.glBindTexture;
import static org.lwjgl.opengl.GL33C.glCheckFramebufferStatus;
import static org.lwjgl.opengl.GL33C.glCopyTexSubImage2D;
import static org.lwjgl.opengl.GL33C.glFramebufferRenderbuffer;
import static org.lwjgl.opengl.GL33C.glFramebufferTexture2D;
import static org.lwjgl.opengl.GL33C.glGenFramebuffers;
import static org.lwjgl.opengl.GL33C.glGenRenderbuffers;
import static org.lwjgl.opengl.GL33C.glRenderbufferStorage;
import static org.lwjgl.opengl.GL33C.glViewport;

import pegbar.gl.context.GlException;

/** The offscreen framebuffer, with a spare texture of its size for shaders that read what has been drawn. */
final class OffscreenFramebuffer {
    /** The texture unit that the spare texture is bound to. */
    static final int SPARE_UNIT = 1;

    private final int framebuffer = glGenFramebuffers();
    private final int colour = Textures.create();
    private final int spare = Textures.create();
    private int width;
    private int height;
    private boolean spareFits;
    private final int depth = glGenRenderbuffers();
    private boolean depthFits;

    void bind(int newWidth, int newHeight) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        if (newWidth != width || newHeight != height) {
            Textures.allocate(colour, newWidth, newHeight);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour, 0);
            if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
                throw new GlException("the driver cannot draw a picture of " + newWidth + " x " + newHeight);
            }
            width = newWidth;
            height = newHeight;
            spareFits = false;
            depthFits = false;
        }
        glViewport(0, 0, width, height);
    }

    /**
     * Attaches or detaches the depth and stencil buffer. Only 3D worlds need it, so flat pictures never allocate it.
     */
    void useDepth(boolean on) {
        if (on && !depthFits) {
            glBindRenderbuffer(GL_RENDERBUFFER, depth);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, width, height);
            depthFits = true;
        }
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER, on ? depth : 0);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Copies part of the picture to the same place in the spare texture. */
    void copyToSpare(int x, int y, int w, int h) {
        glActiveTexture(GL_TEXTURE0 + SPARE_UNIT);
        if (!spareFits) Textures.allocate(spare, width, height);
        spareFits = true;
        glBindTexture(GL_TEXTURE_2D, spare);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, x, y, x, y, w, h);
        glActiveTexture(GL_TEXTURE0);
    }
}
