package pegbar.model.check;

import java.util.List;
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
        for (Clip clip : figure.character().clips()) {
            Lookup lookup = figure.engine().lookup(figure.character(), clip, figure.atlas());
            int count = lookup.frames(figure.atlas()).size();
            List<Integer> dead = clip.fields().integers(Role.INDICES).stream()
                    .filter(index -> index < 0 || index >= count)
                    .distinct()
                    .toList();
            if (!clip.fields().text(Role.TAG).isEmpty()) continue;
            if (count == 0 && figure.timeline(clip).isEmpty()) {
                missing(clip, lookup, libraries, report);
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

    private static void missing(Clip clip, Lookup lookup, List<Library> libraries, Report report) {
        Function<Boolean, List<String>> names = label -> libraries.stream()
                .flatMap(library -> (label ? library.labels() : library.symbols()).stream())
                .toList();
        Optional<String> near = Nearest.of(lookup.name(), names.apply(lookup.label()), Function.identity());
        String kind = lookup.label() ? "label" : "symbol";
        String remedy = names.apply(!lookup.label()).contains(lookup.name())
                ? "it is a " + (lookup.label() ? "symbol" : "label")
                        + ", so say that the clip plays one, if the game can"
                : near.map(name -> "did you mean \"" + name + "\"?")
                        .orElse("its " + kind + "s include "
                                + names.apply(lookup.label()).stream().limit(8).collect(Collectors.joining(", ")));
        report.add(
                Severity.ERROR,
                "prefix-matches-nothing",
                clip,
                Role.PREFIX,
                "the Animate atlas has no " + kind + " \"" + lookup.name() + "\", so the game will not create \""
                        + clip.name() + "\"; " + remedy,
                near.map(name -> Fix.ofClip(
                                "Use \"" + name + "\"",
                                name.equalsIgnoreCase(lookup.name()),
                                clip,
                                old -> old.with(Role.PREFIX, Value.of(name))))
                        .orElse(null));
    }
}
