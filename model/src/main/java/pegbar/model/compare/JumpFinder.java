package pegbar.model.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import pegbar.model.field.MovementText;
import pegbar.model.geom.Vec2;

/**
 * Finds the frames of one clip whose whole art is displaced for that frame only. It follows landmarks of the art: its
 * edges, its centre of mass and its feet.
 */
final class JumpFinder {
    /** A movement smaller than this share of a texel counts as no movement. */
    private static final double STILL = 0.3;

    /** How far a landmark usually lies from the middle of its neighbours, as a share of the distance between them. */
    private static final double BY_SPEED = 0.02;

    /** The same, as a share of how much the landmark's speed changes around the frame. */
    private static final double BY_BEND = 0.3;

    /** The same, in texels, for an edge and for a mean of many pixels. */
    private static final double EDGE_NOISE = 0.5;

    private static final double MEAN_NOISE = 0.2;

    /** A jump must explain the landmarks this much better than no jump does. It is a logarithm of a ratio. */
    private static final double EVIDENCE = 4;

    /** The landmarks must also agree with the jump: their surprise after it is less than this. */
    private static final double MISFIT = 2;

    /** The shortest jump, in texels. */
    private static final double LEAST = 0.7;

    /** A place in the art along one axis. An edge moves in whole pixels, so it is less exact than a mean. */
    private record Landmark(ToDoubleFunction<DisplayedFrame> place, boolean isEdge) {}

    /** A displacement, and how much better it explains a frame's landmarks than no displacement does. */
    private record Slip(Vec2 by, double evidence) {
        static final Slip NONE = new Slip(Vec2.ZERO, 0);
    }

    private static final List<Landmark> ACROSS = List.of(
            new Landmark(one -> one.bounds().x(), true),
            new Landmark(one -> one.bounds().right(), true),
            new Landmark(one -> one.centre().x(), false),
            new Landmark(one -> one.feet().x(), false));
    private static final List<Landmark> DOWN = List.of(
            new Landmark(one -> one.bounds().y(), true),
            new Landmark(one -> one.bounds().bottom(), true),
            new Landmark(one -> one.centre().y(), false));

    private final List<DisplayedFrame> seen;
    private final IntToDoubleFunction texels;
    private final boolean loops;

    /**
     * @param texels gives the size of a frame's texel in world coordinates
     */
    JumpFinder(List<DisplayedFrame> seen, IntToDoubleFunction texels, boolean loops) {
        this.seen = seen;
        this.texels = texels;
        this.loops = loops;
    }

    List<SuspectFrame> find() {
        List<SuspectFrame> found = new ArrayList<>();
        if (seen.size() < 3) return found;
        Slip[] slips = new Slip[seen.size()];
        Arrays.fill(slips, Slip.NONE);
        for (int i = 0; i < seen.size(); i++) {
            if (at(i - 1).isBlank() || at(i).isBlank() || at(i + 1).isBlank()) continue;
            leavesPath(i, at(i - 1), at(i), at(i + 1), texels.applyAsDouble(i)).ifPresent(found::add);
            slips[i] = slip(i);
        }
        displacedHeldFrame().ifPresent(jump -> addIfApart(jump, found));
        // A jump also bends the path at its neighbours, so the frame with the most evidence comes first.
        IntStream.range(0, slips.length)
                .filter(i -> slips[i].evidence > EVIDENCE)
                .boxed()
                .sorted((i, j) -> Double.compare(slips[j].evidence, slips[i].evidence))
                .forEach(i -> addIfApart(jump(i, at(i), slips[i].by), found));
        return found;
    }

    private static void addIfApart(SuspectFrame jump, List<SuspectFrame> found) {
        if (found.stream().noneMatch(other -> Math.abs(other.frame() - jump.frame()) <= 1)) found.add(jump);
    }

    /** Returns a frame. Past the ends of a clip that plays once, it is blank. */
    private DisplayedFrame at(int index) {
        return loops || (index >= 0 && index < seen.size())
                ? seen.get(Math.floorMod(index, seen.size()))
                : DisplayedFrame.BLANK;
    }

    /** Finds a jump that is smaller than the art's own motion, because it breaks a motion that is otherwise even. */
    private Slip slip(int index) {
        if (isHeld(index - 1) || isHeld(index)) return Slip.NONE;
        Slip across = slip(index, ACROSS, new Vec2(1, 0));
        Slip down = slip(index, DOWN, new Vec2(0, 1));
        return across.evidence >= down.evidence ? across : down;
    }

    /** Returns true if the next frame shows the same picture in the same place. */
    private boolean isHeld(int index) {
        return at(index).hash() == at(index + 1).hash()
                && at(index).corner().equals(at(index + 1).corner());
    }

    private Slip slip(int index, List<Landmark> landmarks, Vec2 axis) {
        double texel = texels.applyAsDouble(index);
        double[] off = new double[landmarks.size()];
        double[] usual = new double[landmarks.size()];
        for (int k = 0; k < off.length; k++) {
            ToDoubleFunction<DisplayedFrame> place = landmarks.get(k).place;
            double before = place.applyAsDouble(at(index - 1));
            double after = place.applyAsDouble(at(index + 1));
            double speed = (after - before) / 2;
            double bend = IntStream.of(-1, 1)
                    .filter(way -> !at(index + 2 * way).isBlank())
                    .mapToDouble(way -> Math.abs(
                            way * (place.applyAsDouble(at(index + 2 * way)) - (way < 0 ? before : after)) - speed))
                    .min()
                    .orElse(0);
            off[k] = place.applyAsDouble(at(index)) - before - speed;
            usual[k] = texel * (landmarks.get(k).isEdge ? EDGE_NOISE : MEAN_NOISE)
                    + BY_SPEED * Math.abs(after - before)
                    + BY_BEND * bend;
        }
        Slip best = Slip.NONE;
        for (double by : off) {
            double misfit = surprise(off, usual, by);
            double evidence = surprise(off, usual, 0) - misfit;
            if (Math.abs(by) > LEAST * texel && misfit < MISFIT && evidence > best.evidence) {
                best = new Slip(axis.times(by), evidence);
            }
        }
        return best;
    }

    /** Returns how unlikely the landmarks' places are after a displacement. One wild landmark counts for little. */
    private static double surprise(double[] off, double[] usual, double by) {
        return IntStream.range(0, off.length)
                .mapToDouble(k -> Math.log1p(Math.pow((off[k] - by) / usual[k], 2)))
                .sum();
    }

    /** Finds a jump in which the whole art leaves the path between the neighbouring frames, and comes back. */
    private static Optional<SuspectFrame> leavesPath(
            int index, DisplayedFrame before, DisplayedFrame now, DisplayedFrame after, double texel) {
        if (before.isBlank() || after.isBlank()) return Optional.empty();
        Function<List<ToDoubleFunction<DisplayedFrame>>, Double> shared = marks -> {
            DoubleSummaryStatistics off = marks.stream()
                    .mapToDouble(mark -> {
                        double a = mark.applyAsDouble(before);
                        double b = mark.applyAsDouble(after);
                        return mark.applyAsDouble(now)
                                - Math.max(Math.min(a, b), Math.min(Math.max(a, b), mark.applyAsDouble(now)));
                    })
                    .summaryStatistics();
            double least = off.getMin() > 0 ? off.getMin() : Math.min(0, off.getMax());
            return Math.abs(least) > STILL * texel && off.getMax() - off.getMin() <= 2 * Math.abs(least) ? least : 0;
        };
        Vec2 by = new Vec2(
                shared.apply(List.of(
                        one -> one.bounds().x(),
                        one -> one.bounds().right(),
                        one -> one.centre().x(),
                        one -> one.feet().x())),
                shared.apply(List.of(
                        one -> one.bounds().y(),
                        one -> one.bounds().bottom(),
                        one -> one.centre().y())));
        // If the feet are planted in both neighbouring frames, they reveal a jump that the body's own motion hides.
        double slide = now.feet().x() - (before.feet().x() + after.feet().x()) / 2;
        double sway = now.centre().x() - (before.centre().x() + after.centre().x()) / 2;
        double lift = now.feet().y() - before.feet().y();
        double bob = now.centre().y() - (before.centre().y() + after.centre().y()) / 2;
        if (by.length() == 0 && before.feet().minus(after.feet()).length() < STILL * texel) {
            by = new Vec2(
                    Math.abs(slide) > 2 * STILL * texel && sway / slide > 0.5 ? slide : 0,
                    Math.abs(lift) > 2 * STILL * texel && bob / lift > 0.5 ? lift : 0);
        }
        // A runner leaves the ground as the stride opens, and that is not a defect.
        double stride = Math.max(
                Math.abs(now.bounds().width() - before.bounds().width()),
                Math.abs(now.bounds().width() - after.bounds().width()));
        boolean leaps = by.x() == 0
                && by.y() < 0
                && stride > Math.max(-by.y() / 2, now.bounds().width() / 25);
        return by.length() < 2 * STILL * texel || leaps ? Optional.empty() : Optional.of(jump(index, now, by));
    }

    private static SuspectFrame jump(int index, DisplayedFrame now, Vec2 by) {
        return new SuspectFrame(
                SuspectFrame.Kind.JUMP, index, now.feet(), "it jumps " + MovementText.of(by, 1) + " for one frame");
    }

    /**
     * Finds a picture that is held over several frames but is displaced in one, in a clip whose other held pictures
     * stay still.
     */
    private Optional<SuspectFrame> displacedHeldFrame() {
        List<Integer> held = IntStream.range(1, seen.size())
                .filter(i -> !at(i).isBlank() && at(i).hash() == at(i - 1).hash())
                .boxed()
                .toList();
        List<Integer> moved = held.stream()
                .filter(i -> at(i).corner().minus(at(i - 1).corner()).length() > STILL * texels.applyAsDouble(i))
                .toList();
        if (moved.size() != 1 || held.size() < 2) return Optional.empty();
        int second = moved.get(0);
        IntToDoubleFunction oddness = i -> IntStream.of(second - 2, second + 1)
                .filter(j -> !at(j).isBlank())
                .mapToDouble(j -> at(i).feet().minus(at(j).feet()).length())
                .sum();
        int odd = oddness.applyAsDouble(second) >= oddness.applyAsDouble(second - 1) ? second : second - 1;
        return Optional.of(jump(
                odd, at(odd), at(odd).corner().minus(at(2 * second - 1 - odd).corner())));
    }
}
