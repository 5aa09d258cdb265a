/** Describes, detects and edits sheets that are divided into equal cells. */
@NullMarked
package pegbar.model.grid;

import org.jspecify.annotations.NullMarked;
