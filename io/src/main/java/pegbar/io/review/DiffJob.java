package pegbar.io.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.AtlasText;
import pegbar.io.format.Document;
import pegbar.io.format.Format;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.FileSearch;
import pegbar.io.ops.OpenFile;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.compare.Change;
import pegbar.model.compare.Comparison;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.work.Parallel;
import pegbar.model.work.Progress;

/** Compares every character and atlas with its older version. */
public final class DiffJob {
    /** The changes of one file. A version that does not exist is null. */
    public record FileChanges(
            Path file, @Nullable OpenFile old, @Nullable OpenFile now, List<Change> changes) {}

    /** {@code problems} are the files that could not be read, and the images whose pixels could not be compared. */
    public record Result(int compared, List<FileChanges> files, List<Problem> problems) {
        public int count() {
            return files.stream().mapToInt(file -> file.changes.size()).sum();
        }
    }

    private DiffJob() {}

    /** A bare image is an atlas of one frame. */
    static OpenFile open(Path file, Shelf shelf) {
        if (!String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(".png")) {
            return OpenFile.resolve(file, shelf.document(file), shelf);
        }
        ImageFile image = ImageFile.of(file);
        Document atlas = Document.read(
                Path.of("image.xml"),
                AtlasText.sparrow(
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
                        Sheets.of(
                                List.of(new Sheets.Image("", image, new Sheets.AtlasFile(file, atlas), 0)),
                                true,
                                List.of(file),
                                List.of(),
                                List.of())),
                null);
    }

    public static Result run(Baseline baseline, List<Path> roots, Function<ImageFile, Page> pages, Progress progress) {
        Shelf shelf = new Shelf(() -> roots);
        List<FileChanges> opened = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        for (Path file : baseline.files()) {
            try {
                List<Optional<OpenFile>> both = Parallel.map(
                        2,
                        Progress.NONE,
                        side -> side == 0
                                ? baseline.open(file)
                                : Optional.of(file).filter(Files::isRegularFile).map(own -> open(own, shelf)));
                opened.add(new FileChanges(
                        file, both.get(0).orElse(null), both.get(1).orElse(null), List.of()));
            } catch (InputException e) {
                if (!baseline.isFolder()) throw e;
                if (!e.problem().code().equals("unknown-format") && FileSearch.looksOurs(file)) {
                    problems.add(e.problem());
                }
            }
        }
        // A sheet that a character plays is seen through that character.
        Set<Path> played = opened.stream()
                .flatMap(file -> Stream.of(file.old, file.now))
                .filter(file -> file != null && !file.document().format().isAtlas())
                .flatMap(file -> file.sheets().values().stream())
                .flatMap(sheets -> sheets.atlasFiles().stream())
                .map(Sheets.AtlasFile::path)
                .collect(Collectors.toSet());
        opened.removeIf(file -> Stream.of(file.old, file.now)
                .allMatch(side -> side == null || played.contains(Shelf.realPath(side.path()))));
        List<FileChanges> changed = new ArrayList<>();
        for (int i = 0; i < opened.size(); i++) {
            FileChanges file = opened.get(i);
            Stream.of(file.old, file.now)
                    .filter(Objects::nonNull)
                    .flatMap(side -> side.sheets().values().stream())
                    .flatMap(sheets -> sheets.problems().stream())
                    .filter(problem -> problem.severity() == Severity.ERROR)
                    .map(problem -> Problem.warning(problem.code(), problem.place(), problem.message()))
                    .forEach(problems::add);
            List<Change> changes = compare(
                    file.old, file.now, pages, progress.part(100 * i / opened.size(), 100 * (i + 1) / opened.size()));
            if (!changes.isEmpty()) changed.add(new FileChanges(file.file, file.old, file.now, changes));
        }
        return new Result(opened.size(), changed, problems.stream().distinct().toList());
    }

    /** The older version of one of a file's characters: that of its name, or the only one. */
    public static Optional<CharacterDef> partner(OpenFile old, OpenFile now, CharacterDef character) {
        List<CharacterDef> all = old.document().characters();
        boolean single = all.size() == 1 && now.document().characters().size() == 1;
        return all.stream()
                .filter(other -> single || other.name().equals(character.name()))
                .findFirst();
    }

    /** Two versions of a character, both on the side and facing of the newer figure. */
    public static Comparison comparison(
            OpenFile old, CharacterDef was, OpenFile now, Figure figure, Function<ImageFile, Page> pages) {
        Format format = now.document().format();
        return new Comparison(
                old.sheets(was).footage(old.figure(was).on(figure.side()).turned(figure.facing()), pages),
                now.sheets(figure.character()).footage(figure, pages),
                old.document().format() == format,
                format.isAtlas() || old.document().format().isAtlas());
    }

    public static List<Change> compare(
            @Nullable OpenFile old, @Nullable OpenFile now, Function<ImageFile, Page> pages, Progress progress) {
        List<Change> changes = new ArrayList<>();
        List<CharacterDef> gone =
                new ArrayList<>(old == null ? List.of() : old.document().characters());
        for (CharacterDef character :
                now == null ? List.<CharacterDef>of() : now.document().characters()) {
            CharacterDef was = old == null || now == null
                    ? null
                    : partner(old, now, character).orElse(null);
            if (old == null || now == null || was == null) {
                changes.add(Change.of(Change.Kind.ADDED, Change.Where.of(character.name()), "it is new"));
            } else {
                gone.remove(was);
                changes.addAll(comparison(
                                old,
                                was,
                                now,
                                now.figure(character).on(was.engine().likelySide(was)),
                                pages)
                        .changes(progress));
            }
        }
        gone.forEach(character ->
                changes.add(Change.of(Change.Kind.REMOVED, Change.Where.of(character.name()), "it is gone")));
        return changes;
    }
}
