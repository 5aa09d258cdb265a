/** The Tune workspace: playing a character while its speed and timing are changed, and its grid sheet. */
@NullMarked
package pegbar.ui.workspace.tune;

import org.jspecify.annotations.NullMarked;
