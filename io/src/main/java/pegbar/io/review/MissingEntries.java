package pegbar.io.review;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import pegbar.io.paths.SlashPaths;
import pegbar.model.compare.CharacterChange;

/**
 * Merges the entries for a missing image that several characters share, so that a report has one line for one cause.
 */
final class MissingEntries {
    private MissingEntries() {}

    /**
     * Returns the result with merged entries. The first character keeps the entry, and its message names the others.
     */
    static DiffJob.Result merged(DiffJob.Result result) {
        Map<String, List<String>> owners = new HashMap<>();
        for (DiffJob.FileChanges file : result.files()) {
            file.changes().stream()
                    .filter(change -> change.kind() == CharacterChange.Kind.MISSING)
                    .forEach(change -> owners.computeIfAbsent(change.message(), message -> new ArrayList<>())
                            .add(owner(file.file(), change)));
        }
        List<DiffJob.FileChanges> files = new ArrayList<>();
        for (DiffJob.FileChanges file : result.files()) {
            List<CharacterChange> changes = new ArrayList<>();
            for (CharacterChange change : file.changes()) {
                if (change.kind() != CharacterChange.Kind.MISSING) {
                    changes.add(change);
                    continue;
                }
                List<String> all = owners.remove(change.message());
                if (all == null) continue;
                String others =
                        all.size() == 1 ? "" : ". The same is true of " + String.join(", ", all.subList(1, all.size()));
                changes.add(CharacterChange.of(change.kind(), change.location(), change.message() + others));
            }
            if (!changes.isEmpty()) files.add(new DiffJob.FileChanges(file.file(), file.old(), file.now(), changes));
        }
        return new DiffJob.Result(result.compared(), files, result.notCompared(), result.warnings());
    }

    private static String owner(Path file, CharacterChange change) {
        return "\"" + change.location().character() + "\" in " + SlashPaths.of(file);
    }
}
