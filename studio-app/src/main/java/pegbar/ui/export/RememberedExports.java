package pegbar.ui.export;

import static java.util.Objects.requireNonNull;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.ops.build.BuildContext;
import pegbar.io.ops.build.BuildJob;
import pegbar.io.ops.build.BuildOptions;
import pegbar.io.ops.build.BuildResult;
import pegbar.io.ops.build.ExportRequest;
import pegbar.io.ops.build.ExportWatcher;
import pegbar.io.ops.build.ExportsFile;
import pegbar.io.ops.build.RememberedExport;
import pegbar.io.store.UserFolders;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.work.Progress;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.SaveActions;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.Notice;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.PlanLines;

/** Repeats remembered exports in the window: on a key, or whenever their sources change. JavaFX thread only. */
public final class RememberedExports {
    public final Action repeat;
    public final Action exportOnChange;

    private static final String SETTING = "export_on_change";
    private static final long IDLE_PAUSE_MILLIS = 250;

    private final OpenTabs tabs;
    private final FileOpener opener;
    private final SaveActions saving;
    private final UserSettings settings;
    private final BackgroundJobs jobs;
    private final Notices notices;
    private final UserFolders home;
    private final ScheduledExecutorService watchThread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("pegbar-export"));

    /** The files that exports were remembered in since the window opened. Their sources may lie outside the open folder. */
    private final Set<ExportsFile> recentFiles = new LinkedHashSet<>();

    /** Only one build runs at a time. This lock also guards the watchers. */
    private final Object buildLock = new Object();

    private final Map<ExportsFile, ExportWatcher> watchers = new HashMap<>();
    private boolean polling;

    public RememberedExports(
            OpenTabs tabs,
            FileOpener opener,
            SaveActions saving,
            UserSettings settings,
            BackgroundJobs jobs,
            Notices notices,
            ShutdownTasks shutdown,
            UserFolders home) {
        this.tabs = tabs;
        this.opener = opener;
        this.saving = saving;
        this.settings = settings;
        this.jobs = jobs;
        this.notices = notices;
        this.home = home;
        repeat = new Action("Repeat Export", this::repeatForOpenFile)
                .withShortcut(KeyCode.R, SHORTCUT_DOWN)
                .enabledWhen(tabs.snapshot().map(shown -> true), "Open a file first.");
        exportOnChange = new Action("Export on Change", this::toggleExportOnChange)
                .checkedWhen(settings.values().map(now -> !now.choice(SETTING).isEmpty()));
        shutdown.add(() -> BackgroundJobs.awaitShutdown(watchThread));
        settings.values().subscribe(now -> {
            if (!polling) poll();
        });
    }

    /** The remembered exports that have a file or a folder as their only input. */
    List<ExportRequest> madeFrom(Path source) {
        Path real = FileCache.realPath(source);
        try {
            return ExportsFile.forInput(source).read().exports().stream()
                    .map(RememberedExport::export)
                    .filter(export -> export.inputs().size() == 1
                            && FileCache.realPath(export.inputs().get(0)).equals(real))
                    .toList();
        } catch (InputException e) {
            notices.say(Severity.WARNING, e.problem().toString());
            return List.of();
        }
    }

    void addFile(ExportsFile file) {
        recentFiles.add(file);
    }

    /** What a build must know about the window at this moment. */
    BuildContext context() {
        Set<Path> edited = tabs.documents().keySet();
        Set<Path> unsaved = unsavedTabs()
                .flatMap(RememberedExports::filesOf)
                .filter(edited::contains)
                .collect(Collectors.toSet());
        return new BuildContext(home, settings::roots, tabs.editedFiles(), unsaved);
    }

    private Stream<DocumentTab> unsavedTabs() {
        return tabs.all().stream().filter(DocumentTab::isUnsaved);
    }

    private static Stream<Path> filesOf(DocumentTab tab) {
        return Stream.concat(
                Stream.of(tab.path()),
                Stream.ofNullable(tab.shown().get())
                        .flatMap(shown -> shown.sheets().atlasFiles().stream())
                        .map(CharacterSheets.AtlasFile::path));
    }

    /** Repeats the exports that are made from the open file, and those that write it or its atlases. */
    private void repeatForOpenFile() {
        DocumentTab tab = tabs.active().get();
        List<Path> own = filesOf(tab).toList();
        Predicate<RememberedExport> chosen =
                export -> export.reads(tab.path()) || own.stream().anyMatch(export::writes);
        Supplier<Set<ExportsFile>> files = filesInUse();
        jobs.runShortTask(
                "Looking for remembered exports",
                () -> files.get().stream()
                        .flatMap(file -> file.read().exports().stream())
                        .filter(chosen)
                        .toList(),
                found -> {
                    Runnable build = () -> build(files, chosen, BuildOptions.DEFAULT);
                    if (found.isEmpty()) {
                        notices.say(
                                Severity.NOTE,
                                "No export of " + tab.name()
                                        + " is remembered. Tick \"Remember this export\" when you pack or export it.");
                    } else if (tab.isUnsaved() && found.stream().anyMatch(export -> export.reads(tab.path()))) {
                        notices.current()
                                .set(new Notice(
                                        Severity.WARNING,
                                        tab.name()
                                                + " has unsaved edits, and a remembered export is made from the saved file.",
                                        new Notice.Offer("Save and Export", () -> saveThen(tab, build))));
                    } else {
                        build.run();
                    }
                });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The session's queue reports every failure.
    private void saveThen(DocumentTab tab, Runnable next) {
        saving.save(tab).thenAccept(saved -> {
            if (saved) Platform.runLater(next);
        });
    }

    /** Returns a search for the exports files of the open folder and tabs. The search may run on any thread. */
    private Supplier<Set<ExportsFile>> filesInUse() {
        List<Path> places = Stream.concat(
                        Stream.ofNullable(opener.folder().get()),
                        tabs.all().stream().map(DocumentTab::path))
                .toList();
        List<ExportsFile> recent = List.copyOf(recentFiles);
        return () -> Stream.concat(
                        recent.stream(), places.stream().flatMap(place -> ExportsFile.nearest(place).stream()))
                .map(file -> new ExportsFile(
                        FileCache.realPath(file.path().resolveSibling("")).resolve(ExportsFile.NAME)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private void build(Supplier<Set<ExportsFile>> files, Predicate<RememberedExport> chosen, BuildOptions options) {
        BuildContext context = context();
        jobs.runLongTask(
                "Exporting",
                () -> {
                    List<BuildResult> results = new ArrayList<>();
                    synchronized (buildLock) {
                        files.get()
                                .forEach(file ->
                                        new BuildJob(file, context, options).run(chosen, results::add, Progress.NONE));
                    }
                    return results;
                },
                results -> report(results, options));
    }

    private void toggleExportOnChange() {
        boolean on = settings.get().choice(SETTING).isEmpty();
        settings.change(old -> old.with(SETTING, on ? "on" : ""));
        if (on) {
            notices.say(
                    Severity.NOTE,
                    "The remembered exports of the open game are now repeated whenever their sources are saved.");
        }
    }

    /** Looks at the files once in the background, and then schedules the next look. */
    private void poll() {
        polling = !settings.get().choice(SETTING).isEmpty() && !watchThread.isShutdown();
        if (!polling) return;
        Supplier<Set<ExportsFile>> files = filesInUse();
        BuildContext context = context();
        watchThread.execute(() -> pollInBackground(files, context));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The scheduled task only returns to the JavaFX thread.
    private void pollInBackground(Supplier<Set<ExportsFile>> files, BuildContext context) {
        List<BuildResult> results = new ArrayList<>();
        long pause = IDLE_PAUSE_MILLIS;
        try {
            Set<ExportsFile> watched = files.get();
            synchronized (buildLock) {
                watchers.keySet().retainAll(watched);
                for (ExportsFile file : watched) {
                    ExportWatcher watcher = watchers.computeIfAbsent(file, ExportWatcher::new);
                    watcher.poll(context, BuildOptions.DEFAULT, results::add, Progress.NONE);
                    pause = Math.max(pause, watcher.pauseMillis());
                }
            }
        } catch (RuntimeException e) {
            Platform.runLater(() -> jobs.reportUnexpected(e));
        }
        if (watchThread.isShutdown()) return;
        Platform.runLater(() -> report(results, BuildOptions.DEFAULT));
        watchThread.schedule(() -> Platform.runLater(this::poll), pause, TimeUnit.MILLISECONDS);
    }

    /** Shows one notice: the first export that was not written, with a way to allow it, and then what was written. */
    private void report(List<BuildResult> results, BuildOptions options) {
        if (results.isEmpty()) return;
        List<String> built = results.stream()
                .filter(result -> result.outcome() == BuildResult.Outcome.BUILT)
                .map(BuildResult::name)
                .toList();
        String summary = PlanLines.withNotes(
                built.isEmpty()
                        ? ""
                        : "Exported " + (built.size() > 3 ? built.size() + " files" : String.join(", ", built)) + ".",
                results.stream()
                        .flatMap(result -> result.notes().stream())
                        .distinct()
                        .limit(3)
                        .toList());
        List<BuildResult> failed =
                results.stream().filter(result -> result.problem() != null).toList();
        if (failed.isEmpty()) {
            notices.say(Severity.NOTE, built.isEmpty() ? ("The export is up to date." + summary) : summary);
            return;
        }
        BuildResult first = failed.get(0);
        Problem problem = requireNonNull(first.problem());
        String text = (first.export() == null ? "" : first.name() + " was not exported. ") + problem + ". "
                + (failed.size() > 1 ? Nodes.count(failed.size() - 1, "other export") + " failed too. " : "") + summary;
        Notice.Offer offer =
                switch (first.outcome()) {
                    case EDITED_BY_HAND ->
                        retry("Replace It", first, new BuildOptions(false, true, options.allowOutside()));
                    case OUTSIDE_GAME ->
                        retry("Allow It", first, new BuildOptions(false, options.replaceEdited(), true));
                    default -> null;
                };
        notices.current().set(new Notice(offer == null ? Severity.ERROR : Severity.WARNING, text.strip(), offer));
    }

    private Notice.Offer retry(String label, BuildResult result, BuildOptions options) {
        Supplier<Set<ExportsFile>> files = filesInUse();
        return new Notice.Offer(
                label, () -> build(files, export -> export.export().equals(result.export()), options));
    }
}
