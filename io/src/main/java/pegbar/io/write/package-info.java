/** The one way to a user's files: an operation makes a plan, and the plan writer checks it and writes it. */
@NullMarked
package pegbar.io.write;

import org.jspecify.annotations.NullMarked;
