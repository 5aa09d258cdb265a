/** The command line. It holds no logic of its own, and never loads JavaFX. */
@NullMarked
package pegbar.cli;

import org.jspecify.annotations.NullMarked;
