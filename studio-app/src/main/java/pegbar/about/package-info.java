/** Facts about this build. */
@NullMarked
package pegbar.about;

import org.jspecify.annotations.NullMarked;
