/** Draws clips as pictures and animations. */
@NullMarked
package pegbar.io.ops.render;

import org.jspecify.annotations.NullMarked;
