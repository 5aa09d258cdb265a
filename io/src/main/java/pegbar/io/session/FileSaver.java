package pegbar.io.session;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import pegbar.io.InputException;
import pegbar.io.Limits;
import pegbar.io.document.DocumentKind;
import pegbar.io.document.EditedFile;
import pegbar.io.document.SavedDocument;
import pegbar.io.image.ImageFile;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.check.ProblemCode;

/**
 * Saves open files. A save writes the documents as they were when it started, so a later edit stays unsaved. Each method
 * is a part of an operation of the {@link OperationQueue}, and gives false if the files were not saved.
 */
final class FileSaver {
    private final OpenFiles files;
    private final PlanWriter writer;
    private final SessionQuestions questions;
    private final OperationQueue queue;

    /** A plan that knows the state of the files at the time of the check, and the files that were changed before it. */
    private record Check(WritePlan plan, List<Path> changedOutside) {}

    FileSaver(OpenFiles files, PlanWriter writer, SessionQuestions questions, OperationQueue queue) {
        this.files = files;
        this.writer = writer;
        this.questions = questions;
        this.queue = queue;
    }

    /** Saves a tab's files, all or none. */
    CompletableFuture<Boolean> save(SessionTab<?> tab) {
        if (!mayWriteNames(tab)) return completedFuture(false);
        tab.endGesture();
        List<EditedFile<?>> due = unsavedAmong(tab.files());
        EditedFile<?> own = files.snapshot(tab.path());
        if (files.isUnsaved(own.path())) return write(due, this::mayReplace);
        // The watcher may not have noticed yet that the file is gone.
        return queue.onDisk(() -> Files.exists(own.path())).thenCompose(exists -> {
            if (!exists) due.add(own);
            return write(due, this::mayReplace);
        });
    }

    /** Saves a tab only if that raises no question. */
    CompletableFuture<Boolean> saveWithoutAsking(SessionTab<?> tab) {
        if (tab.view().isPaused()
                || tab.files().stream().anyMatch(files::isDeleted)
                || !riskyNames(tab).isEmpty()) {
            return completedFuture(false);
        }
        return write(unsavedAmong(tab.files()), file -> false);
    }

    /** Saves the tab's other files, writes its document to {@code target}, and moves the tab there. */
    <D> CompletableFuture<Boolean> saveAs(SessionTab<D> tab, Path target, UnaryOperator<D> relocate) {
        refuseIfOpen(target);
        if (!mayWriteNames(tab)) return completedFuture(false);
        tab.endGesture();
        D before = tab.document();
        Set<Path> others = tab.files();
        others.remove(tab.path());
        return write(unsavedAmong(others), this::mayReplace)
                .thenCompose(saved -> !saved
                        ? completedFuture(false)
                        : queue.onDisk(() -> SavedDocument.write(writer, tab.kind(), target, relocate.apply(before)))
                                .thenApply(written -> {
                                    // The user opened the target during the save, and one file cannot have two tabs.
                                    if (files.holds(written.path())) return false;
                                    D relocated = tab.document().equals(before)
                                            ? written.document()
                                            : relocate.apply(tab.document());
                                    files.move(tab, written);
                                    tab.edit("Follow the sheets", Map.of(tab.path(), relocated), null);
                                    return true;
                                }));
    }

    /** Writes a document to a file that is not open. */
    <D> CompletableFuture<Boolean> saveCopy(DocumentKind<D> kind, Path target, Supplier<D> document) {
        refuseIfOpen(target);
        return queue.onDisk(() -> SavedDocument.write(writer, kind, target, document.get()))
                .thenApply(written -> true);
    }

    /** See {@link Session#rewriteFiles}. */
    <D> CompletableFuture<Boolean> rewriteFiles(DocumentKind<D> kind, Supplier<UnaryOperator<D>> write) {
        List<SavedDocument<D>> open = files.documents(kind).keySet().stream()
                .map(file -> files.saved(kind, file))
                .toList();
        Map<Path, ByteBuffer> written = new HashMap<>();
        return queue.onDisk(() -> {
                    List<Path> upToDate = open.stream()
                            .filter(saved -> Files.exists(saved.path()) && !saved.wasChangedOutside())
                            .map(SavedDocument::path)
                            .toList();
                    UnaryOperator<D> change = write.get();
                    upToDate.forEach(file -> written.put(file, ByteBuffer.wrap(Limits.read(file, Limits.TEXT_BYTES))));
                    return change;
                })
                .thenApply(change -> {
                    for (SavedDocument<D> saved : open) {
                        boolean deleted = files.isDeleted(saved.path());
                        files.rewrite(kind, saved.path(), change);
                        files.markSaved(saved.with(
                                change.apply(saved.document()), written.getOrDefault(saved.path(), saved.bytes())));
                        files.setDiskState(saved.path(), deleted, null);
                    }
                    files.refreshViews();
                    return true;
                });
    }

    private void refuseIfOpen(Path target) {
        if (files.holds(target)) {
            throw new InputException(
                    ProblemCode.IN_USE, target, "this file is open, so it was not replaced; choose another name");
        }
    }

    private static <D> List<String> riskyNames(SessionTab<D> tab) {
        return tab.kind().riskyNames(tab.saved().document(), tab.document());
    }

    private boolean mayWriteNames(SessionTab<?> tab) {
        List<String> names = riskyNames(tab);
        return names.isEmpty() || questions.writeUnknownKeys(tab.name(), names);
    }

    private boolean mayReplace(Path file) {
        return questions.replaceOutsideChange(String.valueOf(file.getFileName()));
    }

    private List<EditedFile<?>> unsavedAmong(Set<Path> paths) {
        List<EditedFile<?>> due = new ArrayList<>();
        paths.stream().filter(files::isUnsaved).forEach(file -> due.add(files.snapshot(file)));
        return due;
    }

    private CompletableFuture<Boolean> write(List<EditedFile<?>> due, Predicate<Path> mayReplace) {
        if (due.isEmpty()) return completedFuture(true);
        return queue.onDisk(() -> check(due)).thenCompose(check -> {
            if (!check.changedOutside.stream().allMatch(mayReplace)) return completedFuture(false);
            List<Function<Map<Path, Object>, Runnable>> viewUpdates = new ArrayList<>();
            if (due.stream().anyMatch(file -> !file.unsavedImages().isEmpty())) {
                files.tabsWith(due.stream().map(EditedFile::path).toList())
                        .forEach(tab -> viewUpdates.add(prepareView(tab)));
            }
            return queue.onDisk(() -> writePlan(check.plan, due, viewUpdates)).thenApply(updates -> {
                updates.forEach(Runnable::run);
                files.refreshViews();
                return true;
            });
        });
    }

    /** Each file's state is recorded before it is compared, so the writer refuses the plan after any later change. */
    private static Check check(List<EditedFile<?>> due) {
        WritePlan plan = WritePlan.forEdit();
        List<Path> changed = new ArrayList<>();
        for (EditedFile<?> file : due) {
            plan.recordFileState(file.path());
            if (file.base().wasChangedOutside()) changed.add(file.path());
            for (ImageFile image : file.unsavedImages()) {
                plan.recordFileState(image.path());
                if (image.wasChangedOutside()) changed.add(image.path());
            }
        }
        return new Check(plan, changed);
    }

    /** Runs on the disk thread. Returns the updates that the owner's thread must make. */
    private List<Runnable> writePlan(
            WritePlan plan, List<EditedFile<?>> due, List<Function<Map<Path, Object>, Runnable>> viewUpdates) {
        Map<Path, Object> savedDocuments = new HashMap<>();
        List<Supplier<Runnable>> afterWrite =
                due.stream().map(file -> addToPlan(plan, file, savedDocuments)).toList();
        writer.write(plan);
        List<Runnable> updates = new ArrayList<>();
        afterWrite.forEach(step -> updates.add(step.get()));
        viewUpdates.forEach(step -> updates.add(step.apply(savedDocuments)));
        return updates;
    }

    private <D> Supplier<Runnable> addToPlan(WritePlan plan, EditedFile<D> file, Map<Path, Object> savedDocuments) {
        DocumentKind<D> kind = file.kind();
        file.unsavedImages().forEach(image -> plan.put(image.path(), image.read()));
        byte[] bytes = file.bytes();
        plan.put(file.path(), bytes);
        Supplier<UnaryOperator<D>> afterSave =
                kind.beforeSave(file.path(), file.base().document(), file.mine());
        return () -> {
            UnaryOperator<D> update = afterSave.get();
            D saved = update.apply(file.mine());
            savedDocuments.put(file.path(), saved);
            return () -> {
                if (!files.holds(file.path())) return;
                files.rewrite(kind, file.path(), update);
                files.markSaved(file.base().with(kind.savedPart(saved), ByteBuffer.wrap(bytes)));
            };
        };
    }

    private static <D> Function<Map<Path, Object>, Runnable> prepareView(SessionTab<D> tab) {
        Path path = tab.path();
        D before = tab.document();
        Function<D, Runnable> update = tab.view().prepareForNewImages();
        return saved -> update.apply(tab.kind().type().cast(saved.getOrDefault(path, before)));
    }
}
