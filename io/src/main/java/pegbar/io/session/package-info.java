/** The documents that are open: their history, saving, reloading, merging and recovery. It needs no window. */
@NullMarked
package pegbar.io.session;

import org.jspecify.annotations.NullMarked;
