/** The animation files of Phaser, and the asset packs that name their textures. */
@NullMarked
package pegbar.io.format.phaser;

import org.jspecify.annotations.NullMarked;
