/** Parses XML, JSON and RON, and keeps every token's span, so that a save replaces only what was edited. */
@NullMarked
package pegbar.io.syntax;

import org.jspecify.annotations.NullMarked;
