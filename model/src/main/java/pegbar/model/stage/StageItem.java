package pegbar.model.stage;

import pegbar.model.geom.Vec2;

/** Something that has a depth on a stage: a prop, or the place for a character. */
public sealed interface StageItem permits StageProp, StageSlot {
    /** Identifies the item within its stage. It comes from the item's name, so it survives reading the file again. */
    String id();

    /** What the user sees it called. */
    String name();

    Vec2 position();

    StageLook look();

    StageItem withPosition(Vec2 other);

    StageItem withLook(StageLook other);
}
