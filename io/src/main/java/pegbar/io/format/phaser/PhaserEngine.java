package pegbar.io.format.phaser;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;

/** Times and places frames as a sprite of Phaser 3.90 and Phaser 4 does, with its default origin. */
final class PhaserEngine implements FrameListEngine {
    static final PhaserEngine INSTANCE = new PhaserEngine();
    private static final double MILLIS = 1000;

    /** One frame of the timeline. {@code waits} is true if the pause before a repeat comes during it. */
    private record Step(int entry, boolean waits) {}

    private PhaserEngine() {}

    @Override
    public String name() {
        return "Phaser";
    }

    @Override
    public FieldSpec durationField() {
        return PhaserFields.FRAME_DURATION;
    }

    @Override
    public double seconds(CharacterDef character, Clip clip, List<ListedFrame> entries, int index) {
        return millis(entries.get(index), PhaserFields.rate(clip)) * secondsPerMilli(character);
    }

    /** A frame's own duration replaces the time that the rate gives. It is not added to it. */
    private static double millis(ListedFrame entry, double rate) {
        double own = entry.duration().orElse(0);
        return own > 0 ? own : rate > 0 ? MILLIS / rate : 0;
    }

    private static double secondsPerMilli(CharacterDef character) {
        double scale = PhaserFields.number(character.fields(), PhaserFields.TIME_SCALE);
        return scale > 0 ? 1 / (MILLIS * scale) : 0;
    }

    @Override
    public boolean loops(Clip clip) {
        return PhaserFields.number(clip.fields(), PhaserFields.REPEAT) == -1;
    }

    @Override
    public List<Integer> playOrder(CharacterDef character, Clip clip, int entries) {
        return steps(clip).stream().map(Step::entry).toList();
    }

    /** One pass of a clip that loops, or all the passes of one that ends. Phaser leaves out entries without a texture. */
    private List<Step> steps(Clip clip) {
        List<ListedFrame> entries = ListedFrame.of(clip);
        List<Integer> pass = IntStream.range(0, entries.size())
                .filter(index -> !entries.get(index).sheet().isEmpty())
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        if (pass.isEmpty()) return List.of();
        boolean yoyo = clip.fields().get(PhaserFields.YOYO).equals(FieldValue.of(true));
        boolean pauses = PhaserFields.number(clip.fields(), PhaserFields.REPEAT_DELAY) > 0;
        // A yoyo ends on its first frame, and that frame is also the start of the next pass.
        boolean sharesEnds = yoyo && pass.size() > 1;
        for (int i = Math.max(0, pass.size() - 2); yoyo && i >= 0; i--) pass.add(pass.get(i));
        double repeats = loops(clip) ? 0 : PhaserFields.number(clip.fields(), PhaserFields.REPEAT);
        List<Step> steps = new ArrayList<>();
        for (int done = 0; (done == 0 || done <= repeats) && steps.size() < Timeline.MAX_FRAMES; done++) {
            pass.stream().skip(done > 0 && sharesEnds ? 1 : 0).forEach(entry -> steps.add(new Step(entry, false)));
            if (pauses && (loops(clip) || done + 1 <= repeats)) {
                steps.add(new Step(steps.remove(steps.size() - 1).entry(), true));
            }
        }
        if (loops(clip) && sharesEnds && !pauses) steps.remove(steps.size() - 1);
        return steps;
    }

    @Override
    public Timeline timeline(CharacterDef character, Clip clip, Atlas atlas, Facing facing) {
        List<ListedFrame> entries = ListedFrame.of(clip);
        List<Step> steps = steps(clip);
        double rate = PhaserFields.rate(clip);
        double pause = PhaserFields.number(clip.fields(), PhaserFields.REPEAT_DELAY);
        double unit = secondsPerMilli(character);
        double[] seconds = steps.stream()
                .mapToDouble(step -> millis(entries.get(step.entry()), rate) * unit)
                .toArray();
        for (int i = 0; i < seconds.length; i++) {
            if (!steps.get(i).waits()) continue;
            // Before a repeat, Phaser waits for the frame's time once more, and then for the pause. In a looping yoyo,
            // the first frame of the timeline is one of those two times.
            boolean shared = loops(clip)
                    && steps.size() > 2
                    && clip.fields().get(PhaserFields.YOYO).equals(FieldValue.of(true));
            seconds[i] += (shared ? 0 : seconds[i]) + pause * unit;
        }
        List<Frame> frames = steps.stream()
                .map(step -> entries.get(step.entry()).findIn(atlas).orElse(NO_FRAME))
                .toList();
        if (seconds.length == 0 || !(seconds[0] > 0)) return Timeline.ofEqualDurations(frames, 0, loops(clip));
        return Arrays.stream(seconds).allMatch(time -> time == seconds[0])
                ? Timeline.ofEqualDurations(frames, seconds[0], loops(clip))
                : Timeline.ofDurations(frames, index -> seconds[index], loops(clip));
    }

    @Override
    public Placement placement(CharacterDef character, Clip clip, Atlas atlas, StageSide side) {
        return (index, frame) -> new Matrix3x2d()
                .translation(
                        frame.cornerFromPivot().x(), frame.cornerFromPivot().y());
    }

    @Override
    public Filter filter(CharacterDef character) {
        return Filter.LINEAR;
    }

    @Override
    public boolean leavesFilterToGame() {
        return true;
    }

    @Override
    public boolean playsFirstOfRepeatedNames() {
        return true;
    }
}
