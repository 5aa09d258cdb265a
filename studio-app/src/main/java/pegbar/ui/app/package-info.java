/** Builds the window's services, and gives the session's opening, saving and recovery to the views. */
@NullMarked
package pegbar.ui.app;

import org.jspecify.annotations.NullMarked;
