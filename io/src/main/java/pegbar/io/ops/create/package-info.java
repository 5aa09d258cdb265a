/** Makes a new character from an image or an atlas. */
@NullMarked
package pegbar.io.ops.create;

import org.jspecify.annotations.NullMarked;
