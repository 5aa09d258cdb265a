/** The render service: a third door to the same operations. It never loads JavaFX. */
@NullMarked
package pegbar.serve;

import org.jspecify.annotations.NullMarked;
