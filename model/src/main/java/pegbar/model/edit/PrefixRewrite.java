package pegbar.model.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/**
 * A character whose clips were updated after the frames of its atlas were renamed.
 *
 * @param brokenClips the clips that no prefix or tag can make play what they played
 */
public record PrefixRewrite(CharacterDef character, List<String> brokenClips) {
    /**
     * Makes each clip find the same frames as before. Frames are identified by their ids and pages. A clip that plays a
     * whole sequence also gets the new frames of that sequence.
     */
    public static PrefixRewrite of(PlayableCharacter before, Atlas after) {
        PlayableCharacter now = new PlayableCharacter(before.character(), after);
        Map<List<Integer>, Frame> renamed = after.frames().stream()
                .collect(Collectors.toMap(PrefixRewrite::key, Function.identity(), (first, later) -> first));
        if (before.engine() instanceof FrameListEngine) {
            return new PrefixRewrite(
                    before.character().withEachClip(clip -> withListedFramesRenamed(clip, before.atlas(), renamed)),
                    List.of());
        }
        Set<List<Integer>> old =
                before.atlas().frames().stream().map(PrefixRewrite::key).collect(Collectors.toSet());
        List<String> lost = new ArrayList<>();
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : before.character().clips()) {
            List<Frame> was = before.matchedFrames(clip);
            List<Frame> wanted = was.stream()
                    .map(frame -> renamed.get(key(frame)))
                    .filter(Objects::nonNull)
                    .toList();
            Optional<Clip> same = candidateClips(clip, was, wanted, now)
                    .filter(tried -> now.matchedFrames(tried).stream()
                            .filter(frame -> old.contains(key(frame))
                                    || !tried.fields()
                                            .integers(FieldRole.INDICES)
                                            .isEmpty())
                            .toList()
                            .equals(wanted))
                    .findFirst();
            if (same.isEmpty() && !wanted.isEmpty()) lost.add(clip.name());
            clips.add(same.orElse(clip));
        }
        return new PrefixRewrite(before.character().withClips(clips), lost);
    }

    /** Gives each entry the new name of its frame, and removes the entries whose frames were deleted. */
    private static Clip withListedFramesRenamed(Clip clip, Atlas before, Map<List<Integer>, Frame> renamed) {
        return ListedFrame.replaceAll(
                clip,
                ListedFrame.of(clip).stream()
                        .flatMap(entry -> entry.findIn(before)
                                .map(was -> Stream.ofNullable(renamed.get(key(was)))
                                        .map(now -> entry.withFrame(entry.sheet(), now.name())))
                                .orElseGet(() -> Stream.of(entry)))
                        .toList());
    }

    /** Versions of the clip that might find the wanted frames. Those closest to what the author wrote come first. */
    private static Stream<Clip> candidateClips(Clip clip, List<Frame> was, List<Frame> wanted, PlayableCharacter now) {
        if (wanted.isEmpty()) return Stream.of(clip);
        if (!clip.fields().text(FieldRole.TAG).isEmpty()) {
            return Stream.concat(
                    Stream.of(clip),
                    now.atlas().animations().stream()
                            .map(animation -> clip.with(FieldRole.TAG, FieldValue.of(animation.name()))));
        }
        String prefix = clip.fields().text(FieldRole.PREFIX);
        String oldStem = FrameSequence.stemOf(was.get(0).name());
        String stem = FrameSequence.stemOf(wanted.get(0).name());
        List<String> prefixes = Stream.of(
                        prefix,
                        prefix.startsWith(oldStem) ? stem + prefix.substring(oldStem.length()) : stem,
                        stem,
                        stem + "0",
                        wanted.get(0).name())
                .distinct()
                .toList();
        Function<String, Clip> with = text -> new Clip(
                clip.id(),
                clip.fields().put(clip.fields().spec(FieldRole.PREFIX).orElseThrow(), FieldValue.of(text)));
        Stream<Clip> numbered = prefixes.stream().map(text -> {
            Map<Frame, Long> numbers = new HashMap<>();
            now.engine()
                    .rules()
                    .orElseThrow()
                    .framesByNumber(now.atlas(), text, "")
                    .forEach((number, frame) -> numbers.put(frame, number));
            return with.apply(text)
                    .with(
                            FieldRole.INDICES,
                            FieldValue.of(wanted.stream()
                                    .map(numbers::get)
                                    .filter(Objects::nonNull)
                                    .toList()));
        });
        return Stream.of(Stream.of(clip), prefixes.stream().map(with), numbered).flatMap(Function.identity());
    }

    private static List<Integer> key(Frame frame) {
        return List.of(frame.page(), frame.id());
    }
}
