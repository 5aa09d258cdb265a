package pegbar.io.ops.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.rules.AcceptedFindings;
import pegbar.io.rules.CheckContext;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rule;
import pegbar.io.rules.Rules;
import pegbar.io.write.PlanWriter;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/** Checks files and whole folders, in parallel, and applies the safe fixes if asked. */
public final class CheckJob {

    /**
     * What to look for.
     *
     * @param maxSize the largest texture of the game's devices; 0 if it is not known
     */
    public record Options(
            boolean pixels, int maxSize, @Nullable EngineProfile profile) {}

    /** The problems that remain, those that were fixed, and those that are left out because a user accepted them. */
    public record Result(int files, List<Finding> findings, List<Finding> fixed, List<Finding> accepted) {
        public long count(Severity severity) {
            return findings.stream()
                    .filter(finding -> finding.problem().severity() == severity)
                    .count();
        }
    }

    /**
     * One file after its check.
     *
     * @param open null if the file could not be read, or is neither a character nor an atlas
     * @param other the file if it is a stage or a chart
     */
    public record CheckedFile(
            @Nullable OpenFile open, @Nullable GameFile other, List<Finding> findings) {
        CheckedFile(@Nullable OpenFile open, List<Finding> findings) {
            this(open, null, findings);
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

    /** Starts a check for a caller that walks a folder itself, and gives each file to {@link #checkFoundFile}. */
    public static CheckJob forSingleFiles(Options options, List<Path> roots) {
        return new CheckJob(List.of(), options, roots);
    }

    /** Says that characters use these atlases, which are given by their real paths. They are not checked alone. */
    public void markAsUsed(Set<Path> atlases) {
        reached.addAll(atlases);
    }

    /**
     * Checks a file that was found in a folder. Give it all characters first, and then the atlases. Any thread.
     *
     * @return empty if the file is not of the kind that {@code atlases} asks for
     */
    public Optional<CheckedFile> checkFoundFile(Path file, boolean atlases) {
        return checkFile(file, false, atlases);
    }

    /** Applies every safe fix, and checks again. */
    public static Result fix(List<Path> paths, Options options, List<Path> roots, PlanWriter writer) {
        List<Finding> fixed = new ArrayList<>();
        Map<Path, Finding> refused = new LinkedHashMap<>();
        Result result = check(paths, options, roots);
        List<Path> fixable = SafeFixes.filesToFix(result.findings);
        for (Path file : fixable) {
            try {
                fixed.addAll(PlanWriter.runWithRetry(() -> {
                    SafeFixes fixes = SafeFixes.plan(List.of(file), options.profile, roots, Set.of());
                    writer.write(fixes.plan());
                    return fixes.fixed();
                }));
            } catch (InputException e) {
                refused.put(file, new Finding(e.problem(), file, null, null));
            }
        }
        if (!fixable.isEmpty()) result = check(paths, options, roots);
        Set<Problem> seen = new HashSet<>();
        return new Result(
                result.files,
                Stream.concat(result.findings.stream(), refused.values().stream())
                        .filter(finding -> seen.add(finding.problem()))
                        .toList(),
                List.copyOf(fixed),
                result.accepted);
    }

    private Result run() {
        List<Finding> findings = new ArrayList<>();
        Map<Path, Boolean> named = new LinkedHashMap<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                FolderListing.filesUnder(
                                path,
                                true,
                                file -> true,
                                problem -> findings.add(new Finding(problem, path, null, null)))
                        .forEach(file -> named.putIfAbsent(file, false));
            } else {
                named.put(Document.mainFile(path), true);
            }
        }
        // Characters go first. An atlas that a character uses is checked with that character, and not again.
        for (boolean atlases : List.of(false, true)) {
            findings.addAll(List.copyOf(named.entrySet()).parallelStream()
                    .flatMap(file -> checkFile(file.getKey(), file.getValue(), atlases).stream())
                    .flatMap(checked -> checked.findings().stream())
                    .toList());
        }
        if (files.get() == 0 && findings.isEmpty() && !paths.isEmpty()) {
            throw new InputException(
                    ProblemCode.NO_SUCH_CHARACTER,
                    paths.get(0),
                    "nothing was checked, because there is no character, atlas or animated scene here; check the path");
        }
        AcceptedFindings accepted = new AcceptedFindings();
        Map<Boolean, List<Finding>> byAccepted =
                distinct(findings).stream().collect(Collectors.partitioningBy(accepted::isAccepted));
        return new Result(
                files.get(),
                Stream.concat(accepted.unreadableFiles().stream(), byAccepted.getOrDefault(false, List.of()).stream())
                        .toList(),
                List.of(),
                byAccepted.getOrDefault(true, List.of()));
    }

    /** Lists each finding once, with the worst severity that any file gives it. */
    public static List<Finding> distinct(List<Finding> findings) {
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
        return List.copyOf(distinct.values());
    }

    /** Checks a file if it is of the kind that this pass handles: atlases, or all other files. */
    private Optional<CheckedFile> checkFile(Path file, boolean named, boolean atlases) {
        Optional<GameFileKind> kind = GameFileKind.of(file, named);
        if (kind.isPresent()) return atlases ? Optional.empty() : Optional.of(checkGameFile(file, kind.get()));
        if (!named
                && Formats.forFileName(String.valueOf(file.getFileName()))
                        .findAny()
                        .isEmpty()) {
            return Optional.empty();
        }
        if (!named && !GameFileSearch.mayBeSupportedFile(file)) return Optional.empty();
        Document document;
        try {
            document = cache.document(file);
        } catch (InputException e) {
            boolean foreign = e.problem().code() == ProblemCode.UNKNOWN_FORMAT;
            if (named && (foreign || e.problem().code() == ProblemCode.MISSING_FILE)) throw e;
            if (atlases || foreign || !(named || GameFileSearch.looksLikeSupportedFile(file))) return Optional.empty();
            files.incrementAndGet();
            return Optional.of(new CheckedFile(null, List.of(new Finding(e.problem(), file, null, null))));
        }
        if (document.format().isAtlas() != atlases) return Optional.empty();
        files.incrementAndGet();
        OpenFile open = OpenFile.resolve(file, document, cache).withProfile(options.profile);
        if (atlases && reached.contains(FileCache.realPath(file))) return Optional.of(new CheckedFile(open, List.of()));
        open.sheets().values().forEach(sheets -> sheets.atlasFiles().forEach(atlas -> reached.add(atlas.path())));
        // Each file has its own store, so that its pixels are freed when its check ends.
        PageStore store = PageStore.blocking();
        List<Problem> problems = Rules.check(
                open,
                rule -> options.pixels || rule.needs() != Rule.Need.PIXELS,
                context.withDecoder(image -> store.load(image).await()));
        return Optional.of(new CheckedFile(
                open,
                ModChecks.adjust(problems, open, named).stream()
                        .map(problem -> Finding.of(open, problem))
                        .toList()));
    }

    private CheckedFile checkGameFile(Path file, GameFileKind kind) {
        files.incrementAndGet();
        GameFile read = kind.read(file, cache);
        return new CheckedFile(
                null,
                read,
                read.problems().stream()
                        .map(problem -> new Finding(problem, file, null, null))
                        .toList());
    }
}
