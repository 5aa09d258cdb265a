/** Defines the window's appearance: themes, colour tokens, icons and style class names. */
@NullMarked
package pegbar.styles;

import org.jspecify.annotations.NullMarked;
