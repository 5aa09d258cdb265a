/** Finding a file's sheets in the game's folders, and holding their pixels. */
@NullMarked
package pegbar.io.workspace;

import org.jspecify.annotations.NullMarked;
