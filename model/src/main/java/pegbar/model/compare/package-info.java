/** Finds how two versions of a character differ for a player, and which frames look wrong. */
@NullMarked
package pegbar.model.compare;

import org.jspecify.annotations.NullMarked;
