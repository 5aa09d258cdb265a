package pegbar.model.field;

/** What a field means to playback, whatever its file calls it. */
public enum FieldRole {
    NAME,
    SHEET,
    /** Which character to use, where the sheet is a game's file with several characters. */
    SHEET_CHARACTER,
    SCALE,
    POSITION,
    CAMERA,
    /** Whether the camera starts from the middle of the sprite, instead of its corner. */
    CENTRE_CAMERA,
    FLIP,
    PIXELATED,
    /** The opposite of {@link #PIXELATED}. */
    SMOOTH,
    MADE_AS_PLAYER,
    TITLE,
    FEET,
    SING_TIME,
    DANCE_EVERY,
    ICON,
    BAR_COLOUR,
    HEALTH,
    SPEED,
    RUN_MULTIPLIER,
    /** One of the settings of a side-view hero. They are told apart by their keys. */
    PLATFORMER,
    /** The name of the clip that plays one role of a side-view hero. */
    ROLE_CLIP,
    /** Named sets of a side-view hero's numbers. */
    VARIANTS,
    FLIP_Y,
    DIRECTION,
    /** Whether a looping clip plays forwards and then backwards. */
    BOUNCES,
    /** Whether the middle of a frame lies on the origin, instead of its corner. */
    CENTRED,
    /** Multiplies the rate of every clip. */
    SPEED_SCALE,
    /** One of the engine's own numbers for a way of smoothing. */
    TEXTURE_FILTER,
    /** A duration and an offset for single frames. */
    FRAME_TWEAKS,
    /** The frames of a clip, listed one by one with their durations. */
    FRAME_LIST,
    EVENTS,
    BOXES,
    POINTS,
    /** The name of the clip that this clip is a linked mirror of. */
    MIRROR_OF,
    /** Describes the file rather than the character, so a conversion loses nothing by leaving it behind. */
    HOUSEKEEPING,
    TILE_SIZE,
    COLUMNS,
    /** The name of one of the atlas's own animations. It is used instead of a prefix. */
    TAG,
    /** Whether a clip's name is a label or a symbol of an Animate atlas. */
    LABEL_OR_SYMBOL,
    /** Whether an Animate atlas's movie clips play. */
    MOVIE_CLIPS,
    STAGE_MATRIX,
    /** A setting for Animate atlases that has no effect on the picture. */
    ANIMATE_OPTION,
    LAYERS,
    ZONES,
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
    OTHER;

    /** Whether the field is a list whose entries are edited one at a time. */
    public boolean isList() {
        return this == FRAME_TWEAKS
                || this == FRAME_LIST
                || this == EVENTS
                || this == BOXES
                || this == POINTS
                || this == VARIANTS
                || this == LAYERS
                || this == ZONES;
    }
}
