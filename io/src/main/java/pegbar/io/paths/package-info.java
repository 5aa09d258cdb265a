/** Makes file names and paths that mean the same on every system. */
@NullMarked
package pegbar.io.paths;

import org.jspecify.annotations.NullMarked;
