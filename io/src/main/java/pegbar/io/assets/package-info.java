/** Finds, loads and caches the sheets of characters, and knows which files of a game use which. */
@NullMarked
package pegbar.io.assets;

import org.jspecify.annotations.NullMarked;
