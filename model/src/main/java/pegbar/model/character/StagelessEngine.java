package pegbar.model.character;

import java.util.Optional;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.SquareTileGrid;
import pegbar.model.geom.Vec2;

/** An engine whose game has no stage with sides, and does not find frames by a prefix. Its characters stand at the origin. */
public interface StagelessEngine extends Engine {
    @Override
    default Optional<FrameLookupRules> rules() {
        return Optional.empty();
    }

    @Override
    default Engine withRules(FrameLookupRules rules) {
        return this;
    }

    @Override
    default Optional<SquareTileGrid> grid(CharacterDef character) {
        return Optional.empty();
    }

    @Override
    default Vec2 stagePoint(StageSide side) {
        return Vec2.ZERO;
    }

    @Override
    default Vec2 origin(CharacterDef character, StageSide side) {
        return Vec2.ZERO;
    }

    @Override
    default boolean hasSides() {
        return false;
    }

    @Override
    default StageSide likelySide(CharacterDef character) {
        return StageSide.OPPONENT;
    }

    @Override
    default Vec2 cameraTarget(CharacterDef character, Atlas atlas, StageSide side) {
        return Vec2.ZERO;
    }
}
