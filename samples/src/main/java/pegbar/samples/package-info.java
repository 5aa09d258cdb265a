/** The sample projects that the first screen offers. */
@NullMarked
package pegbar.samples;

import org.jspecify.annotations.NullMarked;
