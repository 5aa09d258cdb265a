/** Sets a character's offsets so that its poses stand on the same spot. */
@NullMarked
package pegbar.io.ops.align;

import org.jspecify.annotations.NullMarked;
