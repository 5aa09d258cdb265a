/** Stores the user's settings, the failure log and the record of OpenGL driver crashes in the per-user folder. */
@NullMarked
package pegbar.io.settings;

import org.jspecify.annotations.NullMarked;
