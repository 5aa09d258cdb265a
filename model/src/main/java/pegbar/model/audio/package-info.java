/** Decoded sound, the mix of a song's tracks, and what a player of that mix can do. */
@NullMarked
package pegbar.model.audio;

import org.jspecify.annotations.NullMarked;
