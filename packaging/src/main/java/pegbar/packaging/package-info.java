/** Builds the packages that need no JDK. */
@NullMarked
package pegbar.packaging;

import org.jspecify.annotations.NullMarked;
