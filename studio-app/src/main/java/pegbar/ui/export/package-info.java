/** The cards that write new files from any workspace: packing, animated export, and tuning an atlas. */
@NullMarked
package pegbar.ui.export;

import org.jspecify.annotations.NullMarked;
