/** What a game needs of a character besides its pictures: boxes, points, events and movement numbers. */
@NullMarked
package pegbar.model.gameplay;

import org.jspecify.annotations.NullMarked;
