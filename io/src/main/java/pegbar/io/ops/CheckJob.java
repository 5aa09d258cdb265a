package pegbar.io.ops;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.workspace.PageStore;
import pegbar.io.workspace.SheetIndex;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Outputs;
import pegbar.io.write.PlanWriter;
import pegbar.model.atlas.Profile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.Checks;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.check.Subject;

/** Checks files and whole folders, in parallel, and applies the safe fixes if asked. */
public final class CheckJob {
    /** One fix can uncover another, as a sheet that is found shows its prefixes; but not without end. */
    private static final int FIX_ROUNDS = 4;

    /**
     * What to look for.
     *
     * @param maxSize the largest texture of the game's devices; 0 if it is not known
     */
    public record Options(
            boolean pixels, int maxSize, @Nullable Profile profile) {}

    /** A problem with the names of what it is about, and the file whose check found it. */
    public record Finding(
            Problem problem,
            Path origin,
            @Nullable String character,
            @Nullable String clip) {}

    /** The problems that remain, and those that were fixed. */
    public record Result(int files, List<Finding> findings, List<Finding> fixed) {
        public long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.problem.severity() == severity)
                    .count();
        }
    }

    private final List<Path> paths;
    private final Options options;

    private final Shelf shelf;
    private final SheetIndex index;
    private final Set<Path> reached = ConcurrentHashMap.newKeySet();
    private final AtomicInteger files = new AtomicInteger();

    private CheckJob(List<Path> paths, Options options, List<Path> roots) {
        this.paths = paths;
        this.options = options;

        shelf = new Shelf(() -> roots);
        index = new SheetIndex(shelf);
    }

    /**
     * Checks without changing anything.
     *
     * @throws InputException if a path is missing, or names a file of another kind
     */
    public static Result check(List<Path> paths, Options options, List<Path> roots) {
        return new CheckJob(paths, options, roots).run();
    }

    /** Applies every safe fix, and checks again. */
    public static Result fix(List<Path> paths, Options options, List<Path> roots) {
        List<Finding> fixed = new ArrayList<>();
        Map<Path, Finding> refused = new LinkedHashMap<>();
        Result result = check(paths, options, roots);
        for (int round = 0; round < FIX_ROUNDS; round++) {
            List<Path> fixable = result.findings.stream()
                    .filter(finding -> finding.problem.isSafelyFixable())
                    .map(Finding::origin)
                    .filter(file -> !refused.containsKey(file))
                    .distinct()
                    .toList();
            if (fixable.isEmpty()) break;
            for (Path file : fixable) {
                try {
                    fixed.addAll(PlanWriter.retrying(
                            () -> new CheckJob(paths, options, roots).mend(file, PlanWriter.standard())));
                } catch (InputException e) {
                    refused.put(file, new Finding(e.problem(), file, null, null));
                }
            }
            result = check(paths, options, roots);
        }
        return new Result(
                result.files,
                Stream.concat(result.findings.stream(), refused.values().stream())
                        .toList(),
                List.copyOf(fixed));
    }

    private Result run() {
        List<Finding> findings = new ArrayList<>();
        Map<Path, Boolean> named = new LinkedHashMap<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                FileSearch.under(path, problem -> findings.add(new Finding(problem, path, null, null)))
                        .forEach(file -> named.putIfAbsent(file, false));
            } else {
                named.put(Document.mainFile(path), true);
            }
        }
        // Characters go first. The atlases that they reach need no check of their own.
        for (boolean atlases : List.of(false, true)) {
            findings.addAll(List.copyOf(named.entrySet()).parallelStream()
                    .flatMap(file -> visit(file.getKey(), file.getValue(), atlases).stream())
                    .toList());
        }
        Map<List<Object>, Finding> distinct = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Problem problem = finding.problem;
            Path file = finding.origin
                    .getFileSystem()
                    .getPath(problem.place().file())
                    .toAbsolutePath()
                    .normalize();
            distinct.merge(
                    List.of(file, problem.place().line(), problem.place().column(), problem.message()),
                    finding,
                    (first, again) -> again.problem.severity().compareTo(first.problem.severity()) < 0 ? again : first);
        }
        return new Result(files.get(), List.copyOf(distinct.values()), List.of());
    }

    private List<Finding> visit(Path file, boolean named, boolean atlases) {
        if (!named && !FileSearch.mayBeOurs(file)) return List.of();
        Document document;
        try {
            document = shelf.document(file);
        } catch (InputException e) {
            boolean foreign = e.problem().code().equals("unknown-format");
            if (named && (foreign || e.problem().code().equals(Problem.MISSING_FILE))) throw e;
            if (atlases || foreign || !(named || FileSearch.looksOurs(file))) return List.of();
            files.incrementAndGet();
            return List.of(new Finding(e.problem(), file, null, null));
        }
        if (document.format().isAtlas() != atlases) return List.of();
        files.incrementAndGet();
        if (atlases && reached.contains(Shelf.realPath(file))) return List.of();
        OpenFile open = OpenFile.resolve(file, document, shelf).under(options.profile);
        List<Problem> problems = new ArrayList<>(ModChecks.problems(open, options.maxSize, named));
        PageStore store = PageStore.blocking();
        for (CharacterDef character : document.characters()) {
            Sheets sheets = open.sheets(character);
            sheets.atlasFiles().forEach(atlas -> reached.add(atlas.path()));
            problems.addAll(DeepChecks.unused(
                    document, open.figure(character), sheets, atlas -> index.playedByOthers(file, atlas)));
            if (options.pixels) {
                problems.addAll(
                        DeepChecks.pixels(sheets, image -> store.load(image).await()));
                problems.addAll(DeepChecks.suspects(
                        document,
                        open.likelyFigure(character),
                        sheets,
                        image -> store.load(image).await()));
                problems.addAll(DeepChecks.gaps(
                        document, character, sheets, image -> store.load(image).await()));
                sheets.image(0)
                        .filter(image -> sheets.atlasFiles().isEmpty()
                                && character.engine().grid(character).isPresent())
                        .ifPresent(image -> {
                            PageStore.Loading loading = store.load(image);
                            if (loading.problem().isEmpty()) {
                                problems.addAll(
                                        Checks.emptyCells(open.figure(character), loading.await(), document::locate));
                            }
                        });
            }
        }
        return problems.stream().map(problem -> finding(open, problem)).toList();
    }

    private List<Finding> mend(Path file, PlanWriter writer) {
        Path real = Shelf.realPath(file);
        OpenFile open = OpenFile.resolve(file, shelf.document(file), shelf).under(options.profile);
        Map<Path, Document> asRead = new LinkedHashMap<>();
        Map<Path, Document> changed = new LinkedHashMap<>();
        List<Finding> fixed = new ArrayList<>();
        for (Problem problem : ModChecks.problems(open, options.maxSize, true)) {
            if (!problem.isSafelyFixable()) continue;
            Sheets sheets = open.sheets(open.document()
                    .character(problem.subject() == null ? 0 : problem.subject().character())
                    .orElseThrow());
            sheets.atlasFiles().forEach(atlas -> asRead.put(atlas.path(), atlas.document()));
            changed.putAll(
                    Fixes.apply(problem, real, changed.getOrDefault(real, open.document()), sheets.with(changed)));
            fixed.add(finding(open, problem));
        }
        Outputs plan = Outputs.forEdit();
        changed.forEach((path, after) -> plan.putEdit(path, asRead.getOrDefault(path, open.document()), after));
        writer.write(plan);
        return fixed;
    }

    private static Finding finding(OpenFile file, Problem problem) {
        Optional<Subject> subject = Optional.ofNullable(problem.subject());
        Optional<CharacterDef> character =
                subject.flatMap(about -> file.document().character(about.character()));
        Optional<Clip> clip = subject.map(Subject::clip).flatMap(id -> character.flatMap(owner -> owner.clip(id)));
        return new Finding(
                problem,
                file.path(),
                character.map(CharacterDef::name).orElse(null),
                clip.map(Clip::name).orElse(null));
    }
}
