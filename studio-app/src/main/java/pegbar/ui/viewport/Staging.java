package pegbar.ui.viewport;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.io.workspace.Sheets;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.draw.View;
import pegbar.ui.state.Shown;

/**
 * What is on the stage.
 * @param ground drawn under the art
 * @param lead the pose in front, which gets the frame box, the tint and the reflection
 * @param hint a line of text at the top; empty for none
 */
public record Staging(
        List<Overlay> ground,
        List<Actor> behind,
        Optional<Pose> lead,
        List<Overlay> overlays,
        String hint,
        @Nullable Painting painting) {
    public Staging(List<Overlay> ground, List<Actor> behind, Optional<Pose> lead, List<Overlay> overlays, String hint) {
        this(ground, behind, lead, overlays, hint, null);
    }

    public Staging(List<Actor> behind, Optional<Pose> lead, List<Overlay> overlays, String hint) {
        this(List.of(), behind, lead, overlays, hint);
    }

    /** Art that a workspace draws by itself, on the render thread. The painter starts in the stage's view. */
    public interface Painting {
        void paint(Painter painter, View view);
    }

    /** The same, with other art in place of the lead's own. */
    public Staging painted(Painting art) {
        return new Staging(ground, behind, lead, overlays, hint, art);
    }
    /** A pose on its sheets, under a premultiplied tint. */
    public record Actor(Sheets sheets, Pose pose, int tint, Filter filter) {
        public static Actor of(Shown shown, Pose pose, int tint) {
            return new Actor(shown.sheets(), pose, tint, shown.figure().filter());
        }
    }
}
