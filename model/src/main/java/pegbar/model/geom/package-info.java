/** Points and rectangles. Pixels, y down, right and bottom edges exclusive. */
@NullMarked
package pegbar.model.geom;

import org.jspecify.annotations.NullMarked;
