/** The overview of the open game, as cards or as a table. Start at {@code OverviewView}. */
@NullMarked
package pegbar.ui.overview;

import org.jspecify.annotations.NullMarked;
