/** Sheets that are cut into equal cells. */
@NullMarked
package pegbar.model.grid;

import org.jspecify.annotations.NullMarked;
