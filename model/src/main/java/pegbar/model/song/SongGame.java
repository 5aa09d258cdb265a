package pegbar.model.song;

import pegbar.model.stage.StageEngine;

/** The game whose rules a chart follows. The numbers say how its camera moves. */
public enum SongGame {
    PSYCH(2.4, 3.125, false),
    /** The camera closes 4% of the gap in each of 60 frames a second, and the zoom closes 5%. */
    V_SLICE(-60 * Math.log(0.96), -60 * Math.log(0.95), true),
    CODENAME(-60 * Math.log(0.96), -60 * Math.log(0.95), false);

    /** In one second, the gap between the camera and its target shrinks by the factor e to this power. */
    final double followRate;
    /** The same for the extra zoom of a bop. */
    final double bopDecay;
    /** Whether a bop sets a factor on the zoom, instead of adding to it. */
    final boolean bopMultiplies;

    SongGame(double followRate, double bopDecay, boolean bopMultiplies) {
        this.followRate = followRate;
        this.bopDecay = bopDecay;
        this.bopMultiplies = bopMultiplies;
    }

    /** The rules for this game's stages. */
    public StageEngine stageEngine() {
        return switch (this) {
            case PSYCH -> StageEngine.PSYCH;
            case V_SLICE -> StageEngine.V_SLICE;
            case CODENAME -> StageEngine.CODENAME;
        };
    }
}
