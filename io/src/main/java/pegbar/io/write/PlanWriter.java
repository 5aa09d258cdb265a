package pegbar.io.write;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.FileContent;
import pegbar.io.store.JobVersions;
import pegbar.io.store.PreviousVersions;
import pegbar.io.store.UserFolders;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/**
 * Checks plans and writes them. Every change to a user's files, from the window or from a command, comes through here.
 * A plan is refused if it would break another file of the game, if a file has changed since it was read, or if no
 * previous version can be kept. Any thread.
 */
public final class PlanWriter {
    /** Each retry means that another writer succeeded, so this is also how many writers can compete for one file. */
    private static final int TRIES = 100;

    private final UserFolders home;
    private final Supplier<List<Path>> roots;

    /** {@code roots} gives the further folders in which characters find their sheets. */
    public PlanWriter(UserFolders home, Supplier<List<Path>> roots) {
        this.home = home;
        this.roots = roots;
    }

    /** Runs work that reads files and writes a plan, again and again while another writer gets to the files first. */
    public static <T> T runWithRetry(Supplier<T> readAndWrite) {
        for (int attempt = 1; ; attempt++) {
            try {
                return readAndWrite.get();
            } catch (InputException e) {
                if (attempt == TRIES || e.problem().code() != ProblemCode.CHANGED_ON_DISK) throw e;
            }
        }
    }

    /**
     * Fails if the plan would be refused even when replacing is allowed. It writes nothing.
     *
     * @return what the user should know about other files, in words
     */
    public List<String> check(WritePlan plan) {
        return checked(plan).notes();
    }

    /** Fails if a plan would break another file. An edit in the window asks this at once, and not only when it is saved. */
    public static void refuseIfHarmful(WritePlan plan, Supplier<List<Path>> roots) {
        DependentsCheck.run(plan, roots);
    }

    /** Writes a plan that needs no permission to replace files: an edit, a render, or files that are all new. */
    public void write(WritePlan plan) {
        write(plan, false, Progress.NONE);
    }

    /**
     * Writes all the files of a plan, or none.
     *
     * @param replace whether a plan that makes files may replace those that exist
     * @return what the user should know about other files, in words
     */
    public List<String> write(WritePlan plan, boolean replace, Progress progress) {
        if (plan.jobTitle == null) return write(plan, replace, progress, null);
        try (JobVersions job = startJob(plan.jobTitle, plan.isRender())) {
            return write(plan, replace, progress, job);
        }
    }

    /** Starts a job whose writes are taken back as one step. Close it after its last write. */
    public JobVersions startJob(String title, boolean picturesOnly) {
        return new JobVersions(home, title, picturesOnly);
    }

    /** Whether the store of previous versions can keep this many bytes for a job. */
    public JobVersions.Room roomForJob(long bytes, boolean picturesOnly) {
        return JobVersions.room(home, bytes, picturesOnly);
    }

    /** Fails if a plan would replace files without the permission to do so. */
    public static void refuseReplacing(WritePlan plan, boolean replace) {
        refuseProtected(plan);
        List<Path> clashes = plan.replacedFiles();
        if (!replace && plan.purpose == WritePlan.Purpose.CREATE && !clashes.isEmpty()) {
            throw new InputException(
                    ProblemCode.EXISTS,
                    clashes.get(0),
                    "it exists" + (clashes.size() > 1 ? ", as do " + (clashes.size() - 1) + " more of the files" : "")
                            + ", so nothing was written; choose another folder, or allow replacing (--force on the command line)");
        }
    }

    /** Writes a plan as a part of a job, or as a save of its own if {@code job} is null. */
    public List<String> write(WritePlan plan, boolean replace, Progress progress, @Nullable JobVersions job) {
        refuseReplacing(plan, replace);
        DependentsCheck check = checked(plan);
        List<Path> targets = plan.targets();
        if (targets.isEmpty() && plan.deletions.isEmpty()) return check.notes();
        PreviousVersions versions = job != null
                ? job.step(plan.deletions.stream().map(FileCache::realPath).toList(), missingFolders(targets))
                : plan.isRender() || plan.versionsWithRenders
                        ? PreviousVersions.ofRenders(home)
                        : new PreviousVersions(home);
        new AtomicWriter(home, versions)
                .writeStreamed(
                        payloads(plan, progress),
                        plan.workers,
                        () -> Stream.of(targets, plan.deletions, check.examinedFiles())
                                .flatMap(List::stream)
                                .forEach(plan.changeGuard::verify));
        plan.deletions.forEach(AtomicWriter::delete);
        plan.foldersToRemove.stream().sorted(Comparator.reverseOrder()).forEach(AtomicWriter::deleteFolderIfEmpty);
        return check.notes();
    }

    /** The saves that replaced any of these files, newest first. */
    public List<PreviousVersions.Version> versionsOf(List<Path> files) {
        return new PreviousVersions(home)
                .of(files.stream().map(FileCache::realPath).collect(Collectors.toSet()));
    }

    /** Every save and render that can be taken back, newest first. */
    public List<PreviousVersions.Version> allVersions() {
        return new PreviousVersions(home).all();
    }

    /** Takes back these saves, given newest first, so that their files agree again. This can be taken back too. */
    public void restore(List<PreviousVersions.Version> saves) {
        write(planRestore(saves));
    }

    /** The plan that {@link #restore} writes, for a preview. */
    public static WritePlan planRestore(List<PreviousVersions.Version> saves) {
        WritePlan plan = new WritePlan(WritePlan.Purpose.RESTORE);
        PreviousVersions.EarlierState state = PreviousVersions.stateBefore(saves);
        state.copies().forEach(plan::putCopy);
        state.newFiles().stream().filter(Files::isRegularFile).forEach(plan::deleteMoved);
        plan.foldersToRemove.addAll(state.newFolders());
        saves.stream()
                .map(PreviousVersions.Version::jobTitle)
                .filter(Objects::nonNull)
                .forEach(title -> plan.keepAsJob("Take back: " + title));
        saves.forEach(save -> plan.restoredTime = save.time());
        return plan;
    }

    private static List<Path> missingFolders(List<Path> files) {
        return files.stream()
                .flatMap(file -> Stream.iterate(
                        FileCache.realPath(file).getParent(),
                        folder -> folder != null && !Files.exists(folder),
                        Path::getParent))
                .distinct()
                .toList();
    }

    private DependentsCheck checked(WritePlan plan) {
        AtomicWriter.refuseReadOnly(plan.deletions);
        refuseProtected(plan);
        AtomicWriter.refuseReadOnly(plan.targets());
        return DependentsCheck.run(plan, roots);
    }

    private static void refuseProtected(WritePlan plan) {
        for (Path clash : plan.conflictingFiles()) {
            String reason = plan.protectedFiles.get(FileCache.realPath(clash));
            if (reason != null) throw new InputException(ProblemCode.IN_USE, clash, reason);
        }
    }

    /** Files that are made in turn each report their own progress. Files that are made in parallel are only counted. */
    private static Map<Path, FileContent> payloads(WritePlan plan, Progress progress) {
        List<Path> targets = plan.targets();
        int count = targets.size();
        AtomicInteger done = new AtomicInteger();
        Map<Path, FileContent> payloads = new LinkedHashMap<>();
        for (Path target : targets) {
            Progress own = plan.workers > 1
                    ? Progress.NONE
                    : progress.subRange(100 * payloads.size() / count, 100 * (payloads.size() + 1) / count);
            payloads.put(target, out -> {
                plan.payload(target, own).writeTo(out);
                progress.report(done.incrementAndGet(), count);
            });
        }
        return payloads;
    }
}
