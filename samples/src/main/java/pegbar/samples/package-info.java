/** Provides the sample projects that the welcome screen offers. */
@NullMarked
package pegbar.samples;

import org.jspecify.annotations.NullMarked;
