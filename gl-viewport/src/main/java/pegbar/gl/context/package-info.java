/** Opens an OpenGL 3.3 core context with no visible window, on each platform. */
@NullMarked
package pegbar.gl.context;

import org.jspecify.annotations.NullMarked;
