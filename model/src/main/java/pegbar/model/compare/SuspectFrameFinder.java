package pegbar.model.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
        found.addAll(0, new JumpFinder(seen, i -> texel(poses.get(i)), loops).find());
        if (loops && count > 3 && seen.stream().noneMatch(DisplayedFrame::isBlank)) {
            seam(seen, texel(poses.get(0))).ifPresent(seam -> {
                found.removeIf(other -> other.kind() == SuspectFrame.Kind.JUMP && other.frame() % (count - 1) == 0);
                found.add(seam);
            });
        }
        found.sort(Comparator.comparingInt(SuspectFrame::frame));
        return found.stream()
                .flatMap(suspect -> firstIfCommon(suspect, found).stream())
                .toList();
    }

    /**
     * Keeps only the first of equal findings of stray pixels or cut art if many of a clip's pictures have them, because
     * they are then probably the art's style. A finding with another cause is not hidden by them.
     */
    private static Optional<SuspectFrame> firstIfCommon(SuspectFrame suspect, List<SuspectFrame> all) {
        if (suspect.kind() != SuspectFrame.Kind.STRAY && suspect.kind() != SuspectFrame.Kind.CUT) {
            return Optional.of(suspect);
        }
        List<SuspectFrame> same = all.stream()
                .filter(other -> other.message().equals(suspect.message()))
                .toList();
        if (same.size() <= MOST_ALIKE) return Optional.of(suspect);
        return Optional.of(suspect)
                .filter(same.get(0)::equals)
                .map(first -> new SuspectFrame(
                        first.kind(),
                        first.frame(),
                        first.point(),
                        first.message() + ", like " + (same.size() - 1) + " later frames"));
    }

    private static double texel(Pose pose) {
        return Math.hypot(pose.matrix().m10(), pose.matrix().m11());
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
