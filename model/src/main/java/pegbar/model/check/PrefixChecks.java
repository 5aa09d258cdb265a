package pegbar.model.check;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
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

    PrefixChecks(Figure figure, FrameRules rules, Report report) {
        this.figure = figure;
        this.atlas = figure.atlas();
        this.rules = rules;
        this.report = report;
    }

    void run() {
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
            } else if (!capturesStrangers(clip, prefix, matches)) {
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
    }

    private void matchesNothing(Clip clip, String prefix) {
        List<Sequence> all = Sequence.of(atlas);
        // A prefix often carries the first digits of its frames' numbers.
        Function<Sequence, String> likeIt = sequence -> prefix.endsWith("0") ? sequence.stem() + "0" : sequence.stem();
        Optional<Sequence> meant = Nearest.of(prefix, all, likeIt);
        Optional<String> nearest =
                meant.map(sequence -> sequence.exactPrefix(atlas).orElse(sequence.stem()));
        boolean safe = meant.filter(sequence -> Nearest.isSlip(
                                prefix,
                                likeIt.apply(sequence),
                                all.stream().map(likeIt).toList())
                        && (likeIt.apply(sequence).strip().equalsIgnoreCase(prefix.strip()) || !isPlayed(sequence)))
                .isPresent();
        report.add(
                Severity.ERROR,
                "prefix-matches-nothing",
                clip,
                Role.PREFIX,
                "no frame's name starts with \"" + prefix + "\", so the game will not create \"" + clip.name() + "\"; "
                        + nearest.map(name -> "the nearest prefix is \"" + name + "\"")
                                .orElse("use the start of a name in the atlas"),
                nearest.map(name -> usePrefix(clip, name, safe)).orElse(null));
    }

    private boolean isPlayed(Sequence sequence) {
        return figure.character().clips().stream()
                .anyMatch(clip -> figure.timeline(clip)
                        .frames()
                        .contains(sequence.frames().get(0)));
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
        report.add(
                Severity.WARNING,
                "prefix-captures-others",
                clip,
                Role.PREFIX,
                "\"" + prefix + "\" also takes " + count + (count == 1 ? " frame" : " frames") + " of \""
                        + strangers.get(0).stem() + "\""
                        + (strangers.size() > 1 ? " and others" : "") + " into \"" + clip.name() + "\"; "
                        + exact.map(name -> "use \"" + name + "\"").orElse("lengthen the prefix, or list indices"),
                exact.map(name -> usePrefix(clip, name, meant.stem().strip().equals(prefix.strip())))
                        .orElse(null));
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
                usePrefix(clip, stem, true));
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
