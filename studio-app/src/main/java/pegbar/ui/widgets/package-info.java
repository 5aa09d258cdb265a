/** Small parts that every panel uses. */
@NullMarked
package pegbar.ui.widgets;

import org.jspecify.annotations.NullMarked;
