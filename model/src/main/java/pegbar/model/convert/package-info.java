/** Moving a character between engines, so that it looks and stands the same. */
@NullMarked
package pegbar.model.convert;

import org.jspecify.annotations.NullMarked;
