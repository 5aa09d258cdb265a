/** Problems as data, with their codes, and the checks that need only the model. */
@NullMarked
package pegbar.model.check;

import org.jspecify.annotations.NullMarked;
