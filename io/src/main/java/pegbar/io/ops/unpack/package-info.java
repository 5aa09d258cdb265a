/** Splits an atlas into one image for each frame. */
@NullMarked
package pegbar.io.ops.unpack;

import org.jspecify.annotations.NullMarked;
