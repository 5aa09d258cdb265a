package pegbar.io.write;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.io.InputException;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.Home;
import pegbar.io.store.Payload;
import pegbar.io.store.SettingsFile;
import pegbar.io.store.Versions;
import pegbar.io.workspace.Shelf;
import pegbar.model.work.Progress;

/**
 * Checks plans and writes them. Every change to a user's files, from the window or from a command, comes through here.
 * A plan is refused if it would break another file of the game, if a file has changed since it was read, or if no
 * previous version can be kept. Any thread.
 */
public final class PlanWriter {
    /** Each retry means that another writer succeeded, so this is also how many writers can compete for one file. */
    private static final int TRIES = 100;

    private final Home home;
    private final Supplier<List<Path>> roots;

    /** {@code roots} gives the further folders in which characters find their sheets. */
    public PlanWriter(Home home, Supplier<List<Path>> roots) {
        this.home = home;
        this.roots = roots;
    }

    /** A writer with the platform's per-user folder, and the asset roots that the settings there name. */
    public static PlanWriter standard() {
        Home home = Home.standard();
        return new PlanWriter(home, () -> new SettingsFile(home).read().assetRoots());
    }

    /** Runs work that reads files and writes a plan, again and again while another writer gets to the files first. */
    public static <T> T retrying(Supplier<T> readAndWrite) {
        for (int attempt = 1; ; attempt++) {
            try {
                return readAndWrite.get();
            } catch (InputException e) {
                if (attempt == TRIES || !e.problem().code().equals(ReadState.CHANGED)) throw e;
            }
        }
    }

    /**
     * Fails if the plan would be refused even when replacing is allowed. It writes nothing.
     *
     * @return what the user should know about other files, in words
     */
    public List<String> check(Outputs plan) {
        return checked(plan).notes();
    }

    /** Fails if a plan would break another file. An edit in the window asks this at once, and not only when it is saved. */
    public static void refuseIfHarmful(Outputs plan, Supplier<List<Path>> roots) {
        BystanderCheck.run(plan, roots);
    }

    /** Writes a plan that needs no permission to replace files: an edit, a render, or files that are all new. */
    public void write(Outputs plan) {
        write(plan, false, Progress.NONE);
    }

    /**
     * Writes all the files of a plan, or none.
     *
     * @param replace whether a plan that makes files may replace those that exist
     * @return what the user should know about other files, in words
     */
    public List<String> write(Outputs plan, boolean replace, Progress progress) {
        refuseProtected(plan);
        List<Path> clashes = plan.clashes();
        if (!replace && plan.purpose == Outputs.Purpose.CREATE && !clashes.isEmpty()) {
            throw new InputException(
                    "exists",
                    clashes.get(0),
                    "it exists" + (clashes.size() > 1 ? ", as do " + (clashes.size() - 1) + " more of the files" : "")
                            + ", so nothing was written; choose another folder, or allow replacing (--force on the command line)");
        }
        BystanderCheck check = checked(plan);
        List<Path> targets = plan.targets();
        if (targets.isEmpty()) return check.notes();
        Versions versions = plan.purpose == Outputs.Purpose.RENDER ? Versions.ofRenders(home) : new Versions(home);
        new AtomicWriter(home, versions)
                .stream(
                        payloads(plan, progress),
                        plan.workers,
                        () -> Stream.of(targets, plan.deletions, check.examined())
                                .flatMap(List::stream)
                                .forEach(plan.readState::verify));
        plan.deletions.forEach(AtomicWriter::delete);
        return check.notes();
    }

    /** The saves that replaced any of these files, newest first. */
    public List<Versions.Version> versionsOf(List<Path> files) {
        return new Versions(home).of(files.stream().map(Shelf::realPath).collect(Collectors.toSet()));
    }

    /** Every save and render that can be taken back, newest first. */
    public List<Versions.Version> allVersions() {
        return new Versions(home).all();
    }

    /** Takes back these saves, given newest first, so that their files agree again. This can be taken back too. */
    public void restore(List<Versions.Version> saves) {
        Outputs plan = new Outputs(Outputs.Purpose.RESTORE);
        Versions.oldestContents(saves).forEach(plan::put);
        write(plan);
    }

    private BystanderCheck checked(Outputs plan) {
        refuseProtected(plan);
        AtomicWriter.refuseReadOnly(plan.targets());
        return BystanderCheck.run(plan, roots);
    }

    private static void refuseProtected(Outputs plan) {
        for (Path clash : plan.clashes()) {
            String reason = plan.refusals.get(Shelf.realPath(clash));
            if (reason != null) throw new InputException("in-use", clash, reason);
        }
    }

    /** Files that are made in turn each report their own progress. Files that are made in parallel are only counted. */
    private static Map<Path, Payload> payloads(Outputs plan, Progress progress) {
        List<Path> targets = plan.targets();
        int count = targets.size();
        AtomicInteger done = new AtomicInteger();
        Map<Path, Payload> payloads = new LinkedHashMap<>();
        for (Path target : targets) {
            Progress own = plan.workers > 1
                    ? Progress.NONE
                    : progress.part(100 * payloads.size() / count, 100 * (payloads.size() + 1) / count);
            payloads.put(target, out -> {
                plan.payload(target, own).writeTo(out);
                progress.report(done.incrementAndGet(), count);
            });
        }
        return payloads;
    }
}
