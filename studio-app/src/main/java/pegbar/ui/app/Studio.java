package pegbar.ui.app;

import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ListChangeListener;
import pegbar.io.session.Session;
import pegbar.io.session.SessionThreads;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.model.image.Page;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.DaemonThreads;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.ShutdownTasks;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;

/** Builds the services of one window, and closes them. The window hands each view only the services that it uses. */
public final class Studio implements AutoCloseable {
    private final UserFolders home;
    private final Prompts prompts;
    private final BackgroundJobs jobs;
    private final UserSettings settings;
    private final PlanWriter writer;
    private final ImageLoader images;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final OpenGame game;
    private final SaveActions saving;
    private final Session session;
    private final ProjectSession projectSession;
    private final RecoveryOffers recovery;
    private final FrameClock clock = new FrameClock();
    private final Notices notices = new Notices();
    private final ActiveWorkspace workspace = new ActiveWorkspace();
    private final ShutdownTasks shutdown = new ShutdownTasks();
    private final ExecutorService diskThread = Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-save"));
    private final ExecutorService recoveryThread =
            Executors.newSingleThreadExecutor(DaemonThreads.named("pegbar-recovery"));
    private final ExecutorService decoders = Executors.newFixedThreadPool(2, DaemonThreads.named("pegbar-decode"));

    /** {@code onForget} is told of each page whose pixels are no longer kept. */
    public Studio(UserFolders home, Prompts prompts, Consumer<Page> onForget) {
        this.home = home;
        this.prompts = prompts;
        jobs = new BackgroundJobs(home, notices.current()::set);
        settings = new UserSettings(new SettingsFile(home), jobs, notices);
        writer = new PlanWriter(home, settings::roots);
        images = new ImageLoader(decoders, clock, onForget, () -> tabs().refreshAll());
        SessionMessages messages = new SessionMessages(notices, jobs);
        session = new Session(
                home, writer, prompts, messages, new SessionThreads(Platform::runLater, diskThread, recoveryThread));
        tabs = new OpenTabs(session, images, settings, jobs, notices, clock);
        ObjectProperty<Path> browsedFolder = new SimpleObjectProperty<>();
        projectSession =
                new ProjectSession(session, writer, jobs, prompts, notices, settings, workspace, browsedFolder);
        keepNoticesWithTheirTabs(browsedFolder);
        opener = new FileOpener(
                tabs, projectSession, workspace, settings, home, jobs, images, notices, prompts, browsedFolder);
        game = new OpenGame(browsedFolder, settings, jobs);
        saving = new SaveActions(session, tabs, projectSession, opener, settings, prompts, notices, jobs);
        recovery = new RecoveryOffers(session, messages, opener, projectSession);
        session.start();
    }

    private void keepNoticesWithTheirTabs(ObservableValue<Path> browsedFolder) {
        Runnable follow = () -> notices.bringToFront(
                workspace.isScene()
                        ? projectSession.front().get()
                        : tabs.active().get());
        Stream.<ObservableValue<?>>of(tabs.active(), projectSession.front(), workspace.name())
                .forEach(value -> value.subscribe(any -> follow.run()));
        // With no tab in front, a message is about the game, and must not stay over the next one.
        browsedFolder.subscribe((before, now) -> {
            if (before != null && tabs.active().get() == null && !workspace.isScene()) {
                notices.current().set(null);
            }
        });
        projectSession.tabs().addListener((ListChangeListener<SceneTab>) change -> {
            while (change.next()) change.getRemoved().forEach(notices::forget);
        });
    }

    public UserFolders home() {
        return home;
    }

    public Prompts prompts() {
        return prompts;
    }

    public FrameClock clock() {
        return clock;
    }

    public Notices notices() {
        return notices;
    }

    public BackgroundJobs jobs() {
        return jobs;
    }

    public UserSettings settings() {
        return settings;
    }

    public PlanWriter writer() {
        return writer;
    }

    public ImageLoader images() {
        return images;
    }

    public OpenTabs tabs() {
        return tabs;
    }

    public FileOpener opener() {
        return opener;
    }

    public OpenGame game() {
        return game;
    }

    public ActiveWorkspace workspace() {
        return workspace;
    }

    public SaveActions saving() {
        return saving;
    }

    public FileMover mover() {
        return new FileMover(session, tabs, saving, settings, notices, writer, workspace);
    }

    public ProjectSession projectSession() {
        return projectSession;
    }

    public RecoveryOffers recovery() {
        return recovery;
    }

    public ShutdownTasks shutdown() {
        return shutdown;
    }

    public Session session() {
        return session;
    }

    @Override
    public void close() {
        if (jobs.isClosed()) return;
        tabs.active().set(null);
        game.close();
        session.close();
        BackgroundJobs.awaitShutdown(recoveryThread);
        BackgroundJobs.awaitShutdown(diskThread);
        shutdown.runAll();
        saving.onChange().set(false);
        jobs.close();
        clock.stopAll();
        decoders.shutdownNow();
    }
}
