/** Glyphs for the painter's text, from the system's fonts. */
@NullMarked
package pegbar.io.font;

import org.jspecify.annotations.NullMarked;
