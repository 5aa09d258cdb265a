package pegbar.io.review;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.image.ImageFile;
import pegbar.io.paths.SlashPaths;
import pegbar.io.report.HtmlReport;
import pegbar.io.report.ReportedCharacter;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.CharacterComparison;
import pegbar.model.compare.ReviewNote;
import pegbar.model.compare.Signature;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

/**
 * Writes a comparison as one HTML page, with both versions of each clip that changed, and the notes of every compared
 * character.
 *
 * @param roots further folders to find sheets in
 */
public record DiffHtmlReport(
        OlderVersion baseline, NotesFolder place, List<Path> roots, Function<ImageFile, Page> pages, Signature made) {
    private static final ReportedCharacter.Status UNCHANGED =
            new ReportedCharacter.Status("unchanged", "Unchanged, with notes", "", "");

    public byte[] of(DiffJob.Result result, Progress progress) {
        ReportPaths paths = paths();
        List<String> warnings = new ArrayList<>();
        result.warnings().forEach(warning -> warnings.add(paths.shortened(warning.toString())));
        Map<Path, DiffJob.FileChanges> changed = new LinkedHashMap<>();
        MissingEntries.merged(result).files().forEach(file -> changed.put(file.file(), file));
        List<Path> files = Stream.concat(changed.keySet().stream(), baseline.files().stream())
                .distinct()
                .toList();
        GameNotes present = GameNotes.read(files, place);
        GameNotes earlier = GameNotes.read(files.stream().map(baseline::oldPath).toList(), place);
        present.problems()
                .forEach(problem ->
                        warnings.add("Some notes could not be read: " + paths.shortened(problem.toString())));
        List<ReportedCharacter> characters = new ArrayList<>();
        for (Path path : files) {
            // A new build often arrives without the notes that were written on the one before.
            boolean hasOwnNotes = new CharacterNotes(path, place)
                    .files().stream().map(NotesFile::path).anyMatch(Files::exists);
            List<ReviewNote> notes =
                    hasOwnNotes ? present.notesOf(path, null) : earlier.notesOf(baseline.oldPath(path), null);
            DiffJob.FileChanges file = changed.get(path);
            if (file == null && notes.isEmpty()) continue;
            NotedCharacters noted =
                    new NotedCharacters(file == null ? open(path) : file.now(), nameOf(path), notes, pages);
            if (file != null) {
                file.changes().stream()
                        .collect(Collectors.groupingBy(
                                change -> change.location().character(), LinkedHashMap::new, Collectors.toList()))
                        .forEach((name, changes) -> characters.add(report(file, name, changes, noted)));
            }
            // A missing image that several characters share is described only at the first of them.
            boolean isIncomplete = file == null
                    && result.files().stream().anyMatch(own -> own.file().equals(path));
            characters.addAll(noted.reportTheRest(isIncomplete ? notCompared("") : UNCHANGED));
        }
        String subject = baseline.reportTitle();
        return HtmlReport.of(
                new HtmlReport.Heading(
                        "What changed", subject, new DiffText(result).summary(), made, "Old", "New", warnings),
                characters,
                false,
                progress);
    }

    private ReportPaths paths() {
        return new ReportPaths(Stream.of(
                        Stream.of(baseline.newerPath(), baseline.oldPath(baseline.newerPath())),
                        roots.stream(),
                        Stream.ofNullable(place.folder()))
                .flatMap(some -> some)
                .toList());
    }

    private static ReportedCharacter.Status notCompared(String problem) {
        return new ReportedCharacter.Status("unchecked", "Not compared", "", problem);
    }

    private String nameOf(Path file) {
        Path folder = baseline.newerPath().toAbsolutePath().normalize();
        Path own = file.toAbsolutePath().normalize();
        return baseline.isFolder() && own.startsWith(folder)
                ? SlashPaths.of(folder.relativize(own))
                : String.valueOf(file.getFileName());
    }

    private @Nullable OpenFile open(Path file) {
        try {
            return OpenFile.open(file, () -> roots);
        } catch (InputException e) {
            // The comparison has reported the file, and its notes are listed without pictures.
            return null;
        }
    }

    private ReportedCharacter report(
            DiffJob.FileChanges file, String name, List<CharacterChange> entries, NotedCharacters noted) {
        List<CharacterChange> changes = entries.stream()
                .filter(entry -> entry.kind() != CharacterChange.Kind.MISSING)
                .toList();
        String problem = entries.stream()
                .filter(entry -> entry.kind() == CharacterChange.Kind.MISSING)
                .map(CharacterChange::message)
                .map(paths()::shortened)
                .collect(Collectors.joining(" "));
        ReportedCharacter.Status status = changes.isEmpty()
                ? notCompared(problem)
                : new ReportedCharacter.Status("changed", "Changed", "", problem);
        OpenFile old = file.old();
        OpenFile now = file.now();
        CharacterDef is = named(now, name).orElse(null);
        CharacterDef was = old == null || now == null || is == null
                ? named(old, name).orElse(null)
                : DiffJob.findOldCharacter(old, now, is).orElse(null);
        StageSide side = Stream.concat(Stream.ofNullable(was), Stream.ofNullable(is))
                .map(one -> one.engine().likelySide(one))
                .findFirst()
                .orElse(StageSide.OPPONENT);
        PlayableCharacter playable =
                now == null || is == null ? null : now.playable(is).withSide(side);
        if (old == null || was == null) {
            return noted.report(name, playable, status, new ReportedCharacter.Changes(changes, null, Map.of()));
        }
        Map<String, String> earlierNames = new HashMap<>();
        if (now != null && playable != null) {
            CharacterComparison comparison = DiffJob.comparison(old, was, now, playable, pages);
            playable.character()
                    .clips()
                    .forEach(clip -> comparison
                            .findOldClip(clip)
                            .ifPresent(earlier -> earlierNames.putIfAbsent(clip.name(), earlier.name())));
        }
        return noted.report(
                name,
                playable,
                status,
                new ReportedCharacter.Changes(
                        changes,
                        NotedCharacters.artOf(old.playable(was).withSide(side), old.sheets(was), pages),
                        earlierNames));
    }

    private static Optional<CharacterDef> named(@Nullable OpenFile file, String name) {
        return Stream.ofNullable(file)
                .flatMap(own -> own.document().characters().stream())
                .filter(character -> character.name().equals(name))
                .findFirst();
    }
}
