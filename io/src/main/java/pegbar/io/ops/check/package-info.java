/** Checks files and folders, reports their problems, and applies the safe fixes. */
@NullMarked
package pegbar.io.ops.check;

import org.jspecify.annotations.NullMarked;
