/** Godot SpriteFrames resources. */
@NullMarked
package pegbar.io.format.godot;

import org.jspecify.annotations.NullMarked;
