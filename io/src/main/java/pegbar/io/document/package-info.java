/** The kinds of document that can be edited, each with the way to read, write and merge it. */
@NullMarked
package pegbar.io.document;

import org.jspecify.annotations.NullMarked;
