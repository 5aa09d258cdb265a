/** The copy of unsaved work that outlives a crash. */
@NullMarked
package pegbar.io.recovery;

import org.jspecify.annotations.NullMarked;
