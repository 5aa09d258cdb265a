/**
 * Serves rendering and inspection over HTTP, with the same operations as the window and the commands. It never loads
 * JavaFX.
 */
@NullMarked
package pegbar.serve;

import org.jspecify.annotations.NullMarked;
