/** What layered characters draw on: LPC folders, palettes and credits. */
@NullMarked
package pegbar.io.layers;

import org.jspecify.annotations.NullMarked;
