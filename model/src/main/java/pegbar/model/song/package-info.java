/** Funkin' songs: their charts and tempo, and how characters and the camera perform them. */
@NullMarked
package pegbar.model.song;

import org.jspecify.annotations.NullMarked;
