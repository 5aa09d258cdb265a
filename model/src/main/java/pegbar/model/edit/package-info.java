/** Edits as pure functions, and the history that undoes them. */
@NullMarked
package pegbar.model.edit;

import org.jspecify.annotations.NullMarked;
