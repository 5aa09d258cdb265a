package pegbar.model.character;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.FrameNames;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** Proposes clips for an atlas that has none. */
public final class ClipSuggestions {

    private ClipSuggestions() {}

    /**
     * Makes one looping clip for each sequence. Each prefix is tested, so that it takes no frames of other sequences.
     */
    public static List<Clip> clips(Atlas atlas, List<FieldSpec> specs) {
        List<Clip> clips = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        // In name order, the frames that start with a stem are next to each other.
        // So each sequence is tested only against those frames.
        NavigableMap<String, Frame> byName = new TreeMap<>();
        atlas.frames().forEach(frame -> byName.putIfAbsent(frame.name(), frame));
        for (FrameSequence sequence : FrameSequence.of(atlas)) {
            String name = FrameNames.uniqueName(FrameNames.animationName(sequence.stem()), taken);
            taken.add(name);
            Atlas near = new Atlas(List.copyOf(byName.subMap(sequence.stem(), sequence.stem() + Character.MAX_VALUE)
                    .values()));
            Clip clip = new Clip(clips.size(), Fields.withDefaults(specs))
                    .with(FieldRole.NAME, FieldValue.of(name))
                    .with(FieldRole.LOOP, FieldValue.of(true));
            clips.add(withSequence(clip, sequence, near));
        }
        return clips;
    }

    /**
     * Makes a clip play a sequence. It uses a prefix alone if one matches exactly those frames, and otherwise adds
     * indices.
     */
    public static Clip withSequence(Clip clip, FrameSequence sequence, Atlas atlas) {
        if (sequence.frames().get(0).rig().isPresent()) {
            // Composed frames are found by the name of their label or animation, which their own names start with.
            return new Clip(
                            clip.id(),
                            clip.fields()
                                    .with(
                                            atlas.libraries().isEmpty() ? FieldRole.TAG : FieldRole.PREFIX,
                                            FieldValue.of(FrameNames.animationName(sequence.stem()))))
                    .with(FieldRole.INDICES, FieldValue.of(List.of()));
        }
        Optional<String> exact = sequence.exactPrefix(atlas);
        List<Long> numbers = exact.isPresent()
                ? List.of()
                : FrameLookupRules.FLIXEL
                        .framesByNumber(new Atlas(sequence.frames()), sequence.stem(), "")
                        .keySet()
                        .stream()
                        .sorted()
                        .toList();
        return new Clip(clip.id(), clip.fields().withIfSupported(FieldRole.TAG, FieldValue.of("")))
                .with(FieldRole.PREFIX, FieldValue.of(exact.orElse(sequence.stem())))
                .with(FieldRole.INDICES, FieldValue.of(numbers));
    }

    /**
     * Suggests prefixes for the sequences whose names contain the typed text, in any letter case. Names that start with
     * the text come first. Returns nothing when the typed text is already the only suggestion.
     */
    public static List<String> completions(Atlas atlas, String typed, int most) {
        String wanted = typed.toLowerCase(Locale.ROOT);
        if (!atlas.libraries().isEmpty()) {
            List<String> names = atlas.libraries().stream()
                    .flatMap(placedLibrary -> Stream.concat(
                            placedLibrary.library().labels().stream(), placedLibrary.library().symbols().stream()))
                    .distinct()
                    .toList();
            return names.contains(typed)
                    ? List.of()
                    : names.stream()
                            .filter(name -> name.toLowerCase(Locale.ROOT).contains(wanted))
                            .limit(most)
                            .toList();
        }
        Function<FrameSequence, String> name =
                sequence -> sequence.frames().get(0).name().toLowerCase(Locale.ROOT);
        List<String> prefixes = FrameSequence.of(atlas).stream()
                .filter(sequence -> name.apply(sequence).contains(wanted))
                .sorted(Comparator.comparing(sequence -> !name.apply(sequence).startsWith(wanted)))
                .limit(most)
                .map(sequence -> sequence.exactPrefix(atlas).orElse(sequence.stem()))
                .toList();
        return prefixes.size() == 1 && typed.startsWith(prefixes.get(0)) ? List.of() : prefixes;
    }
}
