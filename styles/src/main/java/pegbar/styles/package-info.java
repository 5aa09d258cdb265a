/** The look: themes, colour tokens, icons and style class names. */
@NullMarked
package pegbar.styles;

import org.jspecify.annotations.NullMarked;
