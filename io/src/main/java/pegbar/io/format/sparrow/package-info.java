/** Sparrow XML atlases. */
@NullMarked
package pegbar.io.format.sparrow;

import org.jspecify.annotations.NullMarked;
