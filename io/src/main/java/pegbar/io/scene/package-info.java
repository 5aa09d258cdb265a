/** A scene project's files: its folder, scenes, models and other assets. */
@NullMarked
package pegbar.io.scene;

import org.jspecify.annotations.NullMarked;
