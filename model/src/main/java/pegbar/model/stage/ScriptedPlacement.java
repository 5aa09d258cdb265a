package pegbar.model.stage;

import pegbar.model.geom.Vec2;

/**
 * What a stage's script does to a character itself, in place of the values in the character's file.
 *
 * @param fixesX whether the character stands at the slot's x, whatever its own position is; {@code fixesY} is the same
 * @param scale replaces the character's scale, unless it is 0
 * @param reanchors whether the camera aims at the middle of the character in its new size
 */
public record ScriptedPlacement(boolean fixesX, boolean fixesY, double scale, boolean reanchors) {
    public static final ScriptedPlacement NONE = new ScriptedPlacement(false, false, 0, false);

    public ScriptedPlacement fixing(boolean isX) {
        return new ScriptedPlacement(fixesX || isX, fixesY || !isX, scale, reanchors);
    }

    public ScriptedPlacement withScale(double other, boolean reanchored) {
        return new ScriptedPlacement(fixesX, fixesY, other, reanchored);
    }

    /** The part of a character's own position that has no effect. */
    Vec2 ignoredPartOf(Vec2 position) {
        return new Vec2(fixesX ? position.x() : 0, fixesY ? position.y() : 0);
    }
}
