/** The review of a whole game: the states of its characters, and the order in which a tester visits them. */
@NullMarked
package pegbar.ui.board;

import org.jspecify.annotations.NullMarked;
