/** Composes pictures from parts, using trees of matrices and colour transforms, and the timelines that pose them. */
@NullMarked
package pegbar.model.rig;

import org.jspecify.annotations.NullMarked;
