/** The viewport: what it draws, the thread that draws it, and the canvas that shows it. */
@NullMarked
package pegbar.ui.viewport;

import org.jspecify.annotations.NullMarked;
