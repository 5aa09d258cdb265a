package pegbar.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.model.atlas.AnimateLibrary;
import pegbar.model.character.AnimateClipLookup;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;

/** Whether a character's clips find their frames in an Adobe Animate atlas. */
final class AnimateClipChecks {
    private AnimateClipChecks() {}

    static void run(PlayableCharacter playable, ProblemCollector report) {
        List<AnimateLibrary> libraries = playable.atlas().libraries().stream()
                .map(AnimateLibrary.PlacedLibrary::library)
                .toList();
        Map<Boolean, NameIndex<String>> indexes = new HashMap<>();
        Function<Boolean, NameIndex<String>> names = label ->
                indexes.computeIfAbsent(label, key -> new NameIndex<>(names(libraries, key), Function.identity()));
        for (Clip clip : playable.character().clips()) {
            AnimateClipLookup lookup = playable.engine().lookup(playable.character(), clip, playable.atlas());
            int count = lookup.frames(playable.atlas()).size();
            List<Integer> dead = clip.fields().integers(FieldRole.INDICES).stream()
                    .filter(index -> index < 0 || index >= count)
                    .distinct()
                    .toList();
            if (!clip.fields().text(FieldRole.TAG).isEmpty()) continue;
            if (count == 0 && playable.timeline(clip).isEmpty()) {
                reportMissingName(clip, lookup, names, report);
            } else if (count > 0 && !dead.isEmpty()) {
                boolean none = playable.timeline(clip).isEmpty();
                report.add(
                        none ? Severity.ERROR : Severity.NOTE,
                        none ? ProblemCode.INDICES_MATCH_NOTHING : ProblemCode.DEAD_INDICES,
                        clip,
                        FieldRole.INDICES,
                        "\"" + lookup.name() + "\" has the frames 0 to " + (count - 1) + ", so the game skips "
                                + FieldValue.of(dead).display()
                                + "; in an Animate atlas, indices are positions from 0");
                report.setLastProblemValue(
                        lookup.name() + ": " + FieldValue.of(dead).display());
            }
        }
    }

    private static List<String> names(List<AnimateLibrary> libraries, boolean labels) {
        return libraries.stream()
                .flatMap(library -> (labels ? library.labels() : library.symbols()).stream())
                .distinct()
                .toList();
    }

    /**
     * Reports a clip whose label or symbol is not in the atlas. {@code names} gives the labels for true, and the
     * symbols for false.
     */
    private static void reportMissingName(
            Clip clip, AnimateClipLookup lookup, Function<Boolean, NameIndex<String>> names, ProblemCollector report) {
        List<String> alike = names.apply(lookup.isLabel()).findSameNormalised(lookup.name());
        List<String> others = names.apply(lookup.isLabel()).findCandidates(lookup.name());
        Optional<String> near =
                alike.stream().findFirst().or(() -> NearestName.of(lookup.name(), others, Function.identity()));
        boolean otherKind =
                names.apply(!lookup.isLabel()).findSameNormalised(lookup.name()).contains(lookup.name());
        String kind = lookup.isLabel() ? "label" : "symbol";
        String remedy = otherKind
                ? "it is a " + (lookup.isLabel() ? "symbol" : "label")
                        + ", so change what the animation plays, if the game has that setting"
                : near.map(name -> "did you mean \"" + name + "\"?")
                        .orElse("its " + kind + "s include "
                                + others.stream().limit(8).collect(Collectors.joining(", ")));
        report.add(
                Severity.ERROR,
                ProblemCode.PREFIX_MATCHES_NOTHING,
                clip,
                FieldRole.PREFIX,
                "the Animate atlas has no " + kind + " \"" + lookup.name() + "\", so the game will not create \""
                        + clip.name() + "\"; " + remedy,
                near.map(name -> Fix.ofClip(
                                "Use \"" + name + "\"",
                                alike.size() == 1 && !otherKind && !name.equals(lookup.name()),
                                clip,
                                old -> old.with(FieldRole.PREFIX, FieldValue.of(name))))
                        .orElse(null));
        report.setLastProblemValue(lookup.name());
    }
}
