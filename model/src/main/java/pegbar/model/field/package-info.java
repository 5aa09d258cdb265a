/** The values that a file holds, under the file's own keys, and what they mean. */
@NullMarked
package pegbar.model.field;

import org.jspecify.annotations.NullMarked;
