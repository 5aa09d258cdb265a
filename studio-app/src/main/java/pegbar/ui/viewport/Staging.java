package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.ui.state.Shown;

/**
 * What is on the stage.
 * @param ground drawn under the art
 * @param lead the pose in front, which gets the frame box, the tint and the reflection
 * @param hint a line of text at the top; empty for none
 */
public record Staging(
        List<Overlay> ground, List<Actor> behind, Optional<Pose> lead, List<Overlay> overlays, String hint) {
    public Staging(List<Actor> behind, Optional<Pose> lead, List<Overlay> overlays, String hint) {
        this(List.of(), behind, lead, overlays, hint);
    }
    /** A pose on its sheets, under a premultiplied tint. */
    public record Actor(Sheets sheets, Pose pose, int tint, Filter filter) {
        public static Actor of(Shown shown, Pose pose, int tint) {
            return new Actor(shown.sheets(), pose, tint, shown.figure().filter());
        }
    }
}
