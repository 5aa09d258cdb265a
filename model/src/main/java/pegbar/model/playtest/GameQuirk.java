package pegbar.model.playtest;

/** A surprising behaviour of the game that the playtest reproduces and explains. */
public enum GameQuirk {
    SHORT_LAST_FRAME(
            "The last frame showed for one tick. The game ends a jump on entering that frame, so it takes one frame time less than its frames add up to."),
    STALE_FRAME_TIME(
            "This animation is playing at another animation's frame time. The game sets its timer only when moving or jumping starts or stops, so Shift in mid-walk keeps the walk's pace."),
    TURN_RESTARTS(
            "Turning started the jump again. Each facing has its own row, and the game restarts an animation whenever the row changes."),
    SECOND_JUMP("Space does nothing in mid-jump."),
    SWALLOWED_JUMP(
            "That jump was lost. Space came on the tick after a frame change, in a row below the jump's, and the game took the jump to be complete already."),
    DIAGONAL(
            "An exact diagonal faces up or down. The game faces sideways only when that is the larger part of the movement."),
    MISSING_CLIP(
            "This character has no such animation, so its picture stands still. A missing Jump never ends; restart to go on."),
    UNDER_A_TICK(
            "The frame time is shorter than a tick. The game steps at most one frame a tick, so the speed depends on the display."),
    STANDING_POSE(
            "The hitch in this loop is column 0 of an LPC walk, which is the standing pose. A start column of 1 with 8 frames cures it, but then idle stops in mid-stride."),
    ROOTED("In the state-machine version a character can turn while it jumps, but cannot move.");

    private final String explanation;

    GameQuirk(String explanation) {
        this.explanation = explanation;
    }

    public String explanation() {
        return explanation;
    }
}
