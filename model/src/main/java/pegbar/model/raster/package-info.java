/** Draws on the CPU, and produces the same bytes as the OpenGL renderer. */
@NullMarked
package pegbar.model.raster;

import org.jspecify.annotations.NullMarked;
