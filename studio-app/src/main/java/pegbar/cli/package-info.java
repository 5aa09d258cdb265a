/** Parses the command line and runs the commands. It holds no logic of its own, and never loads JavaFX. */
@NullMarked
package pegbar.cli;

import org.jspecify.annotations.NullMarked;
