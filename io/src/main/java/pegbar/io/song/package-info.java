/** Finds and reads the charts of Funkin' songs, and decodes their music. Charts are never written. */
@NullMarked
package pegbar.io.song;

import org.jspecify.annotations.NullMarked;
