/** Packs images, atlases and characters into atlases. */
@NullMarked
package pegbar.io.ops.pack;

import org.jspecify.annotations.NullMarked;
