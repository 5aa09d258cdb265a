/**
 * Provides the drawing API, which computes each quad's position and texels once for every renderer. Start at
 * {@link pegbar.model.draw.Painter}.
 */
@NullMarked
package pegbar.model.draw;

import org.jspecify.annotations.NullMarked;
