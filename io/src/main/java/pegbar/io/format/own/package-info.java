/** Pegbar's own characters. */
@NullMarked
package pegbar.io.format.own;

import org.jspecify.annotations.NullMarked;
