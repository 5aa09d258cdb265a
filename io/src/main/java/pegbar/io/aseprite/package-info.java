/** Aseprite's own binary files, flattened to sheets. */
@NullMarked
package pegbar.io.aseprite;

import org.jspecify.annotations.NullMarked;
