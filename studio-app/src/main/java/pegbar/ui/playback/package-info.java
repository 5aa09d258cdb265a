/** The transport and the strip of frames. */
@NullMarked
package pegbar.ui.playback;

import org.jspecify.annotations.NullMarked;
