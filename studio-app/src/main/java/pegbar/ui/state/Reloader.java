package pegbar.ui.state;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.ops.DiskCopy;
import pegbar.io.ops.DocumentMerge;
import pegbar.io.workspace.SheetLoader;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.io.workspace.Watcher;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Place;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;

/**
 * Follows what other programs do to the open files and their sheets. Texts are read, merged with unsaved edits, and given
 * their sheets, images decoded; only then does anything change on screen, all at once.
 */
final class Reloader implements AutoCloseable {
    /** A text as it now is; with neither copy nor trouble, it is gone. */
    private record Read(@Nullable DiskCopy copy, @Nullable Problem trouble) {}

    /** A tab's sheets as they now are, apart from any that have become unusable. */
    private record Found(
            Map<Integer, Sheets> sheets,
            boolean changed,
            @Nullable Problem trouble) {}

    private final Studio studio;
    private final Watcher watcher = new Watcher(paths -> Platform.runLater(() -> changed(paths)));
    private final ExecutorService thread = Executors.newSingleThreadExecutor(Daemons.named("pegbar-reload"));
    private final ReexportOffer offer;
    private final Set<Path> waiting = new HashSet<>();
    private boolean busy;

    Reloader(Studio studio) {
        this.studio = studio;
        offer = new ReexportOffer(studio);
    }

    void watch() {
        watcher.watch(studio.editors().stream().flatMap(Reloader::watched).collect(Collectors.toSet()));
    }

    private static Stream<Path> watched(Editor editor) {
        return Stream.concat(editor.files().stream(), editor.sheets().files());
    }

    private void changed(Set<Path> paths) {
        waiting.addAll(paths);
        if (busy || waiting.isEmpty()) return;
        busy = true;
        List<Editor> editors = studio.editors().stream()
                .filter(editor -> watched(editor).anyMatch(waiting::contains))
                .toList();
        Set<Path> all = Set.copyOf(waiting);
        waiting.clear();
        Map<Path, DiskCopy> known = editors.stream()
                .flatMap(editor -> editor.files().stream())
                .distinct()
                .collect(Collectors.toMap(Function.identity(), studio.files()::disk));
        run(() -> known.values().stream().collect(Collectors.toMap(DiskCopy::path, Reloader::read)), reads -> {
            if (isStill(editors, known)) {
                merge(all, editors, known, reads);
            } else {
                finish(all);
            }
        });
    }

    private static Read read(DiskCopy known) {
        try {
            if (!Files.exists(known.path())) return new Read(null, null);
            DiskCopy copy =
                    known.wasChangedOutside() || !known.document().companions().isEmpty()
                            ? DiskCopy.read(known.path())
                            : known;
            if (copy.document().format() == known.document().format()) {
                return new Read(new DiskCopy(known.path(), copy.document(), copy.bytes()), null);
            }
            return new Read(
                    null,
                    Problem.error(
                            "unknown-format",
                            Place.of(known.path().toString()),
                            "it has become a " + copy.document().format().title() + "; close it and open it again"));
        } catch (InputException e) {
            return new Read(null, e.problem());
        }
    }

    private void merge(Set<Path> all, List<Editor> editors, Map<Path, DiskCopy> known, Map<Path, Read> reads) {
        OpenFiles files = studio.files();
        Map<Path, Document> mine =
                known.keySet().stream().collect(Collectors.toMap(Function.identity(), files::document));
        Map<Path, Document> next = new HashMap<>();
        reads.forEach((path, read) -> {
            DiskCopy base = requireNonNull(known.get(path));
            if (read.copy != null && !read.copy.isSameAs(base)) {
                next.put(
                        path,
                        DocumentMerge.of(
                                base.document(),
                                requireNonNull(mine.get(path)),
                                read.copy.document(),
                                clashes -> studio.recovery().keepsMine(path, clashes)));
            }
        });
        List<Path> roots = studio.roots();
        Shelf shelf = new Shelf(() -> roots);
        Map<Editor, Supplier<Found>> jobs = new HashMap<>();
        for (Editor editor : editors) {
            Path path = editor.path();
            Document document = next.getOrDefault(path, requireNonNull(mine.get(path)));
            Map<List<SheetRef>, Sheets> old = editor.sheets().byNames();
            jobs.put(editor, () -> find(path, document, old, shelf));
        }
        run(
                () -> jobs.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, job -> job.getValue().get())),
                found -> {
                    boolean still = isStill(editors, known)
                            && mine.entrySet().stream()
                                    .allMatch(entry ->
                                            files.document(entry.getKey()).equals(entry.getValue()));
                    try {
                        if (still) apply(reads, next, found);
                    } finally {
                        finish(still ? Set.of() : all);
                    }
                });
    }

    private Found find(Path path, Document document, Map<List<SheetRef>, Sheets> old, Shelf shelf) {
        Map<Integer, Sheets> all = new HashMap<>();
        boolean changed = false;
        Problem trouble = null;
        for (CharacterDef character : document.characters()) {
            Sheets now = SheetLoader.load(path, document, character, shelf);
            Sheets was = old.get(document.sheets(character));
            boolean differs = was == null || !now.isSameOnDisk(was);
            Problem broken = was == null || !differs
                    ? null
                    : now.hasLost(was)
                            ? now.problems().stream()
                                    .min(Comparator.comparing(Problem::severity))
                                    .orElseThrow()
                            : undecodable(now, was);
            trouble = broken == null ? trouble : broken;
            changed |= differs && broken == null;
            all.put(
                    character.id(),
                    was != null
                                    && (broken != null
                                            || (!differs
                                                    && now.problems().isEmpty()
                                                    && was.problems().isEmpty()))
                            ? was
                            : now);
        }
        return new Found(all, changed, trouble);
    }

    /** Decodes the new images, so that a half-written one is found out before it is shown. */
    private @Nullable Problem undecodable(Sheets now, Sheets was) {
        try {
            now.images().stream().filter(image -> !was.images().contains(image)).forEach(studio.images()::await);
            return null;
        } catch (InputException e) {
            return e.problem();
        }
    }

    private void apply(Map<Path, Read> reads, Map<Path, Document> next, Map<Editor, Found> found) {
        OpenFiles files = studio.files();
        Set<Path> news = new HashSet<>();
        reads.forEach((path, read) -> {
            Problem trouble = read.trouble != null
                    ? read.trouble
                    : studio.editorOf(path).map(found::get).map(Found::trouble).orElse(null);
            boolean gone = read.copy == null && read.trouble == null;
            Optional<Problem> earlier = files.trouble(path);
            if (next.containsKey(path)) files.markSaved(requireNonNull(read.copy));
            if (files.setState(path, gone, trouble)) {
                news.add(path);
                if (trouble != null) studio.say(Severity.WARNING, stillShown(trouble));
                if (gone) {
                    studio.say(
                            Severity.WARNING,
                            path.getFileName() + " is no longer on the disk. It stays open, and Save writes it again.");
                }
            }
            if (trouble == null
                    && earlier.map(problem -> new Notice(Severity.WARNING, stillShown(problem)))
                            .filter(notice -> notice.equals(studio.notice().get()))
                            .isPresent()) {
                studio.notice().set(null);
            }
        });
        Map<Path, Document> left = new HashMap<>(next);
        found.forEach((editor, own) -> {
            Set<Path> paths = editor.files();
            if (!own.changed && Collections.disjoint(paths, next.keySet()) && Collections.disjoint(paths, news)) return;
            Map<Path, Document> changes = new HashMap<>(left);
            changes.keySet()
                    .removeIf(path -> !path.equals(editor.path())
                            && (!paths.contains(path) || studio.editorOf(path).isPresent()));
            left.keySet().removeAll(changes.keySet());
            if (own.changed) offer.remember(editor);
            editor.sheets().adopt(next.getOrDefault(editor.path(), editor.document()), own.sheets);
            editor.travel(() -> files.commit("Reload", changes, null, editor.path()));
            if (own.changed) offer.compare(editor);
        });
        studio.keepImagesInUse();
    }

    private static String stillShown(Problem trouble) {
        return trouble + ". The last good version is still shown.";
    }

    /** Whether no tab has closed, and nothing has been saved, since the files were read. */
    private boolean isStill(List<Editor> editors, Map<Path, DiskCopy> known) {
        return studio.editors().containsAll(editors)
                && known.values().stream()
                        .allMatch(copy -> studio.files().holds(copy.path())
                                && studio.files().disk(copy.path()).equals(copy));
    }

    private void finish(Set<Path> again) {
        busy = false;
        changed(again);
    }

    private <T> void run(Supplier<T> work, Consumer<T> then) {
        studio.jobs()
                .quietly(
                        thread,
                        () -> {
                            try {
                                return work.get();
                            } catch (RuntimeException | OutOfMemoryError e) {
                                Platform.runLater(() -> finish(Set.of()));
                                throw e;
                            }
                        },
                        result -> {
                            if (!thread.isShutdown()) then.accept(result);
                        });
    }

    @Override
    public void close() {
        watcher.close();
        thread.shutdownNow();
    }
}
