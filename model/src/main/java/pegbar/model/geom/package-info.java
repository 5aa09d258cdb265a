/** Provides points and rectangles. Units are pixels, y points down, and right and bottom edges are exclusive. */
@NullMarked
package pegbar.model.geom;

import org.jspecify.annotations.NullMarked;
