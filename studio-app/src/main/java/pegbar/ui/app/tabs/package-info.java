/** The tabs of character files and atlases, as JavaFX properties: selection, sheets, problems and playback. */
@NullMarked
package pegbar.ui.app.tabs;

import org.jspecify.annotations.NullMarked;
