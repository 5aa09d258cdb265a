/** Reads gamepads through SDL, which knows the button layouts of most pads. */
@NullMarked
package pegbar.gamepad;

import org.jspecify.annotations.NullMarked;
