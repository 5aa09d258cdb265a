/** What the window and the command line can do, each written once. */
@NullMarked
package pegbar.io.ops;

import org.jspecify.annotations.NullMarked;
