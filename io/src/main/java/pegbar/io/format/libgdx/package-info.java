/** libGDX atlases. */
@NullMarked
package pegbar.io.format.libgdx;

import org.jspecify.annotations.NullMarked;
