package pegbar.io.ops.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.format.EngineLayout;
import pegbar.io.ops.render.OutputKind;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/**
 * One job on many characters. Each of its paths is a character, an atlas or a folder. Making a job reads nothing.
 *
 * <p>Planning and running both read the disk afresh, and hold one group of characters in memory at a time. Call them on a
 * background thread. A {@link Progress} cancels either by throwing {@link CancellationException}.
 */
public final class BatchJob {
    private final List<Path> paths;
    private final Predicate<Path> excluded;
    private final BatchTask task;
    private final Supplier<List<Path>> roots;

    private BatchJob(List<Path> paths, Predicate<Path> excluded, BatchTask task, Supplier<List<Path>> roots) {
        if (paths.isEmpty()) throw new IllegalArgumentException("a job needs at least one path");
        this.paths = List.copyOf(paths);
        this.excluded = excluded;
        this.task = task;
        this.roots = roots;
    }

    /**
     * Converts characters into a mod folder, with their sheets and icons.
     *
     * @param side the side of every character; null for the side that each seems to be made for
     * @param replace whether files that exist in {@code mod} may be replaced
     */
    public static BatchJob convert(
            List<Path> paths,
            EngineLayout target,
            Path mod,
            @Nullable StageSide side,
            boolean replace,
            Supplier<List<Path>> roots) {
        // The result of an earlier run may lie inside a source folder. It is not converted again.
        Predicate<Path> earlierResult = file -> FileCache.realPath(file).startsWith(FileCache.realPath(mod))
                && paths.stream().noneMatch(path -> FileCache.realPath(path).startsWith(FileCache.realPath(mod)));
        return new BatchJob(paths, earlierResult, new ConvertTask(target, mod, side, replace), roots);
    }

    /** Resamples sheets in place by a factor between 0 and 1. Characters keep their size and place on screen. */
    public static BatchJob shrinkBy(List<Path> paths, double scale, Supplier<List<Path>> roots) {
        if (!(scale > 0 && scale < 1)) {
            throw new InputException(
                    ProblemCode.USAGE,
                    paths.get(0),
                    "the scale must be above 0 and below 1; choose a value such as 0.5");
        }
        return new BatchJob(paths, file -> false, RepackTask.shrinkBy(scale), roots);
    }

    /** Resamples in place the sheets that have a side longer than {@code maxSize}, so that they fit that size. */
    public static BatchJob shrinkToFit(List<Path> paths, int maxSize, Supplier<List<Path>> roots) {
        if (maxSize < 1) {
            throw new InputException(
                    ProblemCode.USAGE, paths.get(0), "the size limit must be at least 1; choose a value such as 2048");
        }
        return new BatchJob(paths, file -> false, RepackTask.shrinkToFit(maxSize), roots);
    }

    /** Packs sheets more tightly in place, with the same pixels. {@code dropUnused} leaves out the frames that nothing plays. */
    public static BatchJob repack(List<Path> paths, boolean dropUnused, Supplier<List<Path>> roots) {
        return new BatchJob(paths, file -> false, RepackTask.repack(dropUnused), roots);
    }

    /** Exports clips into a folder, which gets a subfolder for each character. A null {@code clip} means every clip. */
    public static BatchJob export(
            List<Path> paths,
            OutputKind kind,
            @Nullable String clip,
            double scale,
            Path folder,
            Supplier<List<Path>> roots) {
        return new BatchJob(paths, file -> false, new ExportTask(kind, clip, scale, folder), roots);
    }

    /** Applies {@code KEY=VALUE} pairs to each character, or to its clip of a name. The keys are the files' own. */
    public static BatchJob setFields(
            List<Path> paths, @Nullable String clip, List<String> pairs, Supplier<List<Path>> roots) {
        return new BatchJob(paths, file -> false, new SetFieldsTask(clip, List.copyOf(pairs)), roots);
    }

    /** Whether there is any character under a folder. */
    public static boolean holdsCharacters(Path folder) {
        return !new CharacterSelection(List.of(folder), file -> false, List::of)
                .characters()
                .isEmpty();
    }

    /**
     * Works out and checks all that the job would write, and writes nothing.
     *
     * @throws InputException if the paths hold no character
     * @throws CancellationException if it is cancelled
     */
    public BatchReport plan(PlanWriter writer, Progress progress) {
        return start(writer).plan(progress);
    }

    /**
     * Runs the job. It goes on past characters that fail. If it is cancelled, it returns what was written until then.
     *
     * @throws InputException before anything is written, if the paths hold no character, or if the store of previous
     *     versions has no room
     */
    public BatchReport run(PlanWriter writer, Progress progress) {
        return start(writer).write(progress);
    }

    private BatchRun start(PlanWriter writer) {
        List<Path> fixedRoots = roots.get();
        CharacterSelection selection = new CharacterSelection(paths, excluded, () -> fixedRoots);
        if (selection.characters().isEmpty()) {
            throw new InputException(
                    ProblemCode.USAGE,
                    paths.get(0),
                    "there are no characters in it; choose a mod's folder, or character files");
        }
        return new BatchRun(task, selection, writer);
    }
}
