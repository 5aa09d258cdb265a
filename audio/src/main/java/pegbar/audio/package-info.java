/** Plays a song's music through OpenAL. */
@NullMarked
package pegbar.audio;

import org.jspecify.annotations.NullMarked;
