/** Time, timelines and playback. */
@NullMarked
package pegbar.model.clip;

import org.jspecify.annotations.NullMarked;
