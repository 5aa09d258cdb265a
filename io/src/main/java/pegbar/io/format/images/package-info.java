/** Animations that are plain image files: a GIF, an animated PNG or WebP, or numbered images in one folder. */
@NullMarked
package pegbar.io.format.images;

import org.jspecify.annotations.NullMarked;
