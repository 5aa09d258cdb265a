package pegbar.model.field;

/** What a field means to playback, whatever its file calls it. */
public enum Role {
    NAME,
    SHEET,
    SCALE,
    POSITION,
    CAMERA,
    FLIP,
    PIXELATED,
    MADE_AS_PLAYER,
    TILE_SIZE,
    COLUMNS,
    PREFIX,
    INDICES,
    FPS,
    LOOP,
    OFFSET,
    START_ROW,
    START_COLUMN,
    FRAME_COUNT,
    FRAME_TIME,
    DIRECTIONAL,
    /** Shown, edited and saved, but without effect on the picture. */
    OTHER
}
