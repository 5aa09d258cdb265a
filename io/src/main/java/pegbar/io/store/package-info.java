/** Writing files safely, and Pegbar's own per-user files. */
@NullMarked
package pegbar.io.store;

import org.jspecify.annotations.NullMarked;
