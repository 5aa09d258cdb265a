/** Lists the clips that the characters of a song start. */
@NullMarked
package pegbar.io.ops.sing;

import org.jspecify.annotations.NullMarked;
