/** Finds where a pose should stand, from its pixels. */
@NullMarked
package pegbar.model.align;

import org.jspecify.annotations.NullMarked;
