package pegbar.io.script;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import pegbar.model.scene.EntityDef;
import pegbar.model.scene.PlacedEntities;
import pegbar.model.scene.SceneCamera;
import pegbar.model.scene.ScriptDrawing;

/**
 * One frame of a running scene. It never changes, so the window can show it while the scripts work on the next frame.
 *
 * @param camera the first active camera, if the scene has one
 * @param seconds the time since the scene started
 * @param errors the errors that happened during this frame
 */
public record PlayedFrame(
        List<EntityDef> entities,
        Set<Integer> editedIds,
        PlacedEntities placed,
        Optional<SceneCamera> camera,
        ScriptDrawing drawing,
        double seconds,
        List<ScriptError> errors) {}
