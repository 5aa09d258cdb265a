/**
 * Draws batches with OpenGL into an offscreen framebuffer, and reads the pixels back. It needs no window or toolkit.
 */
@NullMarked
package pegbar.gl;

import org.jspecify.annotations.NullMarked;
