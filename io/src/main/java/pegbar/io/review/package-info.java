/** Compares files, folders and git revisions, and stores a tester's notes and reports. */
@NullMarked
package pegbar.io.review;

import org.jspecify.annotations.NullMarked;
