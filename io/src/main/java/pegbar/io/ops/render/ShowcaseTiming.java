package pegbar.io.ops.render;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import pegbar.io.InputException;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;

/** Works out which frame of which clip each picture of a {@link MultiClipAnimation} shows. Every clip keeps its own speed. */
final class ShowcaseTiming {
    /** An animation is made longer so that all its looping clips end together, but not longer than this. */
    private static final long LONGEST_COMMON_LOOP = 4 * Ticks.PER_SECOND;

    /** One frame of one clip, both counted from 0. */
    record ClipFrame(int clip, int frame) {}

    /** One picture, and the time for which it is shown. */
    record Step(List<ClipFrame> frames, long ticks) {}

    private final Path file;
    private final List<Timeline> clips;
    private final long hold;

    ShowcaseTiming(Path file, List<Timeline> clips, double holdSeconds) {
        this.file = file;
        this.clips = clips;
        hold = Math.max(1, Ticks.ofSeconds(holdSeconds));
    }

    List<Step> oneAfterAnother() {
        List<Step> steps = new ArrayList<>();
        for (int clip = 0; clip < clips.size(); clip++) {
            steps.addAll(playTogether(List.of(clip)));
            checkCount(steps.size());
        }
        return steps;
    }

    List<Step> sideBySide() {
        return playTogether(IntStream.range(0, clips.size()).boxed().toList());
    }

    private List<Step> playTogether(List<Integer> chosen) {
        long total = totalTicks(chosen.stream().map(clips::get).toList());
        SortedSet<Long> changes = new TreeSet<>(Set.of(0L, total));
        for (int clip : chosen) {
            Timeline timeline = clips.get(clip);
            long passes = passes(timeline, total);
            checkCount(passes);
            checkCount(passes * timeline.size());
            for (long pass = 0; pass < passes; pass++) {
                for (int frame = 0; frame < timeline.size(); frame++) {
                    changes.add(pass * timeline.duration() + timeline.startOf(frame));
                }
            }
            checkCount(changes.size());
        }
        List<Long> times = List.copyOf(changes);
        return IntStream.range(1, times.size())
                .mapToObj(end -> new Step(
                        chosen.stream()
                                .map(clip -> new ClipFrame(clip, frameAt(clips.get(clip), times.get(end - 1), total)))
                                .toList(),
                        times.get(end) - times.get(end - 1)))
                .toList();
    }

    /** Returns a time in which every clip plays at least once, and the looping clips end together if that is possible. */
    private long totalTicks(List<Timeline> playing) {
        long least = playing.stream().mapToLong(Timeline::duration).reduce(hold, Math::max);
        List<Long> loops = playing.stream()
                .filter(ShowcaseTiming::repeats)
                .map(Timeline::duration)
                .toList();
        BigInteger common = loops.stream()
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ONE, (a, b) -> a.divide(a.gcd(b)).multiply(b));
        long period = common.compareTo(BigInteger.valueOf(LONGEST_COMMON_LOOP)) <= 0
                ? common.longValue()
                : Collections.max(loops);
        return (least + period - 1) / period * period;
    }

    private static boolean repeats(Timeline timeline) {
        return timeline.loops() && timeline.duration() > 0 && timeline.size() > 1;
    }

    private static long passes(Timeline timeline, long total) {
        return repeats(timeline) ? total / timeline.duration() : 1;
    }

    /** A clip plays only whole passes, and then waits on its last frame. So it never jumps when the file starts again. */
    private static int frameAt(Timeline timeline, long time, long total) {
        boolean playing = time < passes(timeline, total) * timeline.duration();
        return timeline.indexAt(playing ? time % timeline.duration() : timeline.duration());
    }

    private void checkCount(long pictures) {
        if (pictures <= Timeline.MAX_FRAMES) return;
        throw new InputException(
                ProblemCode.TOO_LARGE,
                file,
                "the animation would have more than " + Timeline.MAX_FRAMES
                        + " frames; choose fewer animations, or show each for a shorter time");
    }
}
