/** Composes characters from layers, and recolours them by colour zones. */
@NullMarked
package pegbar.model.layer;

import org.jspecify.annotations.NullMarked;
