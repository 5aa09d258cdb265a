package pegbar.model.song;

import pegbar.model.geom.Vec2;

/**
 * Where the game's camera is at one moment.
 *
 * @param focusLine the strum line that it looks at, or -1 for none
 * @param centre the point of the stage in the middle of the view
 */
public record CameraState(int focusLine, Vec2 centre, double zoom) {}
