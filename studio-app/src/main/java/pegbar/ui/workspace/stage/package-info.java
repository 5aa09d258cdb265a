/** The Stage workspace: Funkin' characters on a stage of their mod, with its health bar and its songs. */
@NullMarked
package pegbar.ui.workspace.stage;

import org.jspecify.annotations.NullMarked;
