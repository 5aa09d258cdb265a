package pegbar.io.ops.check;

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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.assets.PlayedFramesIndex;
import pegbar.io.format.Document;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.check.CharacterChecks;
import pegbar.model.check.FieldReference;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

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
            boolean pixels, int maxSize, @Nullable EngineProfile profile) {}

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

    private final FileCache cache;
    private final PlayedFramesIndex index;
    private final Set<Path> reached = ConcurrentHashMap.newKeySet();
    private final AtomicInteger files = new AtomicInteger();

    private CheckJob(List<Path> paths, Options options, List<Path> roots) {
        this.paths = paths;
        this.options = options;

        cache = new FileCache(() -> roots);
        index = new PlayedFramesIndex(cache);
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
                    fixed.addAll(PlanWriter.runWithRetry(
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
                GameFileSearch.findCandidatesUnder(
                                path, problem -> findings.add(new Finding(problem, path, null, null)))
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
        List<Problem> problems = new ArrayList<>(ModChecks.problems(open, options.maxSize, named));
        PageStore store = PageStore.blocking();
        for (CharacterDef character : document.characters()) {
            CharacterSheets sheets = open.sheets(character);
            sheets.atlasFiles().forEach(atlas -> reached.add(atlas.path()));
            problems.addAll(PixelAndUsageChecks.checkUnusedFrames(
                    document, open.playable(character), sheets, atlas -> index.playedByOthers(file, atlas)));
            if (options.pixels) {
                problems.addAll(PixelAndUsageChecks.checkPixels(
                        sheets, image -> store.load(image).await()));
                problems.addAll(PixelAndUsageChecks.checkSuspectFrames(
                        document,
                        open.likelyFigure(character),
                        sheets,
                        image -> store.load(image).await()));
                problems.addAll(PixelAndUsageChecks.checkLayerGaps(
                        document, character, sheets, image -> store.load(image).await()));
                sheets.image(0)
                        .filter(image -> sheets.atlasFiles().isEmpty()
                                && character.engine().grid(character).isPresent())
                        .ifPresent(image -> {
                            PageStore.PendingImage pendingImage = store.load(image);
                            if (pendingImage.problem().isEmpty()) {
                                problems.addAll(CharacterChecks.emptyCells(
                                        open.playable(character), pendingImage.await(), document::locate));
                            }
                        });
            }
        }
        return problems.stream().map(problem -> finding(open, problem)).toList();
    }

    private List<Finding> mend(Path file, PlanWriter writer) {
        Path real = FileCache.realPath(file);
        OpenFile open = OpenFile.resolve(file, cache.document(file), cache).withProfile(options.profile);
        Map<Path, Document> asRead = new LinkedHashMap<>();
        Map<Path, Document> changed = new LinkedHashMap<>();
        List<Finding> fixed = new ArrayList<>();
        for (Problem problem : ModChecks.problems(open, options.maxSize, true)) {
            if (!problem.isSafelyFixable()) continue;
            CharacterSheets sheets = open.sheets(open.document()
                    .character(problem.subject() == null ? 0 : problem.subject().character())
                    .orElseThrow());
            sheets.atlasFiles().forEach(atlas -> asRead.put(atlas.path(), atlas.document()));
            changed.putAll(
                    FixApplier.apply(problem, real, changed.getOrDefault(real, open.document()), sheets.with(changed)));
            fixed.add(finding(open, problem));
        }
        WritePlan plan = WritePlan.forEdit();
        changed.forEach((path, after) -> plan.putEdit(path, asRead.getOrDefault(path, open.document()), after));
        writer.write(plan);
        return fixed;
    }

    private static Finding finding(OpenFile file, Problem problem) {
        Optional<FieldReference> subject = Optional.ofNullable(problem.subject());
        Optional<CharacterDef> character =
                subject.flatMap(about -> file.document().character(about.character()));
        Optional<Clip> clip =
                subject.map(FieldReference::clip).flatMap(id -> character.flatMap(owner -> owner.clip(id)));
        return new Finding(
                problem,
                file.path(),
                character.map(CharacterDef::name).orElse(null),
                clip.map(Clip::name).orElse(null));
    }
}
