/** Character lists in RON, for Bevy games. */
@NullMarked
package pegbar.io.format.ron;

import org.jspecify.annotations.NullMarked;
