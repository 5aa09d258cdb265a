package pegbar.model.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;

/**
 * Searches clips for frames that a tester should look at. Each picture's defects are found once. Use it from one
 * thread.
 */
public final class SuspectFrameFinder {
    /** A movement smaller than this share of a texel counts as no movement. */
    private static final double STILL = 0.3;

    /** A loop has a seam if the step from its last frame to its first is this many times longer than any other step. */
    private static final double SEAM = 2.5;

    private static final int MOST_ALIKE = 2;

    private final CharacterPixels characterPixels;
    private final Map<Frame, List<PixelDefectFinder.Defect>> defects = new HashMap<>();

    public SuspectFrameFinder(CharacterPixels characterPixels) {
        this.characterPixels = characterPixels;
    }

    /**
     * Returns the suspect frames of a clip. The list is empty if the clip's pixels cannot all be read, and the caller
     * must then say that it was not checked.
     */
    public List<SuspectFrame> findIn(List<Pose> poses, boolean loops) {
        if (!characterPixels.canReadPixels(poses)) return List.of();
        List<DisplayedFrame> seen =
                poses.stream().map(characterPixels::displayedFrame).toList();
        List<SuspectFrame> found = new ArrayList<>();
        int count = seen.size();
        int last = IntStream.range(0, count)
                .filter(i -> !seen.get(i).isBlank())
                .max()
                .orElse(-1);
        Set<Frame> reported = new HashSet<>();
        for (int i = 0; i < count; i++) {
            Pose pose = poses.get(i);
            if (seen.get(i).isBlank()) {
                // Effects fade out, so a clip that plays once may end in blank frames.
                if (last >= 0
                        && (i < last || loops)
                        && (i == 0 || !seen.get(i - 1).isBlank())) {
                    found.add(new SuspectFrame(
                            SuspectFrame.Kind.BLANK, i, seen.get(last).centre(), "it has no pixels"));
                }
                continue;
            }
            if (count > 2 && (loops || (i > 0 && i < count - 1))) {
                jump(i, seen.get((i + count - 1) % count), seen.get(i), seen.get((i + 1) % count), texel(pose))
                        .ifPresent(found::add);
            }
            if (!reported.add(pose.frame().withoutIdentity())) continue;
            for (PixelDefectFinder.Defect defect : defects.computeIfAbsent(
                    pose.frame().withoutIdentity(),
                    frame -> characterPixels
                            .sprite(pose.frame())
                            .map(sprite ->
                                    PixelDefectFinder.of(sprite, frame.rig().isEmpty()))
                            .orElse(List.of()))) {
                found.add(new SuspectFrame(defect.kind(), i, defect.point().under(pose.matrix()), defect.message()));
            }
        }
        displacedHeldFrames(seen, poses)
                .filter(slip -> found.stream()
                        .noneMatch(other ->
                                other.kind() == SuspectFrame.Kind.JUMP && Math.abs(other.frame() - slip.frame()) <= 1))
                .toList()
                .forEach(found::add);
        if (loops && count > 3 && seen.stream().noneMatch(DisplayedFrame::isBlank)) {
            seam(seen, texel(poses.get(0))).ifPresent(seam -> {
                found.removeIf(other -> other.kind() == SuspectFrame.Kind.JUMP && other.frame() % (count - 1) == 0);
                found.add(seam);
            });
        }
        found.sort(Comparator.comparingInt(SuspectFrame::frame));
        return firstIfCommon(firstIfCommon(found, SuspectFrame.Kind.STRAY), SuspectFrame.Kind.CUT);
    }

    /**
     * Keeps only the first finding of a kind if many of a clip's pictures have it, because it is then probably the
     * art's style.
     */
    private static List<SuspectFrame> firstIfCommon(List<SuspectFrame> all, SuspectFrame.Kind kind) {
        List<SuspectFrame> same =
                all.stream().filter(suspect -> suspect.kind() == kind).toList();
        if (same.size() <= MOST_ALIKE) return all;
        return all.stream()
                .filter(suspect -> suspect.kind() != kind || suspect.equals(same.get(0)))
                .map(suspect -> suspect.kind() != kind
                        ? suspect
                        : new SuspectFrame(
                                kind,
                                suspect.frame(),
                                suspect.point(),
                                suspect.message() + ", like " + (same.size() - 1) + " later frames"))
                .toList();
    }

    private static double texel(Pose pose) {
        return Math.hypot(pose.matrix().m10(), pose.matrix().m11());
    }

    /** Finds a jump: the whole art leaves the path between the neighbouring frames, and comes back. */
    private static Optional<SuspectFrame> jump(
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
                SuspectFrame.Kind.JUMP,
                index,
                now.feet(),
                "it jumps by dx " + DecimalText.formatRounded(by.x(), 1) + ", dy "
                        + DecimalText.formatRounded(by.y(), 1) + " for one frame");
    }

    /**
     * Finds a picture that is held over several frames but is displaced in one, in a clip whose other held pictures
     * stay still.
     */
    private static Stream<SuspectFrame> displacedHeldFrames(List<DisplayedFrame> seen, List<Pose> poses) {
        List<Integer> held = IntStream.range(1, seen.size())
                .filter(i -> !seen.get(i).isBlank()
                        && seen.get(i).hash() == seen.get(i - 1).hash())
                .boxed()
                .toList();
        List<Integer> moved = held.stream()
                .filter(i ->
                        seen.get(i).corner().minus(seen.get(i - 1).corner()).length() > STILL * texel(poses.get(i)))
                .toList();
        if (moved.size() != 1 || held.size() < 2) return Stream.empty();
        int second = moved.get(0);
        IntToDoubleFunction oddness = i -> IntStream.of(second - 2, second + 1)
                .filter(j -> j >= 0 && j < seen.size())
                .mapToDouble(j -> seen.get(i).feet().minus(seen.get(j).feet()).length())
                .sum();
        int odd = oddness.applyAsDouble(second) >= oddness.applyAsDouble(second - 1) ? second : second - 1;
        return Stream.of(jump(
                odd,
                seen.get(odd),
                seen.get(odd).corner().minus(seen.get(2 * second - 1 - odd).corner())));
    }

    private static Optional<SuspectFrame> seam(List<DisplayedFrame> seen, double texel) {
        int last = seen.size() - 1;
        return Stream.<Function<DisplayedFrame, Vec2>>of(DisplayedFrame::feet, DisplayedFrame::centre)
                .flatMap(mark -> {
                    Vec2 back = mark.apply(seen.get(0)).minus(mark.apply(seen.get(last)));
                    double usual = IntStream.range(0, last)
                            .mapToDouble(i -> mark.apply(seen.get(i + 1))
                                    .minus(mark.apply(seen.get(i)))
                                    .length())
                            .max()
                            .orElseThrow();
                    return back.length() > Math.max(2 * texel, SEAM * usual)
                            ? Stream.of(new SuspectFrame(
                                    SuspectFrame.Kind.SEAM,
                                    last,
                                    mark.apply(seen.get(last)),
                                    "the loop snaps back by " + DecimalText.formatRounded(back.length(), 1)
                                            + " px, and no other step is over " + DecimalText.formatRounded(usual, 1)))
                            : Stream.empty();
                })
                .findFirst();
    }
}
