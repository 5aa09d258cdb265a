/** The one list of rules that finds problems, for the window, the commands and the service. Start at {@code Rules}. */
@NullMarked
package pegbar.io.rules;

import org.jspecify.annotations.NullMarked;
