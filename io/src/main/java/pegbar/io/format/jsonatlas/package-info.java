/** TexturePacker's JSON atlases, and Aseprite's, which extend them. */
@NullMarked
package pegbar.io.format.jsonatlas;

import org.jspecify.annotations.NullMarked;
