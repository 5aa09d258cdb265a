package pegbar.model.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import pegbar.model.atlas.Library;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Lookup;
import pegbar.model.field.Role;
import pegbar.model.field.Value;

/** Whether a character's clips find their frames in an Adobe Animate atlas. */
final class LibraryChecks {
    private LibraryChecks() {}

    static void run(Figure figure, Report report) {
        List<Library> libraries =
                figure.atlas().libraries().stream().map(Library.Placed::library).toList();
        Map<Boolean, NameIndex<String>> indexes = new HashMap<>();
        Function<Boolean, NameIndex<String>> names = label ->
                indexes.computeIfAbsent(label, key -> new NameIndex<>(names(libraries, key), Function.identity()));
        for (Clip clip : figure.character().clips()) {
            Lookup lookup = figure.engine().lookup(figure.character(), clip, figure.atlas());
            int count = lookup.frames(figure.atlas()).size();
            List<Integer> dead = clip.fields().integers(Role.INDICES).stream()
                    .filter(index -> index < 0 || index >= count)
                    .distinct()
                    .toList();
            if (!clip.fields().text(Role.TAG).isEmpty()) continue;
            if (count == 0 && figure.timeline(clip).isEmpty()) {
                missing(clip, lookup, names, report);
            } else if (count > 0 && !dead.isEmpty()) {
                boolean none = figure.timeline(clip).isEmpty();
                report.add(
                        none ? Severity.ERROR : Severity.NOTE,
                        none ? "indices-match-nothing" : "dead-indices",
                        clip,
                        Role.INDICES,
                        "\"" + lookup.name() + "\" has the frames 0 to " + (count - 1) + ", so the game skips "
                                + Value.of(dead).display() + "; in an Animate atlas, indices are positions from 0");
            }
        }
    }

    private static List<String> names(List<Library> libraries, boolean labels) {
        return libraries.stream()
                .flatMap(library -> (labels ? library.labels() : library.symbols()).stream())
                .distinct()
                .toList();
    }

    /** {@code names} gives the labels for true, and the symbols for false. */
    private static void missing(Clip clip, Lookup lookup, Function<Boolean, NameIndex<String>> names, Report report) {
        List<String> alike = names.apply(lookup.label()).alike(lookup.name());
        List<String> others = names.apply(lookup.label()).near(lookup.name());
        Optional<String> near =
                alike.stream().findFirst().or(() -> Nearest.of(lookup.name(), others, Function.identity()));
        boolean otherKind = names.apply(!lookup.label()).alike(lookup.name()).contains(lookup.name());
        String kind = lookup.label() ? "label" : "symbol";
        String remedy = otherKind
                ? "it is a " + (lookup.label() ? "symbol" : "label")
                        + ", so say that the clip plays one, if the game can"
                : near.map(name -> "did you mean \"" + name + "\"?")
                        .orElse("its " + kind + "s include "
                                + others.stream().limit(8).collect(Collectors.joining(", ")));
        report.add(
                Severity.ERROR,
                "prefix-matches-nothing",
                clip,
                Role.PREFIX,
                "the Animate atlas has no " + kind + " \"" + lookup.name() + "\", so the game will not create \""
                        + clip.name() + "\"; " + remedy,
                near.map(name -> Fix.ofClip(
                                "Use \"" + name + "\"",
                                alike.size() == 1 && !otherKind && !name.equals(lookup.name()),
                                clip,
                                old -> old.with(Role.PREFIX, Value.of(name))))
                        .orElse(null));
    }
}
