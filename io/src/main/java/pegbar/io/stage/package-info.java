/** A stage project's files: its folder, scenes, models and other assets. */
@NullMarked
package pegbar.io.stage;

import org.jspecify.annotations.NullMarked;
