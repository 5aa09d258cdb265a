/** The program that draws the samples. */
@NullMarked
package pegbar.samples.art;

import org.jspecify.annotations.NullMarked;
