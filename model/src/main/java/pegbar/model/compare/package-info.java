/** What a player sees of a character: how two versions differ, and which frames look wrong. */
@NullMarked
package pegbar.model.compare;

import org.jspecify.annotations.NullMarked;
