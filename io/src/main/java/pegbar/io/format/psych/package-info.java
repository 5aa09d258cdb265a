/** Psych Engine characters. */
@NullMarked
package pegbar.io.format.psych;

import org.jspecify.annotations.NullMarked;
