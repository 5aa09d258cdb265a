package pegbar.model.character;

import java.util.Map;
import pegbar.model.geom.Vec2;

/** The default stages of the Funkin' engines. */
public final class Stages {
    /** Psych's and Codename's points, which are top left corners. */
    static final Map<Side, Vec2> BY_CORNER = Map.of(
            Side.OPPONENT, new Vec2(100, 100), Side.PLAYER, new Vec2(770, 100), Side.GIRLFRIEND, new Vec2(400, 130));

    /** V-Slice's points on the same stage, which are where the feet stand. */
    static final Map<Side, Vec2> BY_FEET = Map.of(
            Side.OPPONENT,
            new Vec2(335, 885),
            Side.PLAYER,
            new Vec2(989.5, 885),
            Side.GIRLFRIEND,
            new Vec2(751.5, 787));

    private Stages() {}

    /** Where a character's feet belong. */
    public static Vec2 floor(Side side) {
        return BY_FEET.getOrDefault(side, Vec2.ZERO);
    }

    /** How far the camera looks ahead of a character's middle. */
    static Vec2 lead(Side side) {
        return switch (side) {
            case OPPONENT -> new Vec2(150, -100);
            case PLAYER -> new Vec2(-100, -100);
            case GIRLFRIEND -> Vec2.ZERO;
        };
    }
}
