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
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Sequence;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** Whether prefixes and indices find the frames that their author meant. */
final class PrefixChecks {
    private static final int LISTED = 8;

    private final Figure figure;
    private final Atlas atlas;
    private final FrameRules rules;
    private final Report report;
    private final Set<String> prefixesInUse;
    private @Nullable PrefixSuggestions suggestions;

    PrefixChecks(Figure figure, FrameRules rules, Report report) {
        this.figure = figure;
        this.atlas = figure.atlas();
        this.rules = rules;
        this.report = report;
        prefixesInUse = figure.character().clips().stream()
                .filter(figure.engine()::usesPrefix)
                .map(clip -> clip.fields().text(Role.PREFIX).strip())
                .collect(Collectors.toSet());
    }

    /** Reports the faults, and gives the ids of the clips that take the frames of other sequences. */
    Set<Integer> run() {
        Set<Integer> mixed = new HashSet<>();
        for (Clip clip : figure.character().clips()) {
            if (!figure.engine().usesPrefix(clip)) {
                if (figure.timeline(clip).isEmpty() && !clip.fields().has(Role.TAG)) {
                    report.add(
                            Severity.ERROR,
                            "prefix-matches-nothing",
                            clip,
                            Role.PREFIX,
                            "\"" + clip.name()
                                    + "\" has no prefix, so the game will not create it; give it the start of a name in the atlas");
                }
                continue;
            }
            String prefix = clip.fields().text(Role.PREFIX);
            List<Frame> matches = rules.byPrefix(atlas, prefix);
            if (matches.isEmpty()) {
                matchesNothing(clip, prefix);
            } else if (!clip.fields().integers(Role.INDICES).isEmpty()) {
                deadIndices(clip, prefix);
            } else if (capturesStrangers(clip, prefix, matches)) {
                mixed.add(clip.id());
            } else {
                orderDiffers(clip, prefix, matches);
            }
            if (clip.fields().number(Role.FPS) < 1 && figure.timeline(clip).duration() == 0) {
                report.add(
                        Severity.NOTE,
                        "rate-not-positive",
                        clip,
                        Role.FPS,
                        "\"" + clip.name()
                                + "\" stands still on its first frame; give it a rate of 1 or more to play it");
            }
        }
        return mixed;
    }

    private void matchesNothing(Clip clip, String prefix) {
        if (suggestions == null) suggestions = new PrefixSuggestions(atlas);
        Optional<PrefixSuggestions.Suggestion> nearest = suggestions.forPrefix(prefix);
        report.add(
                Severity.ERROR,
                "prefix-matches-nothing",
                clip,
                Role.PREFIX,
                "no frame's name starts with \"" + prefix + "\", so the game will not create \"" + clip.name() + "\"; "
                        + nearest.map(near -> "the nearest prefix is \"" + near.prefix() + "\"")
                                .orElse("use the start of a name in the atlas"),
                nearest.map(near -> usePrefix(clip, near.prefix(), near.certain()))
                        .orElse(null));
    }

    /**
     * Whether a sequence was clearly taken by accident: it has a clip of its own, and no number after the prefix that
     * would put its frames in order behind the others.
     */
    private boolean isAccident(Sequence stranger, String prefix) {
        String stem = stranger.stem();
        String rest = stem.substring(Math.min(prefix.length(), stem.length())).replaceFirst("^[\\s-]+", "");
        return !rest.isEmpty()
                && !Character.isDigit(rest.charAt(0))
                && (prefixesInUse.contains(stem.strip()) || prefixesInUse.contains(stem + "0"));
    }

    private boolean capturesStrangers(Clip clip, String prefix, List<Frame> matches) {
        List<Sequence> sequences = Sequence.of(new Atlas(matches));
        if (sequences.size() < 2) return false;
        Sequence meant = sequences.stream()
                .min(Comparator.comparingInt(sequence -> sequence.stem().length()))
                .orElseThrow();
        List<Sequence> strangers = sequences.stream()
                // A number with a zero too many still belongs to its sequence.
                .filter(sequence -> !sequence.stem().equals(meant.stem())
                        && !sequence.stem().equals(meant.stem() + "0"))
                .toList();
        if (strangers.isEmpty()) return false;
        int count = strangers.stream()
                .mapToInt(sequence -> sequence.frames().size())
                .sum();
        Optional<String> exact = meant.exactPrefix(atlas);
        boolean safe = meant.stem().strip().equals(prefix.strip())
                && strangers.stream().allMatch(stranger -> isAccident(stranger, prefix));
        report.add(
                Severity.WARNING,
                "prefix-captures-others",
                clip,
                Role.PREFIX,
                "\"" + prefix + "\" also takes " + count + (count == 1 ? " frame" : " frames") + " of \""
                        + strangers.get(0).stem() + "\""
                        + (strangers.size() > 1 ? " and others" : "") + " into \"" + clip.name() + "\"; "
                        + exact.map(name -> "use \"" + name + "\"").orElse("lengthen the prefix, or list indices"),
                exact.map(name -> usePrefix(clip, name, safe)).orElse(null));
        report.showing(strangers.get(0).frames().get(0));
        return true;
    }

    private void orderDiffers(Clip clip, String prefix, List<Frame> matches) {
        Atlas own = new Atlas(matches);
        Function<FrameRules, List<String>> order = version -> version.byPrefix(own, prefix).stream()
                .map(Frame::name)
                .distinct()
                .toList();
        if (order.apply(FrameRules.FLIXEL).equals(order.apply(FrameRules.FLIXEL_BEFORE_5_7))) return;
        String stem = Sequence.stemOf(matches.get(0).name());
        report.add(
                Severity.WARNING,
                "order-differs",
                clip,
                Role.PREFIX,
                "Flixel before 5.7 reads the hyphen after \"" + prefix + "\" as a minus sign, and plays \""
                        + clip.name() + "\" backwards; use \"" + stem + "\"",
                usePrefix(
                        clip,
                        stem,
                        FrameRules.FLIXEL.byPrefix(atlas, stem).equals(FrameRules.FLIXEL.byPrefix(atlas, prefix))));
    }

    private void deadIndices(Clip clip, String prefix) {
        Set<Long> numbers = rules.numbered(atlas, prefix, "").keySet();
        List<Integer> indices = clip.fields().integers(Role.INDICES);
        List<Integer> dead = indices.stream()
                .filter(index -> !numbers.contains((long) index))
                .distinct()
                .toList();
        if (dead.isEmpty()) return;
        String have = numbers.isEmpty()
                ? "no number follows \"" + prefix + "\" in any name, so lengthen the prefix"
                : "the numbers after \"" + prefix + "\" run from " + Collections.min(numbers) + " to "
                        + Collections.max(numbers);
        if (figure.timeline(clip).isEmpty()) {
            report.add(
                    Severity.ERROR,
                    "indices-match-nothing",
                    clip,
                    Role.INDICES,
                    "no index of \"" + clip.name() + "\" is the number of a frame, so the game will not create it; "
                            + have);
        } else {
            String listed = dead.stream().limit(LISTED).map(String::valueOf).collect(Collectors.joining(", "))
                    + (dead.size() > LISTED ? " and more" : "");
            report.add(
                    Severity.NOTE,
                    "dead-indices",
                    clip,
                    Role.INDICES,
                    "the game skips " + (dead.size() == 1 ? "index " : "indices ") + listed + " of \"" + clip.name()
                            + "\"; " + have,
                    Fix.ofClip(
                            "Remove " + (dead.size() == 1 ? "it" : "them"),
                            false,
                            clip,
                            old -> old.with(
                                    Role.INDICES,
                                    Value.of(indices.stream()
                                            .filter(index -> numbers.contains((long) index))
                                            .toList()))));
        }
    }

    private static Fix usePrefix(Clip clip, String prefix, boolean safe) {
        return Fix.ofClip("Use \"" + prefix + "\"", safe, clip, old -> old.with(Role.PREFIX, Value.of(prefix)));
    }
}
