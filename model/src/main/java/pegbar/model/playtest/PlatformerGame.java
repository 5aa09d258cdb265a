package pegbar.model.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * A side-view hero on a course, played in fixed steps. The same inputs always give the same states. It uses stage
 * pixels with y down, and is for one thread.
 */
public final class PlatformerGame {
    /** A very fast clip can pass many frames in one step. At most this many fire their events. */
    private static final int MOST_FRAMES_A_STEP = 1000;

    private PlatformerHero hero;
    private PlatformerSettings settings;
    private PlatformerCourse course;
    private PlatformerMotion motion = PlatformerMotion.STANDING;
    private PlatformerRole role = PlatformerRole.IDLE;
    private Vec2 feet = Vec2.ZERO;
    private Vec2 safePlace = Vec2.ZERO;
    private boolean facesLeft;
    private long steps;
    private long clipTicks;

    /** How many frames the clip has entered since it started, over all its passes. */
    private long enteredFrames;

    private boolean hasHit;

    /** An event of a clip, or a hit box that met the dummy. */
    public record Signal(long step, String name, boolean isHit) {}

    public PlatformerGame(PlatformerHero hero, PlatformerSettings settings, PlatformerCourse course) {
        this.hero = hero;
        this.settings = settings;
        this.course = course;
    }

    /** Goes on from the present state with other art or numbers. */
    public void continueWith(PlatformerHero newHero, PlatformerSettings newSettings, PlatformerCourse newCourse) {
        feet = feet.times(newCourse.tile() / course.tile());
        safePlace = safePlace.times(newCourse.tile() / course.tile());
        hero = newHero;
        settings = newSettings;
        course = newCourse;
        if (enteredFrames > 0) enteredFrames = move().map(this::framesDue).orElse(0L);
    }

    /** Runs one step, and returns the events and hits in it. */
    public List<Signal> step(PlatformerMotion.Input input) {
        steps++;
        boolean wasOnFloor = motion.onFloor();
        moveBody(input);
        if (enteredFrames > 0) clipTicks += PlatformerMotion.STEP;
        boolean attacking = role == PlatformerRole.ATTACK && !isPassOver();
        if (input.axis() != 0 && !attacking) facesLeft = input.axis() < 0;
        if (!attacking) changeRole(nextRole(input, wasOnFloor));
        return move().map(this::enterFrames).orElse(List.of());
    }

    public long steps() {
        return steps;
    }

    public Vec2 feet() {
        return feet;
    }

    public PlatformerMotion motion() {
        return motion;
    }

    public PlatformerRole role() {
        return role;
    }

    public boolean facesLeft() {
        return facesLeft;
    }

    public Optional<PlatformerHero.Move> move() {
        return hero.move(role);
    }

    /** The position in the timeline of the clip that shows. */
    public int frame() {
        return move().map(move -> (int) ((framesDue(move) - 1) % move.timeline().size()))
                .orElse(0);
    }

    /** The frame that shows, at its place on the course. */
    public Optional<Pose> pose() {
        return move().map(move -> move.poses().get(frame()).transformedBy(toCourse()));
    }

    /** The boxes, points and events of the frame that shows, at their places on the course. */
    public List<ClipMarker> markers() {
        return move().stream()
                .flatMap(move -> move.markersAt(frame()).stream())
                .map(marker -> marker.withArea(marker.area().under(toCourse())))
                .toList();
    }

    public Rect body() {
        return hero.body().under(toCourse());
    }

    private Matrix3x2d toCourse() {
        return new Matrix3x2d(facesLeft ? -1 : 1, 0, 0, 1, feet.x(), feet.y());
    }

    private void moveBody(PlatformerMotion.Input input) {
        motion = motion.step(settings, input);
        Vec2 wanted = motion.travel();
        double across = course.freeDistance(body(), wanted.x(), true);
        feet = feet.plus(new Vec2(across, 0));
        double down = course.freeDistance(body(), wanted.y(), false);
        feet = feet.plus(new Vec2(0, down));
        motion = motion.afterCollisions(across != wanted.x(), down != wanted.y());
        if (motion.onFloor() && hasFloorAt(-1.5 * course.tile()) && hasFloorAt(1.5 * course.tile())) safePlace = feet;
        if (course.isLost(feet)) {
            feet = safePlace;
            motion = PlatformerMotion.STANDING;
        }
    }

    private boolean hasFloorAt(double ahead) {
        Vec2 point = feet.plus(new Vec2(ahead, course.tile() / 4));
        return course.solids().stream().anyMatch(solid -> solid.contains(point));
    }

    private PlatformerRole nextRole(PlatformerMotion.Input input, boolean wasOnFloor) {
        if (input.attackPressed() && hero.move(PlatformerRole.ATTACK).isPresent()) return PlatformerRole.ATTACK;
        if (!motion.onFloor()) return motion.velocity().y() < 0 ? PlatformerRole.JUMP : PlatformerRole.FALL;
        if (input.axis() != 0) return PlatformerRole.RUN;
        boolean lands = role == PlatformerRole.LAND ? !isPassOver() : !wasOnFloor;
        return lands && hero.move(PlatformerRole.LAND).isPresent() ? PlatformerRole.LAND : PlatformerRole.IDLE;
    }

    /** Two roles that share a clip do not restart it. A new jump or attack always does. */
    private void changeRole(PlatformerRole next) {
        boolean sameClip =
                move().map(PlatformerHero.Move::clip).equals(hero.move(next).map(PlatformerHero.Move::clip));
        boolean playsOnce = next == PlatformerRole.ATTACK || (next == PlatformerRole.LAND && role != next);
        role = next;
        if (!sameClip || playsOnce || motion.jumped()) {
            clipTicks = 0;
            enteredFrames = 0;
            hasHit = false;
        } else {
            enteredFrames = Math.min(enteredFrames, move().map(this::framesDue).orElse(0L));
        }
    }

    private boolean isPassOver() {
        return move().map(move -> clipTicks >= move.timeline().duration()).orElse(true);
    }

    /** How many frames the clip should have entered by now. */
    private long framesDue(PlatformerHero.Move move) {
        Timeline timeline = move.timeline();
        boolean loops = role == PlatformerRole.IDLE || role == PlatformerRole.RUN || timeline.loops();
        if (!loops || timeline.duration() == 0) return timeline.indexAt(clipTicks) + 1L;
        return clipTicks / timeline.duration() * timeline.size()
                + timeline.indexAt(clipTicks % timeline.duration())
                + 1;
    }

    /** Visits every frame that began during this step, so that a short frame loses neither its events nor its hit. */
    private List<Signal> enterFrames(PlatformerHero.Move move) {
        List<Signal> signals = new ArrayList<>();
        long due = framesDue(move);
        for (long entered = Math.max(enteredFrames, due - MOST_FRAMES_A_STEP); entered < due; entered++) {
            int index = (int) (entered % move.timeline().size());
            if (index == 0) hasHit = false;
            move.markersAt(index).stream()
                    .filter(marker -> marker.role() == FieldRole.EVENTS)
                    .forEach(event -> signals.add(new Signal(steps, event.name(), false)));
            tryToHit(move, index).ifPresent(signals::add);
        }
        enteredFrames = due;
        tryToHit(move, frame()).ifPresent(signals::add);
        return signals;
    }

    /** An unbroken run of frames with hit boxes is one blow, and hits only once. */
    private Optional<Signal> tryToHit(PlatformerHero.Move move, int index) {
        List<ClipMarker> boxes = move.boxesAt(index, "hit");
        if (boxes.isEmpty()) hasHit = false;
        Optional<Signal> hit = boxes.stream()
                .filter(box -> !hasHit
                        && !box.area()
                                .under(toCourse())
                                .intersection(course.dummy())
                                .isEmpty())
                .findFirst()
                .map(box -> new Signal(steps, box.name(), true));
        hasHit |= hit.isPresent();
        return hit;
    }
}
