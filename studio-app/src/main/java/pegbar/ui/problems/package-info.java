/** The problems of the open file and of the whole game: listing, accepting and fixing them. */
@NullMarked
package pegbar.ui.problems;

import org.jspecify.annotations.NullMarked;
