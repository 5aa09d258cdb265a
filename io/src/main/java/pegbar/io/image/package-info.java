/** PNG in and out. The decoder is Java, so a damaged file can never crash the process that holds unsaved work. */
@NullMarked
package pegbar.io.image;

import org.jspecify.annotations.NullMarked;
