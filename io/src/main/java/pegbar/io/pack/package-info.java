/** Gathering frames for packing, and suiting them to the format that they will be written in. */
@NullMarked
package pegbar.io.pack;

import org.jspecify.annotations.NullMarked;
