package pegbar.io.ops.build;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.store.AtomicWriter;
import pegbar.io.store.BuildCache;
import pegbar.io.write.WritePlan;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/** Repeats the exports of one exports file that are out of date. An export that fails does not stop the others. */
public final class BuildJob {
    private final ExportsFile file;
    private final BuildContext context;
    private final BuildOptions options;
    private final BuildCache cache;

    public BuildJob(ExportsFile file, BuildContext context, BuildOptions options) {
        this.file = file;
        this.context = context;
        this.options = options;
        cache = new BuildCache(context.home(), file.path());
    }

    /** Builds the chosen exports, and reports each one when it ends. */
    public void run(Predicate<RememberedExport> chosen, Consumer<BuildResult> report, Progress progress) {
        ExportsFile.Contents contents;
        try {
            contents = file.read();
        } catch (InputException e) {
            report.accept(BuildResult.unreadable(e.problem()));
            return;
        }
        contents.errors().forEach(error -> report.accept(BuildResult.unreadable(error)));
        Set<String> known = cache.upToDateStates();
        Set<String> upToDate = new HashSet<>();
        List<RememberedExport> changed = new ArrayList<>();
        boolean skippedSome = false;
        for (RememberedExport listed : BuildOrder.of(contents.exports())) {
            if (!chosen.test(listed)) {
                skippedSome = true;
                continue;
            }
            BuildResult result;
            try {
                RememberedExport export = changed.isEmpty() ? listed : reread(listed);
                result = buildIfNeeded(export, known, upToDate, progress);
            } catch (InputException e) {
                result = BuildResult.failed(listed, e.problem());
            } catch (OutOfMemoryError e) {
                result = BuildResult.failed(
                        listed,
                        Problem.error(
                                ProblemCode.TOO_LARGE,
                                FilePosition.of(listed.export.output().toString()),
                                "there is not enough memory; lower the scale (or raise -Xmx in PEGBAR_JAVA_OPTS on the command line)"));
            }
            if (result.outcome() == BuildResult.Outcome.BUILT) changed.add(listed);
            report.accept(result);
        }
        if (options.checkOnly()) return;
        if (!changed.isEmpty()) cacheStatesOf(changed, upToDate);
        // The states of the exports that were not looked at are kept, until a whole build clears out the old ones.
        if (skippedSome) upToDate.addAll(known);
        if (!upToDate.equals(known)) cache.setUpToDateStates(upToDate);
    }

    /** An export that shares a character list has a new record after another export has written the list. */
    private RememberedExport reread(RememberedExport export) {
        if (!PackSettings.isCharacterList(export.export.output())) return export;
        return file.read().exports().stream()
                .filter(now -> now.export.equals(export.export))
                .findFirst()
                .orElse(export);
    }

    /** Verifies the exports that were just built, so that the next build need not read their files. */
    private void cacheStatesOf(List<RememberedExport> built, Set<String> upToDate) {
        Set<ExportRequest> exports =
                built.stream().map(RememberedExport::export).collect(Collectors.toSet());
        try {
            for (RememberedExport export : file.read().exports()) {
                if (!exports.contains(export.export)) continue;
                FileStates states = FileStates.of(export);
                ContentHashes hashes = new ContentHashes();
                if (states.isReliable()
                        && whyOutOfDate(export, hashes).isEmpty()
                        && editedFiles(export, hashes).isEmpty()) {
                    upToDate.add(states.checksum());
                }
            }
        } catch (InputException e) {
            System.getLogger("pegbar").log(System.Logger.Level.DEBUG, "the next build reads the files again", e);
        }
    }

    private BuildResult buildIfNeeded(
            RememberedExport export, Set<String> known, Set<String> upToDate, Progress progress) {
        FileStates states = FileStates.of(export);
        if (known.contains(states.checksum())) {
            upToDate.add(states.checksum());
            return new BuildResult(export, BuildResult.Outcome.UP_TO_DATE, List.of(), null);
        }
        ContentHashes hashes = new ContentHashes();
        Optional<String> reason = whyOutOfDate(export, hashes);
        List<Path> edited = editedFiles(export, hashes);
        if (reason.isEmpty() && (edited.isEmpty() || !options.replaceEdited())) {
            if (edited.isEmpty() && states.isReliable()) upToDate.add(states.checksum());
            return new BuildResult(
                    export,
                    BuildResult.Outcome.UP_TO_DATE,
                    edited.isEmpty()
                            ? List.of()
                            : List.of("these were edited by hand, and are left as they are: " + names(edited)),
                    null);
        }
        return options.checkOnly()
                ? new BuildResult(
                        export, BuildResult.Outcome.OUT_OF_DATE, List.of(reason.orElse("it was edited by hand")), null)
                : build(export, hashes, progress);
    }

    private Optional<String> whyOutOfDate(RememberedExport export, ContentHashes hashes) {
        if (export.built.files().isEmpty()) return Optional.of("it has not been built yet");
        if (!hashes.ofSources(export).equals(export.built.sourceHash())) {
            return Optional.of("its sources or its settings have changed");
        }
        return export.built.files().keySet().stream()
                .filter(output -> !Files.isRegularFile(output))
                .findFirst()
                .map(output -> file.relative(output) + " is missing");
    }

    private static List<Path> editedFiles(RememberedExport export, ContentHashes hashes) {
        return export.built.files().keySet().stream()
                .filter(output ->
                        Files.isRegularFile(output) && !hashes.of(output).equals(export.built.hashOf(output)))
                .toList();
    }

    private BuildResult build(RememberedExport export, ContentHashes hashes, Progress progress) {
        ExportRecording recording = new ExportRecording(export, context, hashes);
        PlannedExport planned = recording.plan(progress.subRange(0, 60));
        WritePlan plan = planned.outputs();
        recording.checkRepeatable(plan);
        refuseUnsaved(plan);
        AtomicWriter.refuseReadOnly(List.of(file.path()));
        Optional<Path> outside = forbiddenOutsideFile(export, plan);
        if (outside.isPresent()) {
            return heldBack(
                    export,
                    BuildResult.Outcome.OUTSIDE_GAME,
                    ProblemCode.OUTSIDE_PROJECT,
                    outside.get(),
                    "it lies outside the game, so nothing was written");
        }
        List<Path> outputs = ExportRecording.outputsOf(plan);
        List<Path> foreign = foreignFiles(export, plan, outputs);
        boolean replacesHandWork = !foreign.isEmpty();
        // A scene that this export wrote keeps what was added to it, so editing it does not hold the export back.
        foreign = foreign.stream()
                .filter(output -> !plan.isMerged(output) || export.built.hashOf(file.localPath(output)) == null)
                .toList();
        if (!foreign.isEmpty() && !options.replaceEdited()) {
            return heldBack(
                    export,
                    BuildResult.Outcome.EDITED_BY_HAND,
                    ProblemCode.EXISTS,
                    foreign.get(0),
                    (export.built.hashOf(file.localPath(foreign.get(0))) == null
                                    ? "it exists, and this export did not write it"
                                    : "it was edited since it was exported")
                            + (foreign.size() > 1
                                    ? " (see also " + names(foreign.subList(1, foreign.size())) + ")"
                                    : "")
                            + ", so nothing was written");
        }
        // What a build can make again is kept with the renders. Work done by hand is kept with the saves.
        if (!replacesHandWork && plan.updatedDependents().isEmpty()) plan.keepVersionsWithRenders();
        List<String> notes = new ArrayList<>(planned.notes());
        notes.addAll(context.withRoots(export.assetRoots).writer().write(plan, true, progress.subRange(60, 100)));
        List<Path> leftOver = recording.recordBuild(outputs).leftOver().keySet().stream()
                .filter(export.built.files()::containsKey)
                .sorted()
                .toList();
        if (!leftOver.isEmpty()) {
            notes.add("these are no longer part of the export, and can be deleted: " + names(leftOver));
        }
        return new BuildResult(export, BuildResult.Outcome.BUILT, notes, null);
    }

    /** The outputs that exist, and hold neither what the export last wrote nor what it would write now. */
    private List<Path> foreignFiles(RememberedExport export, WritePlan plan, List<Path> outputs) {
        ContentHashes now = new ContentHashes();
        return outputs.stream()
                .filter(Files::isRegularFile)
                .filter(output -> !now.of(output).equals(export.built.hashOf(file.localPath(output))))
                .filter(output -> !now.of(output).equals(ContentHashes.of(plan.bytes(output))))
                .toList();
    }

    /** The exports file may come from someone else, so only this user can allow it to write outside its game. */
    private Optional<Path> forbiddenOutsideFile(RememberedExport export, WritePlan plan) {
        Path game = file.gameFolder();
        Optional<Path> outside = plan.files().stream()
                .map(FileCache::realPath)
                .filter(real -> !real.startsWith(game))
                .findFirst();
        Path output = FileCache.realPath(export.export.output());
        if (outside.isEmpty() || !options.allowOutside()) return outside.filter(any -> !cache.allows(output));
        cache.allow(output);
        return Optional.empty();
    }

    private void refuseUnsaved(WritePlan plan) {
        for (Path output : plan.files()) {
            if (context.unsavedFiles().contains(FileCache.realPath(output))) {
                throw new InputException(
                        ProblemCode.IN_USE,
                        output,
                        "it has unsaved edits, so it was not exported again; save or revert it first");
            }
        }
    }

    private static BuildResult heldBack(
            RememberedExport export, BuildResult.Outcome outcome, ProblemCode code, Path place, String why) {
        return new BuildResult(export, outcome, List.of(), Problem.error(code, FilePosition.of(place.toString()), why));
    }

    private String names(List<Path> files) {
        return files.stream().map(file::relative).collect(Collectors.joining(", "));
    }
}
