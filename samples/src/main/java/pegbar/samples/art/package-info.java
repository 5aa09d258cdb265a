/** Draws the art of the samples, and writes their files. */
@NullMarked
package pegbar.samples.art;

import org.jspecify.annotations.NullMarked;
