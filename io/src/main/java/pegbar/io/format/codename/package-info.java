/** Codename Engine characters. */
@NullMarked
package pegbar.io.format.codename;

import org.jspecify.annotations.NullMarked;
