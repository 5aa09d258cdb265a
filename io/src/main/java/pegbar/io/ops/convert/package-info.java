/** Writes a character and its sheets into a mod folder, for its own engine or for another. */
@NullMarked
package pegbar.io.ops.convert;

import org.jspecify.annotations.NullMarked;
