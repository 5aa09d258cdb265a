/** The Stage workspace: a project's scenes, edited and played. */
@NullMarked
package pegbar.ui.stage;

import org.jspecify.annotations.NullMarked;
