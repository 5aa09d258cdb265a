/** Packer text atlases. */
@NullMarked
package pegbar.io.format.packer;

import org.jspecify.annotations.NullMarked;
