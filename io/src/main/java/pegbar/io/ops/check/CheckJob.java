package pegbar.io.ops.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.Document;
import pegbar.io.rules.CheckContext;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rule;
import pegbar.io.rules.Rules;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/** Checks files and whole folders, in parallel, and applies the safe fixes if asked. */
public final class CheckJob {
    /** A fix can reveal more problems: once a sheet is found, its prefixes can be checked. This limits the repeats. */
    private static final int FIX_ROUNDS = 4;

    /**
     * What to look for.
     *
     * @param maxSize the largest texture of the game's devices; 0 if it is not known
     */
    public record Options(
            boolean pixels, int maxSize, @Nullable EngineProfile profile) {}

    /** The problems that remain, and those that were fixed. */
    public record Result(int files, List<Finding> findings, List<Finding> fixed) {
        public long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.problem().severity() == severity)
                    .count();
        }
    }

    private final List<Path> paths;
    private final Options options;

    private final FileCache cache;
    private final CheckContext context;
    private final Set<Path> reached = ConcurrentHashMap.newKeySet();
    private final AtomicInteger files = new AtomicInteger();

    private CheckJob(List<Path> paths, Options options, List<Path> roots) {
        this.paths = paths;
        this.options = options;

        cache = new FileCache(() -> roots);
        context = CheckContext.forGame(cache, options.maxSize);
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
    public static Result fix(List<Path> paths, Options options, List<Path> roots, PlanWriter writer) {
        List<Finding> fixed = new ArrayList<>();
        Map<Path, Finding> refused = new LinkedHashMap<>();
        Result result = check(paths, options, roots);
        for (int round = 0; round < FIX_ROUNDS; round++) {
            List<Path> fixable = result.findings.stream()
                    .filter(finding -> finding.problem().isSafelyFixable())
                    .map(Finding::origin)
                    .filter(file -> !refused.containsKey(file))
                    .distinct()
                    .toList();
            if (fixable.isEmpty()) break;
            for (Path file : fixable) {
                try {
                    fixed.addAll(PlanWriter.runWithRetry(
                            () -> new CheckJob(paths, options, roots).applySafeFixes(file, writer)));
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
                GameFileSearch.findCandidatesUnder(
                                path, problem -> findings.add(new Finding(problem, path, null, null)))
                        .forEach(file -> named.putIfAbsent(file, false));
            } else {
                named.put(Document.mainFile(path), true);
            }
        }
        // Characters go first. An atlas that a character uses is checked with that character, and not again.
        for (boolean atlases : List.of(false, true)) {
            findings.addAll(List.copyOf(named.entrySet()).parallelStream()
                    .flatMap(file -> checkFile(file.getKey(), file.getValue(), atlases).stream())
                    .toList());
        }
        Map<List<Object>, Finding> distinct = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Problem problem = finding.problem();
            Path file = finding.origin()
                    .getFileSystem()
                    .getPath(problem.place().file())
                    .toAbsolutePath()
                    .normalize();
            distinct.merge(
                    List.of(file, problem.place().line(), problem.place().column(), problem.message()),
                    finding,
                    (first, again) ->
                            again.problem().severity().compareTo(first.problem().severity()) < 0 ? again : first);
        }
        return new Result(files.get(), List.copyOf(distinct.values()), List.of());
    }

    /** Checks a file if it is of the kind that this pass handles: atlases, or all other files. */
    private List<Finding> checkFile(Path file, boolean named, boolean atlases) {
        if (!named && !GameFileSearch.mayBeSupportedFile(file)) return List.of();
        Document document;
        try {
            document = cache.document(file);
        } catch (InputException e) {
            boolean foreign = e.problem().code() == ProblemCode.UNKNOWN_FORMAT;
            if (named && (foreign || e.problem().code() == ProblemCode.MISSING_FILE)) throw e;
            if (atlases || foreign || !(named || GameFileSearch.looksLikeSupportedFile(file))) return List.of();
            files.incrementAndGet();
            return List.of(new Finding(e.problem(), file, null, null));
        }
        if (document.format().isAtlas() != atlases) return List.of();
        files.incrementAndGet();
        if (atlases && reached.contains(FileCache.realPath(file))) return List.of();
        OpenFile open = OpenFile.resolve(file, document, cache).withProfile(options.profile);
        open.sheets().values().forEach(sheets -> sheets.atlasFiles().forEach(atlas -> reached.add(atlas.path())));
        // Each file has its own store, so that its pixels are freed when its check ends.
        PageStore store = PageStore.blocking();
        List<Problem> problems = Rules.check(
                open,
                rule -> options.pixels || rule.needs() != Rule.Need.PIXELS,
                context.withDecoder(image -> store.load(image).await()));
        return ModChecks.adjust(problems, open, named).stream()
                .map(problem -> Finding.of(open, problem))
                .toList();
    }

    private List<Finding> applySafeFixes(Path file, PlanWriter writer) {
        Path real = FileCache.realPath(file);
        OpenFile open = OpenFile.resolve(file, cache.document(file), cache).withProfile(options.profile);
        Map<Path, Document> asRead = new LinkedHashMap<>();
        Map<Path, Document> changed = new LinkedHashMap<>();
        List<Finding> fixed = new ArrayList<>();
        for (Problem problem : ModChecks.adjust(Rules.checkText(open), open, true)) {
            if (!problem.isSafelyFixable()) continue;
            CharacterSheets sheets = open.sheets(open.document()
                    .character(problem.subject() == null ? 0 : problem.subject().character())
                    .orElseThrow());
            sheets.atlasFiles().forEach(atlas -> asRead.put(atlas.path(), atlas.document()));
            changed.putAll(
                    FixApplier.apply(problem, real, changed.getOrDefault(real, open.document()), sheets.with(changed)));
            fixed.add(Finding.of(open, problem));
        }
        WritePlan plan = WritePlan.forEdit();
        changed.forEach((path, after) -> plan.putEdit(path, asRead.getOrDefault(path, open.document()), after));
        writer.write(plan);
        return fixed;
    }
}
