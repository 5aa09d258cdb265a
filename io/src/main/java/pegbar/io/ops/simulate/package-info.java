/** Runs the playtest without a window. */
@NullMarked
package pegbar.io.ops.simulate;

import org.jspecify.annotations.NullMarked;
