/** The OpenGL renderer: batches in, pixels out, through an offscreen framebuffer. It needs no window or toolkit. */
@NullMarked
package pegbar.gl;

import org.jspecify.annotations.NullMarked;
