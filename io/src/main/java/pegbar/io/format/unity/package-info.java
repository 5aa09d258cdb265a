/** The sliced sheets and sprite animations of Unity, which are only read. */
@NullMarked
package pegbar.io.format.unity;

import org.jspecify.annotations.NullMarked;
