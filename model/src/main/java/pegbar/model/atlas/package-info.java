/** Frames in sheets, and the rules by which games find them by name. */
@NullMarked
package pegbar.model.atlas;

import org.jspecify.annotations.NullMarked;
