/** Where quads land and what they sample, decided once for every renderer. Start at {@link pegbar.model.draw.Painter}. */
@NullMarked
package pegbar.model.draw;

import org.jspecify.annotations.NullMarked;
