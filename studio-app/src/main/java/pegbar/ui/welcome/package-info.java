/** Shows the first screen, and guides the user through a job with a sample. */
@NullMarked
package pegbar.ui.welcome;

import org.jspecify.annotations.NullMarked;
