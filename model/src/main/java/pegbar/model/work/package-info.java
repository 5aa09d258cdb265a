/** Long jobs: their progress, and sharing them among the cores. */
@NullMarked
package pegbar.model.work;

import org.jspecify.annotations.NullMarked;
