package pegbar.ui.review;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import pegbar.io.format.Document;
import pegbar.io.ops.OpenFile;
import pegbar.io.review.Baseline;
import pegbar.io.review.DiffJob;
import pegbar.io.review.DiffPage;
import pegbar.io.workspace.FolderListing;
import pegbar.io.workspace.Sheets;
import pegbar.io.workspace.Shelf;
import pegbar.io.write.Outputs;
import pegbar.io.write.PlanWriter;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.Change;
import pegbar.model.compare.Comparison;
import pegbar.model.compare.Footage;
import pegbar.model.work.Progress;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** The comparison of the tab in front with an older version. It is worked out again whenever the tab changes. */
final class Versus {
    /** How the two are shown. */
    enum Mode {
        SIDE_BY_SIDE,
        WIPE,
        BLINK,
        DIFFERENCE
    }

    /** The older version of the selected character, with the partner of each clip by the newer one's id. */
    record Older(Figure figure, Sheets sheets, Map<Integer, Clip> partners) {}

    /** A change in some file. */
    record Entry(Path file, Change change) {}

    private record Outcome(@Nullable Older older, List<Change> changes) {}

    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.SIDE_BY_SIDE);

    /** Null while nothing is compared. */
    final ObjectProperty<Baseline> baseline = new SimpleObjectProperty<>();

    /** Null if the tab in front has none. */
    final ObjectProperty<Older> older = new SimpleObjectProperty<>();

    final ObjectProperty<List<Entry>> entries = new SimpleObjectProperty<>(List.of());

    /** What the comparison left out, such as the files that are not art. */
    final ObjectProperty<List<Problem>> warnings = new SimpleObjectProperty<>(List.of());

    /** Whether the tab in front is among the files that are compared. */
    final BooleanProperty covers = new SimpleBooleanProperty();

    /** False while the tab in front is being compared, and if that failed. */
    final BooleanProperty upToDate = new SimpleBooleanProperty(true);

    /** An old frame that is gone, shown until the playhead moves. */
    final ObjectProperty<Pose> gone = new SimpleObjectProperty<>();

    private final Lightbox box;
    private final Studio studio;
    private List<Entry> onDisk = List.of();
    private final AtomicInteger runs = new AtomicInteger();

    Versus(Lightbox box) {
        this.box = box;
        studio = box.studio;
        box.footage.subscribe((before, now) -> refresh());
        Stream.of(box.head.index, box.roll).forEach(value -> value.subscribe(() -> gone.set(null)));
        studio.whenClosed(this::stop);
    }

    void withFile() {
        Path now = studio.active().get().path();
        studio.prompts().filesToOpen(studio.folder().get()).stream()
                .findFirst()
                .ifPresent(old -> start(roots -> Baseline.of(old, now, roots)));
    }

    void withFolder() {
        Path now = requireNonNullElse(
                studio.folder().get(),
                FolderListing.homeOf(studio.active().get().path()));
        studio.prompts()
                .folder("Choose the older copy of " + now.getFileName(), now.getParent())
                .ifPresent(old -> start(roots -> Baseline.of(old, now, roots)));
    }

    void withRevision(String name) {
        Path now = studio.active().get().path();
        start(roots -> Baseline.atRevision(now, name, roots));
    }

    private void start(Function<List<Path>, Baseline> open) {
        List<Path> roots = studio.roots();
        studio.jobs()
                .apart(
                        "Comparing",
                        () -> {
                            Baseline opened = open.apply(roots);
                            try {
                                return Map.entry(
                                        opened, DiffJob.run(opened, roots, studio.images()::await, Progress.NONE));
                            } catch (RuntimeException e) {
                                opened.close();
                                throw e;
                            }
                        },
                        result -> {
                            stop();
                            onDisk = result.getValue().files().stream()
                                    .flatMap(file -> file.changes().stream()
                                            .map(change -> new Entry(Shelf.realPath(file.file()), change)))
                                    .toList();
                            warnings.set(result.getValue().warnings());
                            entries.set(onDisk);
                            baseline.set(result.getKey());
                            box.layout.set(Lightbox.Layout.FRAME);
                            refresh();
                        });
    }

    /** Cancels the comparison that is running, and gives what the next one reports to. */
    private Progress restart() {
        int own = runs.incrementAndGet();
        return (done, total) -> {
            if (runs.get() != own) throw new CancellationException();
        };
    }

    void stop() {
        restart();
        if (baseline.get() != null) baseline.get().close();
        baseline.set(null);
        older.set(null);
        entries.set(List.of());
        warnings.set(List.of());
    }

    private void refresh() {
        Progress progress = restart();
        Baseline base = baseline.get();
        Footage asked = box.footage.get();
        Shown shown = box.shown.get();
        older.set(null);
        boolean covered =
                base != null && shown != null && base.covers(shown.editor().path());
        upToDate.set(!covered);
        covers.set(covered);
        if (base == null || shown == null || !covered) return;
        OpenFile now = shown.editor().wholeFile();
        studio.jobs()
                .apart(
                        "Comparing",
                        () -> {
                            OpenFile old = base.open(now.path()).orElse(null);
                            Older found = old == null
                                    ? null
                                    : DiffJob.partner(old, now, shown.character())
                                            .map(was -> {
                                                Comparison comparison = DiffJob.comparison(
                                                        old, was, now, shown.figure(), studio.images()::await);
                                                Map<Integer, Clip> partners = new HashMap<>();
                                                shown.character()
                                                        .clips()
                                                        .forEach(clip -> comparison
                                                                .partner(clip)
                                                                .ifPresent(
                                                                        partner -> partners.put(clip.id(), partner)));
                                                return new Older(
                                                        old.figure(was)
                                                                .on(shown.figure()
                                                                        .side())
                                                                .turned(shown.figure()
                                                                        .facing()),
                                                        old.sheets(was),
                                                        partners);
                                            })
                                            .orElse(null);
                            return new Outcome(
                                    found, DiffJob.compare(base, old, now, studio.images()::await, progress));
                        },
                        outcome -> {
                            if (!base.equals(baseline.get()) || !Objects.equals(asked, box.footage.get())) return;
                            older.set(outcome.older);
                            upToDate.set(true);
                            entries.set(Stream.concat(
                                            onDisk.stream().filter(entry -> !entry.file.equals(now.path())),
                                            outcome.changes.stream().map(change -> new Entry(now.path(), change)))
                                    .sorted(Comparator.comparing(Entry::file))
                                    .toList());
                        });
    }

    /** What the older version shows at the same moment of the same clip. */
    Optional<Pose> poseAt(Roll.Cut cut) {
        Older old = older.get();
        if (old == null || gone.get() != null) return Optional.ofNullable(gone.get());
        return Optional.ofNullable(old.partners.get(cut.clip().id())).map(clip -> {
            Timeline timeline = old.figure.timeline(clip);
            // Half a frame in, so that rates which differ by rounding stay together.
            return old.figure
                    .poses(clip)
                    .get(
                            timeline.duration() == 0
                                    ? Math.min(cut.index(), timeline.size() - 1)
                                    : timeline.indexAt(cut.start()
                                            + Ticks.ofSeconds(
                                                    timeline.secondsOf(Math.min(cut.index(), timeline.size() - 1))
                                                            / 2)));
        });
    }

    /** The changes of a clip of the tab in front, as it faces now. */
    List<Change> of(Clip clip) {
        return box.current().stream()
                .flatMap(shown -> entries.get().stream()
                        .filter(entry -> entry.file.equals(shown.editor().path()))
                        .map(Entry::change)
                        .filter(change -> change.where()
                                        .character()
                                        .equals(shown.character().name())
                                && clip.name().equals(change.where().clip())
                                && requireNonNullElse(
                                                change.where().facing(),
                                                shown.figure().facing())
                                        == shown.figure().facing()))
                .toList();
    }

    void reveal(Entry entry) {
        Change.Where where = entry.change.where();
        Consumer<Editor> show = editor -> {
            editor.document().characters().stream()
                    .filter(one -> one.name().equals(where.character()))
                    .findFirst()
                    .ifPresent(one -> editor.selectCharacter(one.id()));
            Figure figure = editor.shown().get().figure();
            if (where.facing() != null) editor.stand(figure.side(), where.facing());
            Optional<String> name = Optional.ofNullable(where.clip());
            name.flatMap(figure.character()::clipNamed).ifPresent(clip -> box.reveal(clip, where.frame()));
            Older old = older.get();
            if (old != null && entry.change.kind() == Change.Kind.REMOVED) {
                name.flatMap(old.figure.character()::clipNamed)
                        .flatMap(clip -> old.figure.poses(clip).stream()
                                .skip(where.frame())
                                .findFirst())
                        .ifPresent(gone::set);
            }
        };
        if (entry.file.equals(studio.active().get().path())) {
            show.accept(studio.active().get());
        } else if (Files.isRegularFile(entry.file)) {
            studio.open(entry.file, show);
        }
    }

    /** The report holds unsaved edits, as the screen does. */
    void saveReport() {
        Baseline base = baseline.get();
        List<Path> roots = studio.roots();
        List<OpenFile> open = studio.editors().stream().map(Editor::wholeFile).toList();
        Map<Path, Document> edited = studio.documents();
        studio.prompts()
                .fileToSave(
                        "Save the report as",
                        base.subject().resolveSibling(Document.stemOf(base.subject()) + "-changes.html"))
                .ifPresent(file -> studio.jobs()
                        .apart(
                                "Writing the report",
                                () -> {
                                    PlanWriter.standard()
                                            .write(Outputs.forRender()
                                                    .put(
                                                            file,
                                                            DiffPage.of(
                                                                    base,
                                                                    DiffJob.run(
                                                                            base,
                                                                            roots,
                                                                            open,
                                                                            edited,
                                                                            studio.images()::await,
                                                                            Progress.NONE),
                                                                    studio.images()::await,
                                                                    Progress.NONE)));
                                    return file;
                                },
                                done -> studio.say(Severity.NOTE, "The report is in " + done + ".")));
    }
}
