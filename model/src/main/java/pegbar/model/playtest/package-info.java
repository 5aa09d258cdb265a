/** Simulates characters under a player's keys, as their games run them. */
@NullMarked
package pegbar.model.playtest;

import org.jspecify.annotations.NullMarked;
