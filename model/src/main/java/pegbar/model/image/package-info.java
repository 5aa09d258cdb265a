/** Holds pixels in memory, and provides the integer colour arithmetic that every renderer shares. */
@NullMarked
package pegbar.model.image;

import org.jspecify.annotations.NullMarked;
