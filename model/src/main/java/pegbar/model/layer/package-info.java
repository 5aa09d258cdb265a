/** Characters that are built of layers, with colour zones. */
@NullMarked
package pegbar.model.layer;

import org.jspecify.annotations.NullMarked;
