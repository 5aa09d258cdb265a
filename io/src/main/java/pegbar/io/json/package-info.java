/** Reads and writes Pegbar's own JSON files. */
@NullMarked
package pegbar.io.json;

import org.jspecify.annotations.NullMarked;
