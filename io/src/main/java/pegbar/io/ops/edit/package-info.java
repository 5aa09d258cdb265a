/** Turns typed values into edits, and works out which other files must change with an atlas. */
@NullMarked
package pegbar.io.ops.edit;

import org.jspecify.annotations.NullMarked;
