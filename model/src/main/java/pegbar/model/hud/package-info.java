/** The health bar of the Funkin' engines, with the icons of both singers. */
@NullMarked
package pegbar.model.hud;

import org.jspecify.annotations.NullMarked;
