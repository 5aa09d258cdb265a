/** The CPU renderer, which gives the same bytes as the OpenGL one. */
@NullMarked
package pegbar.model.raster;

import org.jspecify.annotations.NullMarked;
