/** What surrounds a workspace: menus, keys, tabs, the file tree, problems, the status bar and the first screen. */
@NullMarked
package pegbar.ui.shell;

import org.jspecify.annotations.NullMarked;
