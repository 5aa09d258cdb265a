/** Remembers exports in {@code pegbar.exports.json}, and repeats those that are out of date. */
@NullMarked
package pegbar.io.ops.build;

import org.jspecify.annotations.NullMarked;
