/** The catalogue of a whole game: its characters and atlases, their problems and their cost. Start at {@code GameScanner}. */
@NullMarked
package pegbar.io.catalogue;

import org.jspecify.annotations.NullMarked;
