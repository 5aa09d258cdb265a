/** The fields of the selected clip and character, made from their format's description of them. */
@NullMarked
package pegbar.ui.inspector;

import org.jspecify.annotations.NullMarked;
