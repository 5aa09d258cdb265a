package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.GameFolders;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageDecoders;
import pegbar.io.image.ImageFile;
import pegbar.io.pack.LooseImages;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.CharacterComparison;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Compares every character and atlas with its older version. */
public final class DiffJob {
    /** The changes of one file. A version that does not exist is null. */
    public record FileChanges(
            Path file, @Nullable OpenFile old, @Nullable OpenFile now, List<CharacterChange> changes) {}

    /**
     * The result of a comparison.
     *
     * @param notCompared the files that differ between two folders, but are not characters, atlases or images
     * @param warnings the warnings about those files, and about anything else that limits the comparison
     */
    public record Result(int compared, List<FileChanges> files, List<Path> notCompared, List<Problem> warnings) {
        /** Returns the number of changes that a player would see. */
        public int changeCount() {
            return files.stream().mapToInt(file -> file.changes.size()).sum() - incompleteCount();
        }

        /** Returns the number of characters and files that could not be compared completely. */
        public int incompleteCount() {
            return (int) files.stream()
                    .flatMap(file -> file.changes.stream())
                    .filter(change -> change.kind() == CharacterChange.Kind.MISSING)
                    .count();
        }
    }

    private static final String USES_NEWER_SHEETS_MESSAGE =
            "the old file has no sheets of its own, so it was played on the new file's, and the images were not compared;"
                    + " to compare them, use a git revision or a copy of the whole folder (or git difftool --dir-diff on the command line)";

    private DiffJob() {}

    /** Opens a file to compare. A plain image is opened as an atlas with one frame. */
    static OpenFile open(Path file, FileCache cache) {
        if (!isImage(file)) {
            return OpenFile.resolve(file, cache.document(file), cache);
        }
        if (ImageDecoders.mayBeAnimated(file)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    file,
                    "only still images are compared, and this one may be animated; pack each version, and compare the atlases");
        }
        ImageFile image = ImageFile.of(file);
        Document atlas = Document.read(
                Path.of("image" + Formats.sheetOutput().fileEnding()),
                Formats.sheetOutput()
                        .write(
                                new Atlas(List.of(new Frame(
                                        0,
                                        "image0000",
                                        0,
                                        new Rect(0, 0, image.width(), image.height()),
                                        false,
                                        null))),
                                "")
                        .getBytes(UTF_8));
        return new OpenFile(
                file,
                atlas,
                Map.of(
                        atlas.characters().get(0).id(),
                        CharacterSheets.of(
                                List.of(new CharacterSheets.Image(
                                        "", image, new CharacterSheets.AtlasFile(file, atlas), 0)),
                                true,
                                List.of(file),
                                List.of(),
                                List.of())),
                null);
    }

    /** Returns true for a plain image. An Aseprite file has clips, so it is not a plain image. */
    private static boolean isImage(Path file) {
        return LooseImages.isImage(file) && !file.toString().matches("(?is).*\\.ase(prite)?");
    }

    public static Result run(
            OlderVersion baseline, List<Path> roots, Function<ImageFile, Page> pages, Progress progress) {
        return run(baseline, roots, List.of(), Map.of(), pages, progress);
    }

    /**
     * Runs the comparison with unsaved work in place of the newer files on the disk.
     *
     * @param open the files that are open, with all their characters
     * @param edited the documents that are being edited, by their real paths; characters that are not open use these atlases
     */
    public static Result run(
            OlderVersion baseline,
            List<Path> roots,
            List<OpenFile> open,
            Map<Path, Document> edited,
            Function<ImageFile, Page> pages,
            Progress progress) {
        FileCache cache = new FileCache(() -> roots);
        List<FileChanges> opened = new ArrayList<>();
        baseline.files().forEach(file -> openBoth(baseline, file, cache).ifPresent(opened::add));
        opened.replaceAll(file -> file.now == null
                ? file
                : new FileChanges(file.file, file.old, asEdited(file.now, open, edited, cache), file.changes));
        removePlayedSheets(baseline, opened);
        opened.removeIf(file -> !baseline.isAskedAbout(
                Stream.concat(Stream.of(file.file), bothVersions(file).flatMap(DiffJob::sheetFiles))));
        Set<Path> used = new HashSet<>();
        for (FileChanges file : opened) {
            used.add(FileCache.realPath(file.file));
            bothVersions(file).flatMap(DiffJob::sheetFiles).forEach(used::add);
        }
        List<Problem> unreadable = new ArrayList<>();
        List<Path> others = new ArrayList<>();
        for (Path file : baseline.otherDifferentFiles(used, unreadable::add)) {
            // Notes and review states are about the game, and a player never sees them.
            if (Stream.of(NotesFile.ENDING, GameFolders.REVIEW_ENDING).anyMatch(file.toString()::endsWith)) continue;
            boolean still = isImage(file)
                    && !ImageDecoders.mayBeAnimated(file)
                    && !ImageDecoders.mayBeAnimated(baseline.oldPath(file));
            Optional<FileChanges> image = still ? openBoth(baseline, file, cache) : Optional.empty();
            image.ifPresentOrElse(opened::add, () -> others.add(file));
        }
        unreadable.forEach(problem ->
                opened.add(unreadableEntry(baseline, Path.of(problem.place().file()), problem)));
        List<FileChanges> changed = new ArrayList<>();
        for (int i = 0; i < opened.size(); i++) {
            FileChanges file = opened.get(i);
            Progress part = progress.subRange(100 * i / opened.size(), 100 * (i + 1) / opened.size());
            List<CharacterChange> changes =
                    file.changes.isEmpty() ? compare(baseline, file.old, file.now, pages, part) : file.changes;
            if (!changes.isEmpty()) {
                changed.add(new FileChanges(baseline.shownPath(file.file), file.old, file.now, changes));
            }
        }
        others.replaceAll(baseline::shownPath);
        List<Problem> warnings = new ArrayList<>();
        others.forEach(file -> warnings.add(Problem.warning(
                ProblemCode.NOT_COMPARED,
                FilePosition.of(file.toString()),
                "this file is not the same in both versions, and was not compared, as it is no character, atlas or"
                        + " still image; compare it with another tool")));
        if (baseline.usesNewerSheets()) {
            warnings.add(Problem.warning(
                    ProblemCode.NOT_COMPARED, FilePosition.of(baseline.title()), USES_NEWER_SHEETS_MESSAGE));
        } else {
            baseline.gitWarning(new Result(0, changed, others, warnings).incompleteCount() > 0)
                    .ifPresent(text -> warnings.add(
                            Problem.warning(ProblemCode.NOT_COMPARED, FilePosition.of(baseline.title()), text)));
        }
        return new Result(opened.size(), changed, others, warnings);
    }

    private static OpenFile asEdited(OpenFile saved, List<OpenFile> open, Map<Path, Document> edited, FileCache cache) {
        Path real = FileCache.realPath(saved.path());
        for (OpenFile tab : open) {
            if (tab.path().equals(real)) return tab.withProfile(null);
        }
        Document document = edited.get(real);
        OpenFile file = document == null ? saved : OpenFile.resolve(saved.path(), document, cache);
        Map<Integer, CharacterSheets> sheets = new HashMap<>(file.sheets());
        sheets.replaceAll((character, own) -> own.with(edited));
        return new OpenFile(file.path(), file.document(), sheets, null);
    }

    /**
     * Opens both versions of a file. In a folder, a file that cannot be read gets an entry that says so, and a file
     * that is not a character, an atlas or an image on either side is skipped.
     */
    private static Optional<FileChanges> openBoth(OlderVersion baseline, Path file, FileCache cache) {
        Map<Integer, Problem> failures = new ConcurrentSkipListMap<>();
        List<Optional<OpenFile>> both = Parallel.map(2, Progress.NONE, side -> {
            try {
                return side == 0
                        ? baseline.openOldVersion(file)
                        : Optional.of(file).filter(Files::isRegularFile).map(own -> open(own, cache));
            } catch (InputException e) {
                if (!baseline.isFolder()) throw e;
                failures.put(side, e.problem());
                return Optional.empty();
            }
        });
        if (failures.isEmpty()) {
            return Optional.of(
                    new FileChanges(file, both.get(0).orElse(null), both.get(1).orElse(null), List.of()));
        }
        boolean oneOpened = both.stream().anyMatch(Optional::isPresent);
        return failures.values().stream()
                .filter(problem -> oneOpened
                        || isImage(file)
                        || (problem.code() != ProblemCode.UNKNOWN_FORMAT
                                && GameFileSearch.looksLikeSupportedFile(file)))
                .findFirst()
                .map(problem -> unreadableEntry(baseline, file, problem));
    }

    private static FileChanges unreadableEntry(OlderVersion baseline, Path file, Problem cause) {
        String message =
                (isImage(file) ? "image" : "file") + " missing or unreadable, so it was not compared: " + cause;
        CharacterChange.Location location = CharacterChange.Location.of(Document.baseNameOf(file));
        return new FileChanges(
                file,
                null,
                null,
                List.of(CharacterChange.of(
                        CharacterChange.Kind.MISSING, location, baseline.withoutTempPaths(message))));
    }

    /**
     * Removes the atlases that a character uses. Such an atlas is compared through that character, which also reports
     * it if it is damaged.
     */
    private static void removePlayedSheets(OlderVersion baseline, List<FileChanges> opened) {
        Set<Path> played = opened.stream()
                .flatMap(DiffJob::bothVersions)
                .filter(side -> !side.document().format().isAtlas())
                .flatMap(DiffJob::sheetFiles)
                .collect(Collectors.toSet());
        opened.removeIf(file -> baseline.isFolder()
                && (bothVersions(file).findAny().isPresent() || played.contains(FileCache.realPath(file.file)))
                && Stream.of(file.file, baseline.oldPath(file.file))
                        .allMatch(side -> !Files.exists(side) || played.contains(FileCache.realPath(side))));
    }

    private static Stream<OpenFile> bothVersions(FileChanges file) {
        return Stream.of(file.old, file.now).filter(Objects::nonNull);
    }

    private static Stream<Path> sheetFiles(OpenFile file) {
        return file.sheets().values().stream()
                .flatMap(sheets -> sheets.files().stream())
                .map(FileCache::realPath);
    }

    /**
     * Returns the older version of a character: the character with the same name, or the only one if both files have
     * just one.
     */
    public static Optional<CharacterDef> findOldCharacter(OpenFile old, OpenFile now, CharacterDef character) {
        List<CharacterDef> all = old.document().characters();
        boolean single = all.size() == 1 && now.document().characters().size() == 1;
        return all.stream()
                .filter(other -> single || other.name().equals(character.name()))
                .findFirst();
    }

    /**
     * Returns a comparison of two versions of a character. Both use the side and facing of {@code playable}, the newer
     * version.
     */
    public static CharacterComparison comparison(
            OpenFile old, CharacterDef was, OpenFile now, PlayableCharacter playable, Function<ImageFile, Page> pages) {
        Format format = now.document().format();
        return new CharacterComparison(
                new ReadableArt(old.sheets(was), pages)
                        .characterPixels(
                                old.playable(was).withSide(playable.side()).withFacing(playable.facing())),
                new ReadableArt(now.sheets(playable.character()), pages).characterPixels(playable),
                old.document().format() == format,
                format.isAtlas() || old.document().format().isAtlas());
    }

    /**
     * Returns the changes of one file. An old copy that uses the newer file's sheets is never reported as unchanged.
     */
    public static List<CharacterChange> compare(
            OlderVersion baseline,
            @Nullable OpenFile old,
            @Nullable OpenFile now,
            Function<ImageFile, Page> pages,
            Progress progress) {
        List<CharacterChange> changes = compare(old, now, pages, progress);
        if (changes.isEmpty() && now != null && baseline.usesNewerSheets()) {
            CharacterChange.Location location = CharacterChange.Location.of(Document.baseNameOf(now.path()));
            return List.of(CharacterChange.of(
                    CharacterChange.Kind.MISSING,
                    location,
                    "image missing in the old version: " + USES_NEWER_SHEETS_MESSAGE));
        }
        return changes.stream()
                .map(change -> change.kind() == CharacterChange.Kind.MISSING
                        ? CharacterChange.of(
                                change.kind(), change.location(), baseline.withoutTempPaths(change.message()))
                        : change)
                .toList();
    }

    /**
     * Returns the changes of one file. If some of a character's art cannot be read, one entry says so before the
     * character's changes.
     */
    public static List<CharacterChange> compare(
            @Nullable OpenFile old, @Nullable OpenFile now, Function<ImageFile, Page> pages, Progress progress) {
        List<CharacterChange> changes = new ArrayList<>();
        List<CharacterDef> gone =
                new ArrayList<>(old == null ? List.of() : old.document().characters());
        for (CharacterDef character :
                now == null ? List.<CharacterDef>of() : now.document().characters()) {
            CharacterDef was = old == null || now == null
                    ? null
                    : findOldCharacter(old, now, character).orElse(null);
            List<CharacterChange> own;
            if (old == null || now == null || was == null) {
                own = List.of(CharacterChange.of(
                        CharacterChange.Kind.ADDED, CharacterChange.Location.of(character.name()), "it is new"));
            } else {
                gone.remove(was);
                PlayableCharacter playable =
                        now.playable(character).withSide(was.engine().likelySide(was));
                own = comparison(old, was, now, playable, pages).changes(progress);
            }
            missingArt(artProblems(old, was, pages), artProblems(now, character, pages))
                    .map(message -> CharacterChange.of(
                            CharacterChange.Kind.MISSING, CharacterChange.Location.of(character.name()), message))
                    .ifPresent(changes::add);
            changes.addAll(own);
        }
        gone.forEach(character -> changes.add(CharacterChange.of(
                CharacterChange.Kind.REMOVED, CharacterChange.Location.of(character.name()), "it is gone")));
        return changes;
    }

    private static List<Problem> artProblems(
            @Nullable OpenFile file, @Nullable CharacterDef character, Function<ImageFile, Page> pages) {
        if (file == null || character == null) return List.of();
        return new ReadableArt(file.sheets(character), pages).problems(file.path());
    }

    private static Optional<String> missingArt(List<Problem> before, List<Problem> after) {
        if (before.isEmpty() && after.isEmpty()) return Optional.empty();
        String versions = before.isEmpty() ? "the new version" : after.isEmpty() ? "the old version" : "both versions";
        return Optional.of("image missing or unreadable in " + versions + ", so its pixels were not compared: "
                + ReadableArt.causes(
                        Stream.concat(before.stream(), after.stream()).toList()));
    }
}
