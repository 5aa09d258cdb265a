package pegbar.model.character;

import java.util.Map;
import pegbar.model.geom.Vec2;

/** The default stages of the Funkin' engines. */
public final class DefaultStages {
    /** Where Psych and Codename put each character. Each point is the top left corner of the character. */
    static final Map<StageSide, Vec2> BY_CORNER = Map.of(
            StageSide.OPPONENT,
            new Vec2(100, 100),
            StageSide.PLAYER,
            new Vec2(770, 100),
            StageSide.GIRLFRIEND,
            new Vec2(400, 130));

    /** Where V-Slice puts each character on the same stage. Each point is where the feet stand. */
    static final Map<StageSide, Vec2> BY_FEET = Map.of(
            StageSide.OPPONENT,
            new Vec2(335, 885),
            StageSide.PLAYER,
            new Vec2(989.5, 885),
            StageSide.GIRLFRIEND,
            new Vec2(751.5, 787));

    private DefaultStages() {}

    /** Where a character's feet belong. */
    public static Vec2 floorPoint(StageSide side) {
        return BY_FEET.getOrDefault(side, Vec2.ZERO);
    }

    /** The distance from a character's middle to the point that the camera looks at. */
    public static Vec2 cameraOffset(StageSide side) {
        return switch (side) {
            case OPPONENT -> new Vec2(150, -100);
            case PLAYER -> new Vec2(-100, -100);
            case GIRLFRIEND -> Vec2.ZERO;
        };
    }
}
