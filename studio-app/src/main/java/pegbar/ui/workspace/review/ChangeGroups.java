package pegbar.ui.workspace.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pegbar.io.paths.SlashPaths;
import pegbar.model.check.WindowText;
import pegbar.model.compare.CharacterChange;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.workspace.review.ComparisonViewModel.FileChange;

/** The changes that pass a filter, grouped by character and then by clip. Every count is taken from the listed changes. */
record ChangeGroups(List<Line> lines, String summary) {
    /** What a line stands for. */
    enum Level {
        CHARACTER,
        CLIP,
        CHANGE
    }

    /** A heading or a change. {@code target} is the change, or the first change under the heading. */
    record Line(Level level, String title, String detail, FileChange target) {}

    /**
     * Groups changes.
     *
     * @param search words that must all be in a change's file name, character, clip or message
     * @param kind the only kind to list; null for all
     */
    static ChangeGroups of(List<FileChange> all, String search, CharacterChange.@Nullable Kind kind) {
        List<String> words = List.of(search.strip().toLowerCase(Locale.ROOT).split("\\s+"));
        List<FileChange> listed = all.stream()
                .filter(one -> kind == null || one.change().kind() == kind)
                .filter(one -> words.stream().allMatch(textOf(one)::contains))
                .toList();
        Map<List<Object>, List<FileChange>> characters = grouped(
                listed, one -> List.of(one.file(), one.change().location().character()));
        List<Line> lines = new ArrayList<>();
        // Characters that only could not be compared come last, so that they do not bury the real changes.
        for (List<FileChange> own : characters.values().stream()
                .sorted(Comparator.comparing(group -> group.stream().allMatch(ChangeGroups::isNotCompared)))
                .toList()) {
            FileChange first = own.get(0);
            if (all.stream().anyMatch(other -> !isSameCharacter(other, first))) {
                lines.add(new Line(Level.CHARACTER, nameOf(first, all), counts(own), first));
            }
            grouped(own, one -> Optional.ofNullable(one.change().location().clip()))
                    .forEach((clip, changes) -> {
                        clip.ifPresent(name -> lines.add(new Line(Level.CLIP, name, counts(changes), changes.get(0))));
                        changes.forEach(one -> lines.add(new Line(
                                Level.CHANGE,
                                placeOf(one.change().location()),
                                WindowText.of(one.change().message()),
                                one)));
                    });
        }
        String summary = listed.size() < all.size()
                ? listed.size() + " of " + all.size() + " listed"
                : counts(listed) + (characters.size() > 1 ? " in " + Nodes.count(characters.size(), "character") : "");
        return new ChangeGroups(lines, all.isEmpty() ? "" : summary);
    }

    /** Groups keep the order of their first members, but the changes to a whole character come before its clips. */
    private static <K> Map<K, List<FileChange>> grouped(List<FileChange> changes, Function<FileChange, K> key) {
        return changes.stream()
                .sorted(Comparator.comparing(FileChange::file)
                        .thenComparing(one -> one.change().location().clip() != null))
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }

    private static boolean isSameCharacter(FileChange one, FileChange other) {
        return one.file().equals(other.file())
                && one.change()
                        .location()
                        .character()
                        .equals(other.change().location().character());
    }

    /** Two characters with one name are told apart by their files. */
    private static String nameOf(FileChange one, List<FileChange> all) {
        String name = one.change().location().character();
        boolean repeated = all.stream()
                .anyMatch(other -> other.change().location().character().equals(name)
                        && !other.file().equals(one.file()));
        Path file = one.file();
        return repeated
                ? name + " (" + SlashPaths.of(file.subpath(Math.max(0, file.getNameCount() - 3), file.getNameCount()))
                        + ")"
                : name;
    }

    private static boolean isNotCompared(FileChange one) {
        return one.change().kind() == CharacterChange.Kind.MISSING;
    }

    /** What could not be compared is not a change. */
    private static String counts(List<FileChange> changes) {
        long missing = changes.stream().filter(ChangeGroups::isNotCompared).count();
        String found = Nodes.count(changes.size() - missing, "change");
        if (missing == 0) return found;
        return (missing == changes.size() ? "" : found + ", ") + missing + " not compared";
    }

    private static String placeOf(CharacterChange.Location location) {
        if (location.clip() == null) return "Whole character";
        String place = location.title()
                .substring(location.clip().length())
                .replaceFirst("^, ", "")
                .replaceFirst("^ \\((\\w+)\\)", "facing $1");
        return place.isEmpty() ? "Whole animation" : Character.toUpperCase(place.charAt(0)) + place.substring(1);
    }

    private static String textOf(FileChange one) {
        CharacterChange change = one.change();
        return (one.file().getFileName() + " " + change.location().character() + " "
                        + change.location().title() + " " + change.message())
                .toLowerCase(Locale.ROOT);
    }
}
