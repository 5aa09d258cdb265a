package pegbar.io.document;

import pegbar.io.scene.SceneFile;
import pegbar.model.scene.SceneDef;

/**
 * A scene that is being edited.
 *
 * @param source the file as it was read; the ids of the entities are positions in it
 */
public record SceneDocument(SceneFile source, SceneDef scene) {
    public SceneDocument with(SceneDef edited) {
        return new SceneDocument(source, edited);
    }
}
