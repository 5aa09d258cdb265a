/** Adobe Animate texture atlases. */
@NullMarked
package pegbar.io.format.animate;

import org.jspecify.annotations.NullMarked;
