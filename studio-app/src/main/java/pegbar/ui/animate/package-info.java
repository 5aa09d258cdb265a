/** The Animate workspace: play a character, and edit its clips. */
@NullMarked
package pegbar.ui.animate;

import org.jspecify.annotations.NullMarked;
