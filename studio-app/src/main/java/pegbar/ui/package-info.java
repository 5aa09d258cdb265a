/** The window. */
@NullMarked
package pegbar.ui;

import org.jspecify.annotations.NullMarked;
