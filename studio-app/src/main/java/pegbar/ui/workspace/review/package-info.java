/** The Review workspace: scrubbing, suspects, comparing and notes. It edits nothing but notes. */
@NullMarked
package pegbar.ui.workspace.review;

import org.jspecify.annotations.NullMarked;
