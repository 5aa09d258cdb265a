/** Copies frames out of sheets, and packs them into new sheets. */
@NullMarked
package pegbar.model.pack;

import org.jspecify.annotations.NullMarked;
