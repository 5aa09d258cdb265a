/** The cards that write new files from any workspace: packing, animated export, and tuning an atlas. */
@NullMarked
package pegbar.ui.output;

import org.jspecify.annotations.NullMarked;
