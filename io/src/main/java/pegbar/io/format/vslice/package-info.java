/** V-Slice characters. */
@NullMarked
package pegbar.io.format.vslice;

import org.jspecify.annotations.NullMarked;
