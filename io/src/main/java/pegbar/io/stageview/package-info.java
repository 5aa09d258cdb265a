/** Chooses and loads what the Stage workspace shows: a stage, three characters and a song of one Funkin' mod. */
@NullMarked
package pegbar.io.stageview;

import org.jspecify.annotations.NullMarked;
