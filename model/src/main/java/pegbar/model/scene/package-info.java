/** Scenes, the world that plays them, and its cameras. It is right-handed, with y up and forward along minus z. */
@NullMarked
package pegbar.model.scene;

import org.jspecify.annotations.NullMarked;
