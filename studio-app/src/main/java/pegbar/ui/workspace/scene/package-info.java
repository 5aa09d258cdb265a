/** The Scene workspace: a project's scenes, edited and played. */
@NullMarked
package pegbar.ui.workspace.scene;

import org.jspecify.annotations.NullMarked;
