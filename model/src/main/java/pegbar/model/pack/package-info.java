/** Cutting frames out of sheets, and packing them into new ones. */
@NullMarked
package pegbar.model.pack;

import org.jspecify.annotations.NullMarked;
