package pegbar.model.playtest;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.field.FieldRole;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/**
 * Simulates the Bevy tutorial game's player one tick at a time, in the game's own order of steps. The world's y points up.
 */
public final class Playtest {
    /** The game never lets more time than this pass in one tick. */
    private static final long LONGEST_TICK = Ticks.PER_SECOND / 4;

    private static final double FIRST_PERIOD = 0.1;
    private static final int LPC_WALK_ROW = 8;
    private static final int LPC_WALK_FRAMES = 9;

    /**
     * The state of the controls in one tick.
     *
     * @param pressed the keys that went down since the previous tick
     * @param characterIndex the index of the character to switch to; negative for no switch
     */
    public record Input(Set<GameKey> held, Set<GameKey> pressed, int characterIndex) {}

    /** The state after a tick; {@code index} is a grid's flat index, or else the position in the clip. */
    public record State(long tick, int character, PlayerAction move, Facing facing, long index, Vec2 position) {}

    /**
     * Identifies the clip from which the timer's period was last taken. The clip is looked up on each tick, so that an
     * edit takes effect at once.
     */
    private record TimerSource(int character, PlayerAction move, Facing facing) {}

    private final FrameTimer timer = new FrameTimer();
    private final Map<TimerSource, Optional<ActionFrames>> framesCache = new HashMap<>();
    private final Set<GameQuirk> quirks = EnumSet.noneOf(GameQuirk.class);
    private List<PlayableCharacter> characters;
    private Set<PlaytestRules> variants;
    private int current;
    private long ticks;
    private long index;
    private PlayerAction move = PlayerAction.WALK;
    private Facing facing = Facing.DOWN;
    private Vec2 position = Vec2.ZERO;
    private double speed;
    private boolean moving;
    private boolean jumping;
    private boolean wasMoving;
    private boolean wasJumping;
    private @Nullable TimerSource timerSource;

    public Playtest(List<PlayableCharacter> characters, int first, Set<PlaytestRules> variants) {
        this.characters = characters;
        this.current = first;
        this.variants = variants;
    }

    /** Continues with edited characters, or with other rules. */
    public void continueWith(List<PlayableCharacter> edited, int place, Set<PlaytestRules> rules) {
        characters = edited;
        current = place;
        variants = rules;
        framesCache.clear();
        if (!allows(move)) {
            move = PlayerAction.WALK;
            jumping = false;
        }
    }

    public State step(Input input, long dt) {
        quirks.clear();
        ticks++;
        long passed = Math.min(dt, LONGEST_TICK);
        PlayerAction before = move;
        Facing faced = facing;
        if (input.characterIndex >= 0 && input.characterIndex < characters.size()) {
            current = input.characterIndex;
            index = 0;
        }
        steer(input, passed);
        if (jumping
                && before == move
                && faced != facing
                && currentFrames()
                        .filter(actionFrames -> !actionFrames.containsIndex(index))
                        .isPresent()) {
            quirks.add(GameQuirk.TURN_RESTARTS);
        }
        endJump();
        if (move == PlayerAction.WALK && !moving && !jumping && allows(PlayerAction.IDLE)) move = PlayerAction.IDLE;
        if (variants.contains(PlaytestRules.STATES) && move != before) timer.reset();
        currentFrames()
                .ifPresentOrElse(
                        actionFrames -> animate(actionFrames, passed), () -> quirks.add(GameQuirk.MISSING_CLIP));
        wasMoving = moving;
        wasJumping = jumping;
        return state();
    }

    public State state() {
        return new State(
                ticks,
                current,
                move,
                facing,
                currentFrames()
                        .filter(actionFrames -> !actionFrames.isGrid())
                        .map(actionFrames -> Math.max(0, index - actionFrames.first()))
                        .orElse(isGrid() ? index : 0),
                position);
    }

    /** Returns the quirks that occurred in the last tick. */
    public Set<GameQuirk> quirks() {
        return Set.copyOf(quirks);
    }

    public boolean isWalking() {
        return moving && !jumping;
    }

    /** Returns the frames of the current action and facing. */
    public Optional<ActionFrames> currentFrames() {
        return framesOf(new TimerSource(current, move, facing));
    }

    /** Returns the position in the current clip, or -1 if the picture is not one of its frames. */
    public int frame() {
        return currentFrames()
                .filter(actionFrames -> actionFrames.containsIndex(index))
                .map(actionFrames -> (int) (index - actionFrames.first()))
                .orElse(-1);
    }

    /** Returns the pose to draw. When a clip is missing, the pose stays on its old frame. */
    public Optional<Pose> pose() {
        Stream<ActionFrames> others = Stream.of(PlayerAction.values())
                .flatMap(any -> Stream.of(Facing.values())
                        .flatMap(way -> framesOf(new TimerSource(current, any, way)).stream()));
        return Stream.concat(currentFrames().stream(), others)
                .filter(actionFrames -> actionFrames.containsIndex(index))
                .findFirst()
                .map(actionFrames -> actionFrames.poses().get((int) (index - actionFrames.first())));
    }

    private void steer(Input input, long passed) {
        boolean states = variants.contains(PlaytestRules.STATES);
        boolean attack = input.pressed.contains(GameKey.ATTACK) && allows(PlayerAction.ATTACK) && !jumping;
        if (input.pressed.contains(GameKey.SPACE) && jumping) quirks.add(GameQuirk.SECOND_JUMP);
        if (attack || (input.pressed.contains(GameKey.SPACE) && !jumping)) {
            jumping = true;
            move = attack ? PlayerAction.ATTACK : PlayerAction.JUMP;
        }
        Vec2 way = new Vec2(axis(input, GameKey.RIGHT, GameKey.LEFT), axis(input, GameKey.UP, GameKey.DOWN));
        boolean running = input.held.contains(GameKey.SHIFT);
        boolean going = way.length() > 0;
        speed = going && !(states && jumping)
                ? MovementSpeeds.speed(characters.get(current).character(), running)
                : 0;
        if (going) {
            position = position.plus(way.times(speed * Ticks.toSeconds(passed) / way.length()));
            facing = Facing.of(way);
            if (way.x() != 0 && way.y() != 0) quirks.add(GameQuirk.DIAGONAL);
            if (states && jumping) quirks.add(GameQuirk.ROOTED);
        }
        if (!jumping) {
            moving = going;
            move = going && running ? PlayerAction.RUN : PlayerAction.WALK;
        }
    }

    private void endJump() {
        // The game compares flat indices, even if the index still belongs to the previous clip.
        Optional<ActionFrames> complete = currentFrames()
                .filter(actionFrames -> jumping
                        && timer.justFired()
                        && (actionFrames.isGrid() ? index >= actionFrames.last() : index == actionFrames.last()));
        if (complete.isEmpty()) return;
        quirks.add(wasJumping ? GameQuirk.SHORT_LAST_FRAME : GameQuirk.SWALLOWED_JUMP);
        jumping = false;
        moving &= !variants.contains(PlaytestRules.STATES);
        move = PlayerAction.WALK;
    }

    private void animate(ActionFrames actionFrames, long passed) {
        boolean states = variants.contains(PlaytestRules.STATES);
        boolean playing = moving || jumping || move == PlayerAction.IDLE;
        TimerSource own = new TimerSource(current, move, facing);
        if (!actionFrames.containsIndex(index) && (playing || !states)) {
            index = actionFrames.first();
            timer.reset();
        }
        if (states || move == PlayerAction.IDLE) timerSource = own;
        if (!states && (moving != wasMoving || jumping != wasJumping)) {
            index = actionFrames.first();
            timerSource = own;
            timer.reset();
        } else if (playing) {
            advance(actionFrames, passed);
        } else {
            index = actionFrames.first();
        }
    }

    private void advance(ActionFrames actionFrames, long passed) {
        double own = MovementSpeeds.frameTime(actionFrames.clip());
        double seconds = timerSource == null
                ? FIRST_PERIOD
                : framesOf(timerSource)
                        .map(other -> MovementSpeeds.frameTime(other.clip()))
                        .orElse(own);
        if (seconds != own) quirks.add(GameQuirk.STALE_FRAME_TIME);
        if (!actionFrames.isGrid() && own > 0) {
            seconds *= actionFrames.timeline().secondsOf((int) (index - actionFrames.first())) / own;
        }
        if (variants.contains(PlaytestRules.SPEED_SCALED) && speed > 0 && !jumping) {
            seconds *= MovementSpeeds.speed(characters.get(current).character(), false) / speed;
        }
        if (Ticks.ofSeconds(seconds) < passed) quirks.add(GameQuirk.UNDER_A_TICK);
        if (!timer.advance(passed, Ticks.ofSeconds(seconds))) return;
        index = index >= actionFrames.last() ? actionFrames.first() : index + 1;
        Fields fields = actionFrames.clip().fields();
        if (index == actionFrames.first()
                && fields.count(FieldRole.START_ROW) == LPC_WALK_ROW
                && fields.count(FieldRole.FRAME_COUNT) == LPC_WALK_FRAMES
                && fields.count(FieldRole.START_COLUMN) == 0) {
            quirks.add(GameQuirk.STANDING_POSE);
        }
    }

    /** Returns true if an action is available. Idle and attack need both their rule and their clip. */
    private boolean allows(PlayerAction which) {
        if (which != PlayerAction.IDLE && which != PlayerAction.ATTACK) return true;
        return variants.contains(which == PlayerAction.IDLE ? PlaytestRules.IDLE : PlaytestRules.ATTACK)
                && framesOf(new TimerSource(current, which, facing)).isPresent();
    }

    private boolean isGrid() {
        return characters.get(current).character().fields().has(FieldRole.TILE_SIZE);
    }

    private Optional<ActionFrames> framesOf(TimerSource which) {
        return which.character >= characters.size()
                ? Optional.empty()
                : framesCache.computeIfAbsent(
                        which, key -> ActionFrames.of(characters.get(key.character), key.move, key.facing));
    }

    private static int axis(Input input, GameKey plus, GameKey minus) {
        return (input.held.contains(plus) ? 1 : 0) - (input.held.contains(minus) ? 1 : 0);
    }
}
