package pegbar.ui.viewport;

import java.util.Optional;
import java.util.function.Consumer;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;

/** What a workspace puts on the viewport's stage, and what the left button does there. */
public interface Director {
    /**
     * A press of the left button.
     *
     * @param point on the stage
     * @param reach how near, on the stage, counts as hitting something
     */
    record Press(Vec2 point, double reach, int clicks) {}

    /** The picture, given the position of the playhead. */
    Staging stage(Shown shown, int index);

    /** Takes a press, and gives what hears how far it has been dragged, in stage pixels. Empty lets it pan. */
    default Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        return Optional.empty();
    }
}
