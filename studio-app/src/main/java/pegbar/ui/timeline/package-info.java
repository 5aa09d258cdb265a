/** The transport and the strip of frames. */
@NullMarked
package pegbar.ui.timeline;

import org.jspecify.annotations.NullMarked;
