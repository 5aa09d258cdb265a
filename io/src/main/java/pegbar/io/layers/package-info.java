/** Reads the files that layered characters use: LPC folders, palettes and credits. */
@NullMarked
package pegbar.io.layers;

import org.jspecify.annotations.NullMarked;
