package pegbar.ui.workspace.review;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.FolderListing;
import pegbar.io.assets.OpenFile;
import pegbar.io.review.DiffJob;
import pegbar.io.review.OlderVersion;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.compare.CharacterChange;
import pegbar.model.compare.CharacterComparison;
import pegbar.model.compare.CharacterPixels;
import pegbar.model.work.Progress;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/** The comparison of the tab in front with an older version. It is worked out again whenever the tab changes. */
public final class ComparisonViewModel {
    /** How the old and the new version are shown together. */
    enum Mode {
        SIDE_BY_SIDE,
        WIPE,
        BLINK,
        DIFFERENCE
    }

    /** The older version of the selected character. {@code oldClips} gives the old clip for the id of each new clip. */
    record OldVersion(PlayableCharacter playable, CharacterSheets sheets, Map<Integer, Clip> oldClips) {}

    /** A change in some file. */
    record FileChange(Path file, CharacterChange change) {}

    /** What has changed in a character since its approval. {@code oldVersion} is null if the approved pictures are not kept. */
    record ApprovedLook(Path file, @Nullable OldVersion oldVersion, List<CharacterChange> changes) {}

    private record Outcome(@Nullable OldVersion oldVersion, List<CharacterChange> changes) {}

    final ObjectProperty<Mode> mode = new SimpleObjectProperty<>(Mode.SIDE_BY_SIDE);

    /** The older files that are compared with; null while nothing is compared. */
    final ObjectProperty<OlderVersion> baseline = new SimpleObjectProperty<>();

    /** The approved look of the character in front, if that has changed. It is shown unless there is a {@link #baseline}. */
    final ObjectProperty<ApprovedLook> approvedLook = new SimpleObjectProperty<>();

    /** Whether there is a baseline or an approved look to compare with. */
    final BooleanBinding comparing = baseline.isNotNull().or(approvedLook.isNotNull());

    /** The older version of the character in the active tab; null if there is none. */
    final ObjectProperty<OldVersion> oldVersion = new SimpleObjectProperty<>();

    final ObjectProperty<List<FileChange>> entries = new SimpleObjectProperty<>(List.of());

    /** What the comparison left out, such as the files that are not art. */
    final ObjectProperty<List<Problem>> warnings = new SimpleObjectProperty<>(List.of());

    /** Whether the tab in front is among the files that are compared. */
    final BooleanProperty includesCurrentTab = new SimpleBooleanProperty();

    /** False while the tab in front is being compared, and if that failed. */
    final BooleanProperty upToDate = new SimpleBooleanProperty(true);

    /** An old frame that is gone, shown until the playhead moves. */
    final ObjectProperty<Pose> removedFrame = new SimpleObjectProperty<>();

    private final ReviewViewModel model;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final Prompts prompts;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final ImageLoader images;
    private List<FileChange> onDisk = List.of();
    private final AtomicInteger runs = new AtomicInteger();

    public ComparisonViewModel(
            ReviewViewModel model,
            OpenTabs tabs,
            FileOpener opener,
            Prompts prompts,
            UserSettings settings,
            BackgroundJobs jobs,
            ImageLoader images,
            ShutdownTasks shutdown) {
        this.model = model;
        this.tabs = tabs;
        this.opener = opener;
        this.prompts = prompts;
        this.settings = settings;
        this.jobs = jobs;
        this.images = images;
        model.characterPixels.subscribe((before, now) -> refresh());
        Stream.of(model.playback.frame(), model.sequence)
                .forEach(value -> value.subscribe(() -> removedFrame.set(null)));
        shutdown.add(this::stop);
    }

    void compareWithFile() {
        Path now = tabs.active().get().path();
        prompts.filesToOpen(opener.folder().get()).stream()
                .findFirst()
                .ifPresent(old -> start(roots -> OlderVersion.of(old, now, roots)));
    }

    void compareWithFolder() {
        Path now = requireNonNullElse(
                opener.folder().get(),
                FolderListing.folderToShowFor(tabs.active().get().path()));
        prompts.folder("Choose the older copy of " + now.getFileName(), now.getParent())
                .ifPresent(old -> start(roots -> OlderVersion.of(old, now, roots)));
    }

    void compareWithRevision(String name) {
        Path now = tabs.active().get().path();
        start(roots -> OlderVersion.atRevision(now, name, roots));
    }

    private void start(Function<List<Path>, OlderVersion> open) {
        List<Path> roots = settings.roots();
        jobs.runLongTask(
                "Comparing",
                () -> {
                    OlderVersion opened = open.apply(roots);
                    try {
                        return Map.entry(opened, DiffJob.run(opened, roots, images::await, Progress.NONE));
                    } catch (RuntimeException e) {
                        opened.close();
                        throw e;
                    }
                },
                result -> {
                    stop();
                    onDisk = result.getValue().files().stream()
                            .flatMap(file -> file.changes().stream()
                                    .map(change -> new FileChange(FileCache.realPath(file.file()), change)))
                            .toList();
                    warnings.set(result.getValue().warnings());
                    entries.set(onDisk);
                    baseline.set(result.getKey());
                    model.layout.set(ReviewViewModel.FrameLayout.FRAME);
                    refresh();
                });
    }

    /** Cancels the comparison that is running, and returns the progress listener for the next one. */
    private Progress cancelRunningComparison() {
        int own = runs.incrementAndGet();
        return (done, total) -> {
            if (runs.get() != own) throw new CancellationException();
        };
    }

    void stop() {
        cancelRunningComparison();
        if (baseline.get() != null) baseline.get().close();
        baseline.set(null);
        oldVersion.set(null);
        entries.set(List.of());
        warnings.set(List.of());
        if (approvedLook.get() != null) refresh();
    }

    void showApproved(@Nullable ApprovedLook look) {
        if (Objects.equals(look, approvedLook.get())) return;
        approvedLook.set(look);
        if (baseline.get() == null) refresh();
    }

    private void refreshApproved(@Nullable TabSnapshot shown) {
        ApprovedLook look = shown == null ? null : approvedLook.get();
        OldVersion old = look == null ? null : look.oldVersion;
        tabs.keepAlso(old == null ? Set.of() : Set.copyOf(old.sheets.images()));
        entries.set(
                look == null
                        ? List.of()
                        : look.changes.stream()
                                .map(change -> new FileChange(look.file, change))
                                .toList());
        // The pictures were recorded on one side only.
        if (old != null
                && shown != null
                && old.playable.side() == shown.playable().side()) {
            oldVersion.set(
                    new OldVersion(old.playable.withFacing(shown.playable().facing()), old.sheets, old.oldClips));
        }
    }

    /** Says why there is no older picture of a clip; empty if nothing is being compared. */
    String whyNoOldPicture(Clip clip) {
        if (baseline.get() != null) return oldVersion.get() == null ? "" : "The old version has no such animation";
        ApprovedLook look = approvedLook.get();
        if (look == null) return "";
        if (of(clip).isEmpty()) return "This animation is as it was approved";
        if (of(clip).stream()
                .anyMatch(change -> change.kind() == CharacterChange.Kind.ADDED
                        && change.location().frames() == 0)) {
            return "This animation is new since the approval";
        }
        return look.oldVersion != null && oldVersion.get() == null
                ? "Changed. The approved look was recorded on another side."
                : "Changed. The pictures of the approved look are not on this computer.";
    }

    private void refresh() {
        Progress progress = cancelRunningComparison();
        OlderVersion base = baseline.get();
        CharacterPixels asked = model.characterPixels.get();
        TabSnapshot shown = model.shown.get();
        oldVersion.set(null);
        boolean covered =
                base != null && shown != null && base.covers(shown.editor().path());
        upToDate.set(!covered);
        includesCurrentTab.set(covered);
        if (base == null) refreshApproved(shown);
        if (base == null || shown == null || !covered) return;
        OpenFile now = shown.editor().snapshotOfWholeFile();
        jobs.runLongTask(
                "Comparing",
                () -> {
                    OpenFile old = base.openOldVersion(now.path()).orElse(null);
                    OldVersion found = old == null
                            ? null
                            : DiffJob.findOldCharacter(old, now, shown.character())
                                    .map(was -> {
                                        CharacterComparison comparison =
                                                DiffJob.comparison(old, was, now, shown.playable(), images::await);
                                        Map<Integer, Clip> oldClips = new HashMap<>();
                                        shown.character()
                                                .clips()
                                                .forEach(clip -> comparison
                                                        .findOldClip(clip)
                                                        .ifPresent(oldClip -> oldClips.put(clip.id(), oldClip)));
                                        return new OldVersion(
                                                old.playable(was)
                                                        .withSide(
                                                                shown.playable().side())
                                                        .withFacing(
                                                                shown.playable().facing()),
                                                old.sheets(was),
                                                oldClips);
                                    })
                                    .orElse(null);
                    return new Outcome(found, DiffJob.compare(base, old, now, images::await, progress));
                },
                outcome -> {
                    if (!base.equals(baseline.get()) || !Objects.equals(asked, model.characterPixels.get())) {
                        return;
                    }
                    oldVersion.set(outcome.oldVersion);
                    upToDate.set(true);
                    entries.set(Stream.concat(
                                    onDisk.stream().filter(fileChange -> !fileChange.file.equals(now.path())),
                                    outcome.changes.stream().map(change -> new FileChange(now.path(), change)))
                            .sorted(Comparator.comparing(FileChange::file))
                            .toList());
                });
    }

    /** The pose that the older version shows at the same moment of the same clip. */
    Optional<Pose> oldPoseAt(ReviewedClips.SequenceFrame sequenceFrame) {
        OldVersion old = oldVersion.get();
        if (old == null || removedFrame.get() != null) return Optional.ofNullable(removedFrame.get());
        return Optional.ofNullable(old.oldClips.get(sequenceFrame.clip().id()))
                .filter(clip -> !old.playable.timeline(clip).isEmpty())
                .map(clip -> {
                    Timeline timeline = old.playable.timeline(clip);
                    // Look at the middle of the frame, so that frame rates that differ only by rounding give the same
                    // frame.
                    return old.playable
                            .poses(clip)
                            .get(
                                    timeline.duration() == 0
                                            ? Math.min(sequenceFrame.index(), timeline.size() - 1)
                                            : timeline.indexAt(sequenceFrame.start()
                                                    + Ticks.ofSeconds(timeline.secondsOf(Math.min(
                                                                    sequenceFrame.index(), timeline.size() - 1))
                                                            / 2)));
                });
    }

    /** The changes to a clip of the active tab, for the facing that is shown. */
    List<CharacterChange> of(Clip clip) {
        return model.current().stream()
                .flatMap(shown -> entries.get().stream()
                        .filter(fileChange ->
                                fileChange.file.equals(shown.editor().path()))
                        .map(FileChange::change)
                        .filter(change -> change.location()
                                        .character()
                                        .equals(shown.character().name())
                                && clip.name().equals(change.location().clip())
                                && requireNonNullElse(
                                                change.location().facing(),
                                                shown.playable().facing())
                                        == shown.playable().facing()))
                .toList();
    }

    void reveal(FileChange fileChange) {
        CharacterChange.Location location = fileChange.change.location();
        Consumer<DocumentTab> show = editor -> {
            editor.document().characters().stream()
                    .filter(one -> one.name().equals(location.character()))
                    .findFirst()
                    .ifPresent(one -> editor.selectCharacter(one.id()));
            PlayableCharacter playable = editor.shown().get().playable();
            if (location.facing() != null) editor.setSideAndFacing(playable.side(), location.facing());
            Optional<String> name = Optional.ofNullable(location.clip());
            name.flatMap(playable.character()::clipNamed).ifPresent(clip -> model.goToFrame(clip, location.frame()));
            OldVersion old = oldVersion.get();
            if (old != null && fileChange.change.kind() == CharacterChange.Kind.REMOVED) {
                name.flatMap(old.playable.character()::clipNamed)
                        .flatMap(clip -> old.playable.poses(clip).stream()
                                .skip(location.frame())
                                .findFirst())
                        .ifPresent(removedFrame::set);
            }
        };
        if (fileChange.file.equals(tabs.active().get().path())) {
            show.accept(tabs.active().get());
        } else if (Files.isRegularFile(fileChange.file)) {
            opener.open(fileChange.file, show);
        }
    }
}
