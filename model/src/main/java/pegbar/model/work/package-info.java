/** Reports the progress of long jobs, and runs them on several cores. */
@NullMarked
package pegbar.model.work;

import org.jspecify.annotations.NullMarked;
