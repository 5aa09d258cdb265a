package pegbar.model.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.FrameSequence;

/** Finds a replacement for a prefix that matches no frame of an atlas. */
final class PrefixSuggestions {
    private static final int MOST_DIGITS = 4;

    /**
     * A prefix that does match frames.
     *
     * @param certain whether only letter case or white space was changed, and no other answer is possible
     */
    record Suggestion(String prefix, boolean certain) {}

    private final Atlas atlas;
    private final NameIndex<FrameSequence> sequences;

    PrefixSuggestions(Atlas atlas) {
        this.atlas = atlas;
        sequences = new NameIndex<>(FrameSequence.of(atlas), FrameSequence::stem);
    }

    Optional<Suggestion> forPrefix(String typed) {
        List<Suggestion> whole = wholeNames(typed);
        if (!whole.isEmpty()) {
            return Optional.of(
                    whole.size() == 1
                            ? whole.get(0)
                            : new Suggestion(whole.get(0).prefix(), false));
        }
        return firstWords(typed).or(() -> nearest(typed));
    }

    /** The sequences whose whole name was typed, perhaps followed by the first digits of their frames' numbers. */
    private List<Suggestion> wholeNames(String typed) {
        List<Suggestion> found = new ArrayList<>();
        if (NameIndex.normalise(typed).isEmpty()) return found;
        for (FrameSequence sequence : sequences.findSameNormalised(typed)) {
            Optional<String> exact = sequence.exactPrefix(atlas);
            found.add(new Suggestion(exact.orElse(sequence.stem()), exact.isPresent()));
        }
        String text = typed.strip();
        for (int cut = text.length() - 1; cut > 0 && cut >= text.length() - MOST_DIGITS; cut--) {
            if (!Character.isDigit(text.charAt(cut))) break;
            for (FrameSequence sequence : sequences.findSameNormalised(text.substring(0, cut))) {
                String prefix = sequence.stem() + text.substring(cut);
                if (sequence.frames().stream().anyMatch(frame -> frame.name().startsWith(prefix))) {
                    // In "attack 2", the 2 more likely names another attack than a frame of this one.
                    found.add(new Suggestion(prefix, text.charAt(cut) == '0' && takesOnly(prefix, sequence)));
                }
            }
        }
        return found;
    }

    /** The start of the only name that begins with the typed words. */
    private Optional<Suggestion> firstWords(String typed) {
        String key = NameIndex.normalise(typed);
        return sequences.findOnlyStartingWith(typed).flatMap(sequence -> {
            String stem = sequence.stem();
            for (int end = 1; end < stem.length(); end++) {
                String start = stem.substring(0, end);
                if (!key.isEmpty()
                        && !Character.isLetterOrDigit(stem.charAt(end))
                        && NameIndex.normalise(start).equals(key)) {
                    return Optional.of(new Suggestion(start, takesOnly(start, sequence)));
                }
            }
            return Optional.empty();
        });
    }

    private Optional<Suggestion> nearest(String typed) {
        // A prefix often carries the first digit of its frames' numbers.
        Function<FrameSequence, String> name =
                sequence -> typed.endsWith("0") ? sequence.stem() + "0" : withoutUntypedEnding(sequence.stem(), typed);
        return NearestName.of(typed, sequences.findCandidates(typed), name)
                .map(sequence -> new Suggestion(sequence.exactPrefix(atlas).orElse(sequence.stem()), false));
    }

    private boolean takesOnly(String prefix, FrameSequence sequence) {
        return atlas.framesStartingWith(prefix).stream()
                .allMatch(frame -> FrameSequence.stemOf(frame.name()).equals(sequence.stem()));
    }

    /** A prefix is often only the first words of a name, so later words such as "instance 1" must not count against it. */
    private static String withoutUntypedEnding(String name, String typed) {
        int end = name.indexOf(' ', Math.max(0, typed.length() - 2));
        return end < 0 ? name : name.substring(0, end);
    }
}
