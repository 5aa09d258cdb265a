package pegbar.ui.workspace.stage;

import pegbar.model.character.StageSide;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageLayer;

/** What is selected on the stage. */
sealed interface StageSelection {
    /** The character on a side. */
    record OfSide(StageSide side) implements StageSelection {}

    /** The prop with an id. */
    record OfProp(String id) implements StageSelection {}

    static StageSelection of(StageLayer layer) {
        StageActor actor = layer.actor();
        return actor == null
                ? new OfProp(layer.item().id())
                : new OfSide(actor.character().side());
    }
}
