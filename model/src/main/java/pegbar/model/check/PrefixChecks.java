package pegbar.model.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.FrameSequence;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Checks that prefixes and indices find the frames that their author meant. */
final class PrefixChecks {
    private static final int LISTED = 8;

    private final PlayableCharacter playable;
    private final Atlas atlas;
    private final FrameLookupRules rules;
    private final ProblemCollector report;
    private final Set<String> prefixesInUse;
    private @Nullable PrefixSuggestions suggestions;

    PrefixChecks(PlayableCharacter playable, FrameLookupRules rules, ProblemCollector report) {
        this.playable = playable;
        this.atlas = playable.atlas();
        this.rules = rules;
        this.report = report;
        prefixesInUse = playable.character().clips().stream()
                .filter(playable.engine()::usesPrefix)
                .map(clip -> clip.fields().text(FieldRole.PREFIX).strip())
                .collect(Collectors.toSet());
    }

    /** Reports the faults, and gives the ids of the clips that take the frames of other sequences. */
    Set<Integer> run() {
        Set<Integer> mixed = new HashSet<>();
        for (Clip clip : playable.character().clips()) {
            if (!playable.engine().usesPrefix(clip)) {
                if (playable.timeline(clip).isEmpty() && !clip.fields().has(FieldRole.TAG)) {
                    report.add(
                            Severity.ERROR,
                            ProblemCode.PREFIX_MATCHES_NOTHING,
                            clip,
                            FieldRole.PREFIX,
                            "\"" + clip.name()
                                    + "\" has no prefix, so the game will not create it; give it the start of a name in the atlas");
                }
                continue;
            }
            String prefix = clip.fields().text(FieldRole.PREFIX);
            List<Frame> matches = rules.byPrefix(atlas, prefix);
            if (matches.isEmpty()) {
                reportNoMatch(clip, prefix);
            } else if (!clip.fields().integers(FieldRole.INDICES).isEmpty()) {
                checkIndices(clip, prefix);
            } else if (reportOtherSequences(clip, prefix, matches)) {
                mixed.add(clip.id());
            } else {
                checkOrder(clip, prefix, matches);
            }
            if (clip.fields().number(FieldRole.FPS) < 1
                    && playable.timeline(clip).duration() == 0) {
                report.add(
                        Severity.NOTE,
                        ProblemCode.RATE_NOT_POSITIVE,
                        clip,
                        FieldRole.FPS,
                        "\"" + clip.name()
                                + "\" stands still on its first frame; give it an FPS of 1 or more to play it");
            }
        }
        return mixed;
    }

    private void reportNoMatch(Clip clip, String prefix) {
        if (suggestions == null) suggestions = new PrefixSuggestions(atlas);
        Optional<PrefixSuggestions.Suggestion> nearest = suggestions.forPrefix(prefix);
        report.add(
                Severity.ERROR,
                ProblemCode.PREFIX_MATCHES_NOTHING,
                clip,
                FieldRole.PREFIX,
                "no frame's name starts with \"" + prefix + "\", so the game will not create \"" + clip.name() + "\"; "
                        + nearest.map(near -> "the nearest prefix is \"" + near.prefix() + "\"")
                                .orElse("use the start of a name in the atlas"),
                nearest.map(near -> usePrefix(clip, near.prefix(), near.certain()))
                        .orElse(null));
    }

    /**
     * Whether a prefix clearly matches another sequence by accident. That sequence must have its own clip, and no
     * number may follow the prefix in its name, because such a number could be a deliberate way to append its frames.
     */
    private boolean isAccident(FrameSequence otherSequence, String prefix) {
        String stem = otherSequence.stem();
        String rest = stem.substring(Math.min(prefix.length(), stem.length())).replaceFirst("^[\\s-]+", "");
        return !rest.isEmpty()
                && !Character.isDigit(rest.charAt(0))
                && (prefixesInUse.contains(stem.strip()) || prefixesInUse.contains(stem + "0"));
    }

    private boolean reportOtherSequences(Clip clip, String prefix, List<Frame> matches) {
        List<FrameSequence> sequences = FrameSequence.of(new Atlas(matches));
        if (sequences.size() < 2) return false;
        FrameSequence meant = sequences.stream()
                .min(Comparator.comparingInt(sequence -> sequence.stem().length()))
                .orElseThrow();
        List<FrameSequence> otherSequences = sequences.stream()
                // A number with a zero too many still belongs to its sequence.
                .filter(sequence -> !sequence.stem().equals(meant.stem())
                        && !sequence.stem().equals(meant.stem() + "0"))
                .toList();
        if (otherSequences.isEmpty()) return false;
        int count = otherSequences.stream()
                .mapToInt(sequence -> sequence.frames().size())
                .sum();
        Optional<String> exact = meant.exactPrefix(atlas);
        boolean safe = meant.stem().strip().equals(prefix.strip())
                && otherSequences.stream().allMatch(otherSequence -> isAccident(otherSequence, prefix));
        report.add(
                Severity.WARNING,
                ProblemCode.PREFIX_CAPTURES_OTHERS,
                clip,
                FieldRole.PREFIX,
                "\"" + prefix + "\" also takes " + count + (count == 1 ? " frame" : " frames") + " of \""
                        + otherSequences.get(0).stem() + "\""
                        + (otherSequences.size() > 1 ? " and others" : "") + " into \"" + clip.name() + "\"; "
                        + exact.map(name -> "use \"" + name + "\"").orElse("lengthen the prefix, or list indices"),
                exact.map(name -> usePrefix(clip, name, safe)).orElse(null));
        report.setLastProblemValue(prefix + ": "
                + otherSequences.stream().map(FrameSequence::stem).sorted().collect(Collectors.joining(", ")));
        report.setLastProblemFrame(otherSequences.get(0).frames().get(0));
        return true;
    }

    private void checkOrder(Clip clip, String prefix, List<Frame> matches) {
        Atlas own = new Atlas(matches);
        Function<FrameLookupRules, List<String>> order = version -> version.byPrefix(own, prefix).stream()
                .map(Frame::name)
                .distinct()
                .toList();
        if (order.apply(FrameLookupRules.FLIXEL).equals(order.apply(FrameLookupRules.FLIXEL_BEFORE_5_7))) return;
        String stem = FrameSequence.stemOf(matches.get(0).name());
        report.add(
                Severity.WARNING,
                ProblemCode.ORDER_DIFFERS,
                clip,
                FieldRole.PREFIX,
                "Flixel before 5.7 reads the hyphen after \"" + prefix + "\" as a minus sign, and plays \""
                        + clip.name() + "\" backwards; use \"" + stem + "\"",
                usePrefix(
                        clip,
                        stem,
                        FrameLookupRules.FLIXEL
                                .byPrefix(atlas, stem)
                                .equals(FrameLookupRules.FLIXEL.byPrefix(atlas, prefix))));
    }

    private void checkIndices(Clip clip, String prefix) {
        Set<Long> numbers = rules.framesByNumber(atlas, prefix, "").keySet();
        List<Integer> indices = clip.fields().integers(FieldRole.INDICES);
        List<Integer> dead = indices.stream()
                .filter(index -> !numbers.contains((long) index))
                .distinct()
                .toList();
        if (dead.isEmpty()) return;
        String have = numbers.isEmpty()
                ? "no number follows \"" + prefix + "\" in any name, so lengthen the prefix"
                : "the numbers after \"" + prefix + "\" run from " + Collections.min(numbers) + " to "
                        + Collections.max(numbers);
        if (playable.timeline(clip).isEmpty()) {
            report.add(
                    Severity.ERROR,
                    ProblemCode.INDICES_MATCH_NOTHING,
                    clip,
                    FieldRole.INDICES,
                    "no index of \"" + clip.name() + "\" is the number of a frame, so the game will not create it; "
                            + have);
            report.setLastProblemValue(prefix + ": " + FieldValue.of(dead).display());
        } else {
            String listed = dead.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                    + (dead.size() > LISTED ? " and more" : "");
            report.add(
                    Severity.NOTE,
                    ProblemCode.DEAD_INDICES,
                    clip,
                    FieldRole.INDICES,
                    "the game skips " + (dead.size() == 1 ? "index " : "indices ") + listed + " of \"" + clip.name()
                            + "\"; " + have,
                    Fix.ofClip(
                            "Remove " + (dead.size() == 1 ? "it" : "them"),
                            false,
                            clip,
                            old -> old.with(
                                    FieldRole.INDICES,
                                    FieldValue.of(indices.stream()
                                            .filter(index -> numbers.contains((long) index))
                                            .toList()))));
            report.setLastProblemValue(prefix + ": " + FieldValue.of(dead).display());
        }
    }

    private static Fix usePrefix(Clip clip, String prefix, boolean safe) {
        return Fix.ofClip(
                "Use \"" + prefix + "\"", safe, clip, old -> old.with(FieldRole.PREFIX, FieldValue.of(prefix)));
    }
}
