package pegbar.model.stage;

import org.jspecify.annotations.Nullable;
import pegbar.model.character.StageSide;
import pegbar.model.geom.Vec2;

/**
 * The place for a character.
 *
 * @param name the side's id, or the id of the one character that the slot is for
 * @param side null for a slot that is named after a character
 * @param position the character's top left corner, or in V-Slice its feet
 * @param scale multiplies the character's own scale
 * @param flipped whether the character here counts as the player, for mirroring and for the camera
 * @param spacing the distance between characters that share the slot
 */
public record StageSlot(
        String name,
        @Nullable StageSide side,
        Vec2 position,
        Vec2 cameraOffset,
        Vec2 scale,
        boolean flipped,
        Vec2 spacing,
        StageLook look,
        ScriptedPlacement scripted)
        implements StageItem {
    /** A slot with nothing special about it. */
    public static StageSlot of(StageSide side, Vec2 position) {
        return new StageSlot(
                side.id(),
                side,
                position,
                Vec2.ZERO,
                new Vec2(1, 1),
                side == StageSide.PLAYER,
                Vec2.ZERO,
                StageLook.PLAIN,
                ScriptedPlacement.NONE);
    }

    @Override
    public String id() {
        return (side == null ? "character:" : "slot:") + name;
    }

    @Override
    public StageSlot withPosition(Vec2 other) {
        return new StageSlot(name, side, other, cameraOffset, scale, flipped, spacing, look, scripted);
    }

    @Override
    public StageSlot withLook(StageLook other) {
        return new StageSlot(name, side, position, cameraOffset, scale, flipped, spacing, other, scripted);
    }

    public StageSlot withCameraOffset(Vec2 other) {
        return new StageSlot(name, side, position, other, scale, flipped, spacing, look, scripted);
    }

    public StageSlot withScale(Vec2 other) {
        return new StageSlot(name, side, position, cameraOffset, other, flipped, spacing, look, scripted);
    }

    public StageSlot withScripted(ScriptedPlacement other) {
        return new StageSlot(name, side, position, cameraOffset, scale, flipped, spacing, look, other);
    }
}
