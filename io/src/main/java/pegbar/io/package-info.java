/** What all of the module shares: its one exception, and its limits. */
@NullMarked
package pegbar.io;

import org.jspecify.annotations.NullMarked;
