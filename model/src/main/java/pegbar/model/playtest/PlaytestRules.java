package pegbar.model.playtest;

/** The ways in which a game's rules may differ from the first version of the Bevy tutorial game (see docs/formats.md). */
public enum PlaytestRules {
    STATES("State machine"),
    IDLE("Idle animation"),
    ATTACK("Attack animation"),
    CROSS_FADE("Cross-fade"),
    SPEED_SCALED("Speed-scaled playback");

    private final String title;

    PlaytestRules(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
