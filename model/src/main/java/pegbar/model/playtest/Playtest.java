package pegbar.model.playtest;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.geom.Vec2;

/** The reference game's player, a tick at a time, in the game's own order of steps. The world's y points up. */
public final class Playtest {
    /** The game never lets more than this pass in one tick. */
    private static final long LONGEST_TICK = Ticks.PER_SECOND / 4;

    private static final double FIRST_PERIOD = 0.1;
    private static final int LPC_WALK_ROW = 8;
    private static final int LPC_WALK_FRAMES = 9;

    /**
     * What is done to the controls in one tick.
     *
     * @param pressed the keys that went down since the last
     * @param chosen the place in the list of the character to switch to; negative for none
     */
    public record Input(Set<Key> held, Set<Key> pressed, int chosen) {}

    /** The state after a tick; {@code index} is a grid's flat index, or else the position in the clip. */
    public record State(long tick, int character, Move move, Facing facing, long index, Vec2 position) {}

    /** Whose clip the timer's period was last taken from. It is looked up afresh, so that an edit is felt at once. */
    private record Period(int character, Move move, Facing facing) {}

    private final FrameTimer timer = new FrameTimer();
    private final Map<Period, Optional<Reel>> reels = new HashMap<>();
    private final Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
    private List<Figure> cast;
    private Set<Variant> variants;
    private int current;
    private long ticks;
    private long index;
    private Move move = Move.WALK;
    private Facing facing = Facing.DOWN;
    private Vec2 position = Vec2.ZERO;
    private double speed;
    private boolean moving;
    private boolean jumping;
    private boolean wasMoving;
    private boolean wasJumping;
    private @Nullable Period period;

    public Playtest(List<Figure> cast, int first, Set<Variant> variants) {
        this.cast = cast;
        this.current = first;
        this.variants = variants;
    }

    /** Carries on with edited characters, or under other rules. */
    public void follow(List<Figure> edited, int place, Set<Variant> rules) {
        cast = edited;
        current = place;
        variants = rules;
        reels.clear();
        if (!allows(move)) {
            move = Move.WALK;
            jumping = false;
        }
    }

    public State step(Input input, long dt) {
        quirks.clear();
        ticks++;
        long passed = Math.min(dt, LONGEST_TICK);
        Move before = move;
        Facing faced = facing;
        if (input.chosen >= 0 && input.chosen < cast.size()) {
            current = input.chosen;
            index = 0;
        }
        steer(input, passed);
        if (jumping
                && before == move
                && faced != facing
                && reel().filter(reel -> !reel.holds(index)).isPresent()) {
            quirks.add(Quirk.TURN_RESTARTS);
        }
        endJump();
        if (move == Move.WALK && !moving && !jumping && allows(Move.IDLE)) move = Move.IDLE;
        if (variants.contains(Variant.STATES) && move != before) timer.reset();
        reel().ifPresentOrElse(reel -> animate(reel, passed), () -> quirks.add(Quirk.MISSING_CLIP));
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
                reel().filter(reel -> !reel.isGrid())
                        .map(reel -> Math.max(0, index - reel.first()))
                        .orElse(isGrid() ? index : 0),
                position);
    }

    /** The quirks that bit in the last tick. */
    public Set<Quirk> quirks() {
        return Set.copyOf(quirks);
    }

    public boolean isWalking() {
        return moving && !jumping;
    }

    /** The clip of the current move and facing. */
    public Optional<Reel> reel() {
        return reel(new Period(current, move, facing));
    }

    /** The position in that clip; -1 if the picture is not one of its frames. */
    public int frame() {
        return reel().filter(reel -> reel.holds(index))
                .map(reel -> (int) (index - reel.first()))
                .orElse(-1);
    }

    /** The picture, which stays on its old frame when a clip is missing. */
    public Optional<Pose> pose() {
        Stream<Reel> others = Stream.of(Move.values())
                .flatMap(any ->
                        Stream.of(Facing.values()).flatMap(way -> reel(new Period(current, any, way)).stream()));
        return Stream.concat(reel().stream(), others)
                .filter(reel -> reel.holds(index))
                .findFirst()
                .map(reel -> reel.poses().get((int) (index - reel.first())));
    }

    private void steer(Input input, long passed) {
        boolean states = variants.contains(Variant.STATES);
        boolean attack = input.pressed.contains(Key.ATTACK) && allows(Move.ATTACK) && !jumping;
        if (input.pressed.contains(Key.SPACE) && jumping) quirks.add(Quirk.SECOND_JUMP);
        if (attack || (input.pressed.contains(Key.SPACE) && !jumping)) {
            jumping = true;
            move = attack ? Move.ATTACK : Move.JUMP;
        }
        Vec2 way = new Vec2(axis(input, Key.RIGHT, Key.LEFT), axis(input, Key.UP, Key.DOWN));
        boolean running = input.held.contains(Key.SHIFT);
        boolean going = way.length() > 0;
        speed = going && !(states && jumping) ? Pace.speed(cast.get(current).character(), running) : 0;
        if (going) {
            position = position.plus(way.times(speed * Ticks.toSeconds(passed) / way.length()));
            facing = Facing.of(way);
            if (way.x() != 0 && way.y() != 0) quirks.add(Quirk.DIAGONAL);
            if (states && jumping) quirks.add(Quirk.ROOTED);
        }
        if (!jumping) {
            moving = going;
            move = going && running ? Move.RUN : Move.WALK;
        }
    }

    private void endJump() {
        // The game compares flat indices, even if the index is still that of the clip before.
        Optional<Reel> complete = reel().filter(reel ->
                jumping && timer.justFired() && (reel.isGrid() ? index >= reel.last() : index == reel.last()));
        if (complete.isEmpty()) return;
        quirks.add(wasJumping ? Quirk.SHORT_LAST_FRAME : Quirk.SWALLOWED_JUMP);
        jumping = false;
        moving &= !variants.contains(Variant.STATES);
        move = Move.WALK;
    }

    private void animate(Reel reel, long passed) {
        boolean states = variants.contains(Variant.STATES);
        boolean playing = moving || jumping || move == Move.IDLE;
        Period own = new Period(current, move, facing);
        if (!reel.holds(index) && (playing || !states)) {
            index = reel.first();
            timer.reset();
        }
        if (states || move == Move.IDLE) period = own;
        if (!states && (moving != wasMoving || jumping != wasJumping)) {
            index = reel.first();
            period = own;
            timer.reset();
        } else if (playing) {
            advance(reel, passed);
        } else {
            index = reel.first();
        }
    }

    private void advance(Reel reel, long passed) {
        double own = Pace.frameTime(reel.clip());
        double seconds = period == null
                ? FIRST_PERIOD
                : reel(period).map(other -> Pace.frameTime(other.clip())).orElse(own);
        if (seconds != own) quirks.add(Quirk.STALE_FRAME_TIME);
        if (!reel.isGrid() && own > 0) seconds *= reel.timeline().secondsOf((int) (index - reel.first())) / own;
        if (variants.contains(Variant.SPEED_SCALED) && speed > 0 && !jumping) {
            seconds *= Pace.speed(cast.get(current).character(), false) / speed;
        }
        if (Ticks.ofSeconds(seconds) < passed) quirks.add(Quirk.UNDER_A_TICK);
        if (!timer.advance(passed, Ticks.ofSeconds(seconds))) return;
        index = index >= reel.last() ? reel.first() : index + 1;
        Fields fields = reel.clip().fields();
        if (index == reel.first()
                && fields.count(Role.START_ROW) == LPC_WALK_ROW
                && fields.count(Role.FRAME_COUNT) == LPC_WALK_FRAMES
                && fields.count(Role.START_COLUMN) == 0) {
            quirks.add(Quirk.STANDING_POSE);
        }
    }

    /** Idle and attack need both their switch and their clip. */
    private boolean allows(Move which) {
        if (which != Move.IDLE && which != Move.ATTACK) return true;
        return variants.contains(which == Move.IDLE ? Variant.IDLE : Variant.ATTACK)
                && reel(new Period(current, which, facing)).isPresent();
    }

    private boolean isGrid() {
        return cast.get(current).character().fields().has(Role.TILE_SIZE);
    }

    private Optional<Reel> reel(Period which) {
        return which.character >= cast.size()
                ? Optional.empty()
                : reels.computeIfAbsent(which, key -> Reel.of(cast.get(key.character), key.move, key.facing));
    }

    private static int axis(Input input, Key plus, Key minus) {
        return (input.held.contains(plus) ? 1 : 0) - (input.held.contains(minus) ? 1 : 0);
    }
}
