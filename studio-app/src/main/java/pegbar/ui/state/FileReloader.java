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
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FileWatcher;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.format.SheetRef;
import pegbar.io.session.DocumentMerge;
import pegbar.io.session.SavedDocument;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;

/**
 * Follows what other programs do to the open files and their sheets. Texts are read, merged with unsaved edits, and given
 * their sheets, images decoded; only then does anything change on screen, all at once.
 */
final class FileReloader implements AutoCloseable {
    /** A text as it now is; with neither copy nor trouble, it is gone. */
    private record Read(
            @Nullable SavedDocument copy, @Nullable Problem trouble) {}

    /** A tab's sheets as they now are, apart from any that have become unusable. */
    private record Found(
            Map<Integer, CharacterSheets> sheets,
            boolean changed,
            @Nullable Problem trouble) {}

    private final Studio studio;
    private final FileWatcher watcher = new FileWatcher(paths -> Platform.runLater(() -> changed(paths)));
    private final ExecutorService thread = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-reload"));
    private final ReexportOffer offer;
    private final Set<Path> waiting = new HashSet<>();
    private boolean busy;

    FileReloader(Studio studio) {
        this.studio = studio;
        offer = new ReexportOffer(studio);
    }

    void watch() {
        watcher.watch(
                studio.tabs().all().stream().flatMap(FileReloader::watched).collect(Collectors.toSet()));
    }

    private static Stream<Path> watched(DocumentTab editor) {
        return Stream.concat(editor.files().stream(), editor.sheets().files());
    }

    private void changed(Set<Path> paths) {
        waiting.addAll(paths);
        if (busy || waiting.isEmpty()) return;
        busy = true;
        List<DocumentTab> editors = studio.tabs().all().stream()
                .filter(editor -> watched(editor).anyMatch(waiting::contains))
                .toList();
        Set<Path> all = Set.copyOf(waiting);
        waiting.clear();
        Map<Path, SavedDocument> known = editors.stream()
                .flatMap(editor -> editor.files().stream())
                .distinct()
                .collect(Collectors.toMap(Function.identity(), studio.files()::disk));
        run(() -> known.values().stream().collect(Collectors.toMap(SavedDocument::path, FileReloader::read)), reads -> {
            if (isStill(editors, known)) {
                merge(all, editors, known, reads);
            } else {
                finish(all);
            }
        });
    }

    private static Read read(SavedDocument known) {
        try {
            if (!Files.exists(known.path())) return new Read(null, null);
            SavedDocument copy = known.wasChangedOutside()
                            || !known.document().companionFiles().isEmpty()
                    ? SavedDocument.read(known.path())
                    : known;
            if (copy.document().format() == known.document().format()) {
                return new Read(new SavedDocument(known.path(), copy.document(), copy.bytes()), null);
            }
            return new Read(
                    null,
                    Problem.error(
                            ProblemCode.UNKNOWN_FORMAT,
                            FilePosition.of(known.path().toString()),
                            "it has become a " + copy.document().format().title() + "; close it and open it again"));
        } catch (InputException e) {
            return new Read(null, e.problem());
        }
    }

    private void merge(
            Set<Path> all, List<DocumentTab> editors, Map<Path, SavedDocument> known, Map<Path, Read> reads) {
        OpenFiles files = studio.files();
        Map<Path, Document> mine =
                known.keySet().stream().collect(Collectors.toMap(Function.identity(), files::document));
        Map<Path, Document> next = new HashMap<>();
        reads.forEach((path, read) -> {
            SavedDocument base = requireNonNull(known.get(path));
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
        List<Path> roots = studio.settings().roots();
        FileCache cache = new FileCache(() -> roots);
        Map<DocumentTab, Supplier<Found>> jobs = new HashMap<>();
        for (DocumentTab editor : editors) {
            Path path = editor.path();
            Document document = next.getOrDefault(path, requireNonNull(mine.get(path)));
            Map<List<SheetRef>, CharacterSheets> old = editor.sheets().byNames();
            jobs.put(editor, () -> find(path, document, old, cache));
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

    private Found find(Path path, Document document, Map<List<SheetRef>, CharacterSheets> old, FileCache cache) {
        Map<Integer, CharacterSheets> all = new HashMap<>();
        boolean changed = false;
        Problem trouble = null;
        for (CharacterDef character : document.characters()) {
            CharacterSheets now = SheetLoader.load(path, document, character, cache);
            CharacterSheets was = old.get(document.sheets(character));
            boolean differs = was == null || !now.isSameOnDisk(was);
            Problem broken = was == null || !differs
                    ? null
                    : now.hasLostFilesSince(was)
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
    private @Nullable Problem undecodable(CharacterSheets now, CharacterSheets was) {
        try {
            now.images().stream().filter(image -> !was.images().contains(image)).forEach(studio.images()::await);
            return null;
        } catch (InputException e) {
            return e.problem();
        }
    }

    private void apply(Map<Path, Read> reads, Map<Path, Document> next, Map<DocumentTab, Found> found) {
        OpenFiles files = studio.files();
        Set<Path> news = new HashSet<>();
        reads.forEach((path, read) -> {
            Problem trouble = read.trouble != null
                    ? read.trouble
                    : studio.tabs()
                            .tabOf(path)
                            .map(found::get)
                            .map(Found::trouble)
                            .orElse(null);
            boolean gone = read.copy == null && read.trouble == null;
            Optional<Problem> earlier = files.trouble(path);
            if (next.containsKey(path)) files.markSaved(requireNonNull(read.copy));
            if (files.setState(path, gone, trouble)) {
                news.add(path);
                if (trouble != null) studio.notices().say(Severity.WARNING, stillShown(trouble));
                if (gone) {
                    studio.notices()
                            .say(
                                    Severity.WARNING,
                                    path.getFileName()
                                            + " is no longer on the disk. It stays open, and Save writes it again.");
                }
            }
            if (trouble == null
                    && earlier.map(problem -> new Notice(Severity.WARNING, stillShown(problem)))
                            .filter(notice ->
                                    notice.equals(studio.notices().current().get()))
                            .isPresent()) {
                studio.notices().current().set(null);
            }
        });
        Map<Path, Document> left = new HashMap<>(next);
        found.forEach((editor, own) -> {
            Set<Path> paths = editor.files();
            if (!own.changed && Collections.disjoint(paths, next.keySet()) && Collections.disjoint(paths, news)) return;
            Map<Path, Document> changes = new HashMap<>(left);
            changes.keySet()
                    .removeIf(path -> !path.equals(editor.path())
                            && (!paths.contains(path)
                                    || studio.tabs().tabOf(path).isPresent()));
            left.keySet().removeAll(changes.keySet());
            if (own.changed) offer.remember(editor);
            editor.sheets().adopt(next.getOrDefault(editor.path(), editor.document()), own.sheets);
            editor.changeAndReveal(() -> files.commit("Reload", changes, null, editor.path()));
            if (own.changed) offer.compare(editor);
        });
        studio.tabs().keepImagesInUse();
    }

    private static String stillShown(Problem trouble) {
        return trouble + ". The last good version is still shown.";
    }

    /** Whether no tab has closed, and nothing has been saved, since the files were read. */
    private boolean isStill(List<DocumentTab> editors, Map<Path, SavedDocument> known) {
        return studio.tabs().all().containsAll(editors)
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
                .runWithoutProgress(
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
