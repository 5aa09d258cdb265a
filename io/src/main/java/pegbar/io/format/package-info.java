/** The formats: each detects its files by content, reads them, and writes back only what changed. */
@NullMarked
package pegbar.io.format;

import org.jspecify.annotations.NullMarked;
