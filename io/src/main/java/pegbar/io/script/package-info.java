/** Plays a scene, with its scripts in JavaScript on Rhino. */
@NullMarked
package pegbar.io.script;

import org.jspecify.annotations.NullMarked;
