/** The user's settings, and Pegbar's other records in the per-user folder. */
@NullMarked
package pegbar.io.settings;

import org.jspecify.annotations.NullMarked;
