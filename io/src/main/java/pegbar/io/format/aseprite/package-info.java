/** Aseprite's own files, opened as atlases. */
@NullMarked
package pegbar.io.format.aseprite;

import org.jspecify.annotations.NullMarked;
