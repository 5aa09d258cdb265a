/**
 * Decodes and encodes images and animations. The PNG decoder is written in Java, so a damaged PNG can never crash the
 * process that holds unsaved work.
 */
@NullMarked
package pegbar.io.image;

import org.jspecify.annotations.NullMarked;
