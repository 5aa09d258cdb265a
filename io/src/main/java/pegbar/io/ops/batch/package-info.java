/** Jobs on many characters, which are planned first and taken back as one step, and the renaming of a game's files. */
@NullMarked
package pegbar.io.ops.batch;

import org.jspecify.annotations.NullMarked;
