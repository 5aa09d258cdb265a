/**
 * Funkin' stages: their props and character slots, the camera, and the picture of one moment. Start at {@link
 * pegbar.model.stage.StageDef} and {@link pegbar.model.stage.StagePicture}.
 */
@NullMarked
package pegbar.model.stage;

import org.jspecify.annotations.NullMarked;
