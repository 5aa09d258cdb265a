package pegbar.io.ops.render;

/** Whether a GIF or an APNG starts again after its last frame. */
public enum LoopChoice {
    /** The animation repeats only if the game repeats the clip. */
    AS_IN_THE_GAME,
    ALWAYS,
    NEVER;

    /** Returns {@link #ALWAYS} for true, and {@link #NEVER} for false. */
    public static LoopChoice of(boolean repeats) {
        return repeats ? ALWAYS : NEVER;
    }

    boolean repeats(boolean clipLoops) {
        return this == AS_IN_THE_GAME ? clipLoops : this == ALWAYS;
    }
}
