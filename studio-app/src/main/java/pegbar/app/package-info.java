/** The entry point. */
@NullMarked
package pegbar.app;

import org.jspecify.annotations.NullMarked;
