package pegbar.io.ops.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.GameIndex;
import pegbar.io.format.Document;
import pegbar.io.store.JobVersions;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/** One pass of a job over its groups of characters, which either checks each group's files or writes them. */
final class BatchRun {
    private final BatchTask task;
    private final CharacterSelection selection;
    private final PlanWriter writer;
    private final GameIndex index;
    private final List<List<Path>> groups;
    private final List<BatchReport.Change> changes = new ArrayList<>();
    private final List<BatchReport.Skipped> skipped = new ArrayList<>();
    private final List<BatchReport.Failure> failures = new ArrayList<>();
    private final Map<Path, Long> videoBefore = new HashMap<>();
    private final Map<Path, Long> videoAfter = new HashMap<>();

    /** The files of the groups that have succeeded, by {@link #key}. */
    private final Map<String, Claim> claims = new HashMap<>();

    /** The character for which a file was made, and a checksum of the file's contents. */
    private record Claim(Path character, long checksum) {}

    BatchRun(BatchTask task, CharacterSelection selection, PlanWriter writer) {
        this.task = task;
        this.selection = selection;
        this.writer = writer;
        index = GameIndex.forManyQuestions(selection.newCache());
        groups = task.groups(selection, index);
        selection
                .unreadableFolders()
                .forEach(problem ->
                        failures.add(new BatchReport.Failure(selection.folders().get(0), problem)));
    }

    BatchReport plan(Progress progress) {
        forEachGroup(progress, (plan, own) -> {
            PlanWriter.refuseReplacing(plan, task.mayReplace());
            return writer.check(plan);
        });
        return report(room(changes.stream().flatMap(change -> change.replaced().stream())), false);
    }

    BatchReport write(Progress progress) {
        JobVersions.Room room = room(groups.stream().flatMap(group -> {
            progress.report(0, groups.size());
            return filesAtRisk(group).stream();
        }));
        if (!room.isEnough()) {
            throw new InputException(
                    ProblemCode.UNWRITABLE, selection.characters().get(0), room.shortageText());
        }
        try (JobVersions job = writer.startJob(title(), task.makesOnlyPictures())) {
            forEachGroup(progress, (plan, own) -> writer.write(plan, task.mayReplace(), own, job));
            return report(room, false);
        } catch (CancellationException e) {
            return report(room, true);
        }
    }

    /** {@code finish} checks or writes a plan, and returns the writer's notes. */
    private void forEachGroup(Progress progress, BiFunction<WritePlan, Progress, List<String>> finish) {
        for (int i = 0; i < groups.size(); i++) {
            int before = 100 * i;
            Progress own = (done, total) ->
                    progress.report(before + (int) (99L * done / Math.max(1, total)), 100 * groups.size());
            own.report(0, 1);
            List<Path> group = groups.get(i);
            try {
                doGroup(group, own, finish);
            } catch (InputException e) {
                fail(group, e.problem());
            } catch (CancellationException e) {
                throw e;
            } catch (OutOfMemoryError e) {
                fail(
                        group,
                        new InputException(
                                        ProblemCode.TOO_LARGE,
                                        group.get(0),
                                        "there is not enough memory for its sheets; give Pegbar more memory")
                                .problem());
            } catch (RuntimeException e) {
                System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "a character failed unexpectedly", e);
                fail(
                        group,
                        new InputException(
                                        ProblemCode.UNREADABLE,
                                        group.get(0),
                                        "something unexpected went wrong (" + e + "); please report it")
                                .problem());
            }
        }
        progress.report(1, 1);
    }

    private void doGroup(List<Path> group, Progress progress, BiFunction<WritePlan, Progress, List<String>> finish) {
        PreparedWrite prepared = task.prepare(group, selection, progress.subRange(0, 70));
        String reason = prepared.skipReason();
        if (reason != null) {
            group.forEach(character -> skipped.add(new BatchReport.Skipped(character, reason)));
            return;
        }
        WritePlan plan = prepared.plan();
        plan.useIndex(index);
        Map<String, Claim> own = claim(plan, group.get(0));
        List<Path> files = plan.targets().stream()
                .filter(file -> !claims.containsKey(key(file)))
                .toList();
        List<Path> replaced = files.stream().filter(Files::exists).toList();
        List<String> losses = new ArrayList<>(prepared.losses());
        losses.addAll(finish.apply(plan, progress.subRange(70, 100)));
        own.forEach(claims::putIfAbsent);
        changes.add(new BatchReport.Change(group, files, replaced, List.copyOf(losses)));
        videoBefore.putAll(prepared.videoBefore());
        videoAfter.putAll(prepared.videoAfter());
    }

    /** Fails if an earlier group made one of the plan's files with other contents. Pictures are not drawn to compare them. */
    private Map<String, Claim> claim(WritePlan plan, Path character) {
        Map<String, Claim> own = new HashMap<>();
        for (Path file : plan.files()) {
            CRC32 checksum = new CRC32();
            checksum.update(plan.isRender() ? character.toString().getBytes(UTF_8) : plan.bytes(file));
            Claim earlier = claims.get(key(file));
            if (earlier != null && earlier.checksum != checksum.getValue()) {
                throw new InputException(
                        ProblemCode.EXISTS,
                        file,
                        "the job makes a different file of this name for " + earlier.character
                                + "; rename one of the two, or use another folder for it");
            }
            own.put(key(file), new Claim(character, checksum.getValue()));
        }
        return own;
    }

    /** Names that differ only in case are one file on Windows, where most games are played. */
    private static String key(Path file) {
        return FileCache.realPath(file).toString().toLowerCase(Locale.ROOT);
    }

    private List<Path> filesAtRisk(List<Path> group) {
        try {
            return task.mayReplace() ? task.filesAtRisk(group, selection) : List.of();
        } catch (RuntimeException e) {
            // The group fails again when its turn comes, and is listed then.
            return List.of();
        }
    }

    private JobVersions.Room room(Stream<Path> replaced) {
        return writer.roomForJob(
                replaced.map(FileCache::realPath)
                        .distinct()
                        .mapToLong(file -> file.toFile().length())
                        .sum(),
                task.makesOnlyPictures());
    }

    private void fail(List<Path> group, Problem problem) {
        group.forEach(character -> failures.add(new BatchReport.Failure(character, problem)));
    }

    private String title() {
        List<Path> all = selection.characters();
        return task.title(all.size() == 1 ? Document.baseNameOf(all.get(0)) : all.size() + " characters");
    }

    private BatchReport report(JobVersions.Room room, boolean cancelled) {
        return new BatchReport(
                title(),
                List.copyOf(changes),
                List.copyOf(skipped),
                List.copyOf(failures),
                task.notes(selection),
                sum(videoBefore),
                sum(videoAfter),
                room,
                cancelled);
    }

    private static long sum(Map<Path, Long> bytes) {
        return bytes.values().stream().mapToLong(Long::longValue).sum();
    }
}
