/** The Animate workspace: play a character, and edit its clips. */
@NullMarked
package pegbar.ui.workspace.animate;

import org.jspecify.annotations.NullMarked;
