/** The open documents of every kind, with undo, saving, reloading, merging and recovery. It needs no window. */
@NullMarked
package pegbar.io.session;

import org.jspecify.annotations.NullMarked;
