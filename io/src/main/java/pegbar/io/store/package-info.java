/** Replaces files safely: the lock, the journal, previous versions and the atomic rename. */
@NullMarked
package pegbar.io.store;

import org.jspecify.annotations.NullMarked;
