/** The testers' notes, as Review and Animate show them, and the list and the reports of a whole game's notes. */
@NullMarked
package pegbar.ui.notes;

import org.jspecify.annotations.NullMarked;
