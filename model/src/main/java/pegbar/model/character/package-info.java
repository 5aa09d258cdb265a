/** Characters and their clips as their authors wrote them, and the engines that play them. */
@NullMarked
package pegbar.model.character;

import org.jspecify.annotations.NullMarked;
