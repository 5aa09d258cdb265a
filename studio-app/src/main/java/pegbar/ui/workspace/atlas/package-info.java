/** The Atlas workspace: the frames of a sheet, as rectangles and as sequences. */
@NullMarked
package pegbar.ui.workspace.atlas;

import org.jspecify.annotations.NullMarked;
