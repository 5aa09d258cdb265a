/** Describes what a file holds, as its game would load it. */
@NullMarked
package pegbar.io.ops.inspect;

import org.jspecify.annotations.NullMarked;
