/** The card that plans and runs a job on one character or on many, and shows its result. */
@NullMarked
package pegbar.ui.jobs;

import org.jspecify.annotations.NullMarked;
