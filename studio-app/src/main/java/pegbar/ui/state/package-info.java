/** What the window knows and can do, apart from how it looks. JavaFX thread, unless a method says otherwise. */
@NullMarked
package pegbar.ui.state;

import org.jspecify.annotations.NullMarked;
