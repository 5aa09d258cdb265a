/** What is wrong with a file, as data that every door prints in the same words. */
@NullMarked
package pegbar.model.check;

import org.jspecify.annotations.NullMarked;
