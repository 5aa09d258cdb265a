package pegbar.model.convert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/**
 * Makes a converted clip play the source's frames in the same order and at the same speed, under the target engine's
 * rules.
 */
final class ClipTimingConverter {
    private static final int FASTEST = 120;
    private static final double SAME_TIME = 1e-4;

    /**
     * A converted clip.
     *
     * @param sourcePositions for each position of its timeline, the source's position that it shows; empty if they do not pair up
     */
    record RetimedClip(Clip clip, List<Integer> sourcePositions) {}

    private ClipTimingConverter() {}

    static RetimedClip of(
            PlayableCharacter source, Clip from, PlayableCharacter target, Clip converted, ConversionLosses losses) {
        Timeline wanted = source.timeline(from);
        List<Integer> origins = IntStream.range(0, wanted.size()).boxed().toList();
        boolean whole = converted.fields().spec(FieldRole.FPS).orElseThrow().kind() == FieldKind.INTEGER;
        double rate = wanted.isEmpty()
                ? from.fields().number(FieldRole.FPS)
                : wanted.duration() == 0 ? 0 : DecimalText.round(1 / wanted.secondsOf(0), 4);
        if (converted.fields().has(FieldRole.FRAME_TWEAKS) && from.fields().has(FieldRole.FRAME_TWEAKS)) {
            return new RetimedClip(converted, origins);
        }
        if (!fitsRate(wanted, rate, true) && wanted.duration() > 0) {
            // Frames of different lengths become repeats, at the lowest rate that holds them all.
            double fine = IntStream.rangeClosed(1, FASTEST)
                    .filter(fps -> fitsRate(wanted, fps, false))
                    .findFirst()
                    .orElse(60);
            origins = origins.stream()
                    .flatMap(index ->
                            Stream.generate(() -> index).limit(Math.max(1, Math.round(wanted.secondsOf(index) * fine))))
                    .limit(Timeline.MAX_FRAMES)
                    .toList();
            rate = fine;
        }
        Clip clip =
                converted.with(FieldRole.FPS, FieldValue.of(whole && rate > 0 ? Math.max(1, Math.rint(rate)) : rate));
        List<Frame> frames = origins.stream().map(wanted.frames()::get).toList();
        Optional<Clip> same = candidateClips(clip, frames, target)
                .filter(tried -> withoutPages(target.timeline(tried).frames()).equals(withoutPages(frames)))
                .findFirst();
        if (same.isEmpty()) losses.add(ConversionLosses.OTHER_FRAMES, clip.name());
        Timeline got = target.timeline(same.orElse(clip));
        if (same.isPresent()
                && Math.abs(Ticks.toSeconds(got.duration() - wanted.duration())) > SAME_TIME * wanted.size()) {
            losses.add("the timing is rounded", clip.name());
        }
        return new RetimedClip(same.orElse(clip), same.isPresent() ? origins : List.of());
    }

    /**
     * Whether every frame lasts a whole number of periods at this rate. With {@code once}, every frame must last
     * exactly one period.
     */
    private static boolean fitsRate(Timeline timeline, double rate, boolean once) {
        return IntStream.range(0, timeline.size())
                .mapToDouble(timeline::secondsOf)
                .allMatch(seconds ->
                        Math.abs(seconds - (once ? 1 : Math.max(1, Math.rint(seconds * rate))) / rate) < SAME_TIME);
    }

    /** Versions of the clip that might find these frames. The author's own version comes first. */
    private static Stream<Clip> candidateClips(Clip clip, List<Frame> frames, PlayableCharacter target) {
        Fields fields = clip.fields();
        if (frames.isEmpty()) return Stream.of(clip, clip.with(FieldRole.PREFIX, FieldValue.of(clip.name())));
        if (!target.atlas().libraries().isEmpty()) {
            List<Frame> all = target.matchedFrames(clip.with(FieldRole.INDICES, FieldValue.of(List.of())));
            Map<Frame, Integer> places = new HashMap<>();
            for (int i = 0; i < all.size(); i++) places.putIfAbsent(all.get(i), i);
            return Stream.of(
                    clip,
                    clip.with(
                            FieldRole.INDICES,
                            FieldValue.of(frames.stream()
                                    .map(frame -> places.getOrDefault(frame, -1))
                                    .toList())));
        }
        String stem = FrameSequence.stemOf(frames.get(0).name());
        return Stream.concat(
                Stream.of(clip), Stream.of(fields.text(FieldRole.PREFIX), stem).flatMap(prefix -> {
                    Map<String, Long> numbers = new HashMap<>();
                    target.engine()
                            .rules()
                            .orElseThrow()
                            .framesByNumber(target.atlas(), prefix, "")
                            .forEach((number, frame) -> numbers.put(frame.name(), number));
                    Clip named = new Clip(
                            clip.id(), fields.put(fields.spec(FieldRole.PREFIX).orElseThrow(), FieldValue.of(prefix)));
                    return Stream.of(
                            named.with(FieldRole.INDICES, FieldValue.of(List.of())),
                            named.with(
                                    FieldRole.INDICES,
                                    FieldValue.of(frames.stream()
                                            .map(frame -> numbers.get(frame.name()))
                                            .filter(Objects::nonNull)
                                            .toList())));
                }));
    }

    /** The frames without their page numbers, because the sheets can be in another order after a conversion. */
    private static List<Frame> withoutPages(List<Frame> frames) {
        return frames.stream().map(frame -> frame.withPage(0)).toList();
    }
}
