/** Finding the files of the open game: the file tree, opening by name, and renaming or moving a file. */
@NullMarked
package pegbar.ui.navigation;

import org.jspecify.annotations.NullMarked;
