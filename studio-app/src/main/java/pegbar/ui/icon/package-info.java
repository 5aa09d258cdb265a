/** The cards that choose a character's health icon from pictures, or make one from its frames. */
@NullMarked
package pegbar.ui.icon;

import org.jspecify.annotations.NullMarked;
