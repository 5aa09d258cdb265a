package pegbar.model.playtest;

import pegbar.model.field.DecimalText;

/**
 * How a game's own script runs and jumps. Lengths are the game's pixels, and times are seconds.
 *
 * @param script the name of the file that the numbers were read from
 * @param jumpSpeed the upward speed at take-off
 */
public record GameMovement(
        String script, double speed, double jumpSpeed, double gravity, double coyoteSeconds, double jumpBufferSeconds) {
    /** These numbers in the playtest's terms. The hero starts and stops at once, and every jump is a full one. */
    public PlatformerSettings toSettings(double tileSize) {
        return PlatformerSettings.of(number -> switch (number) {
            case SPEED -> speed;
            case ACCELERATION_SECONDS -> 0;
            case JUMP_HEIGHT -> DecimalText.round(jumpSpeed * jumpSpeed / (2 * gravity), 2);
            case JUMP_SECONDS -> DecimalText.round(jumpSpeed / gravity, 4);
            case FALL_MULTIPLIER, SHORT_HOP -> 1;
            case COYOTE_SECONDS -> coyoteSeconds;
            case JUMP_BUFFER_SECONDS -> jumpBufferSeconds;
            case TILE_SIZE -> tileSize;
        });
    }
}
