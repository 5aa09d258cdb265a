/** What a player sees of a character, as fingerprints to compare and as recordings to play again. */
@NullMarked
package pegbar.model.look;

import org.jspecify.annotations.NullMarked;
