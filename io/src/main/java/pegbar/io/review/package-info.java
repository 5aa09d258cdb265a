/** Comparing files, folders and revisions, and a tester's notes and reports. */
@NullMarked
package pegbar.io.review;

import org.jspecify.annotations.NullMarked;
