package pegbar.ui.state;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import pegbar.io.settings.SettingsFile;
import pegbar.io.store.UserFolders;
import pegbar.io.write.PlanWriter;
import pegbar.model.image.Page;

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
    private final SaveActions saving;
    private final FrameClock clock = new FrameClock();
    private final Notices notices = new Notices();
    private final ActiveWorkspace workspace = new ActiveWorkspace();
    private final ShutdownTasks shutdown = new ShutdownTasks();
    private final OpenFiles files = new OpenFiles();
    private final ProjectSession projectSession = new ProjectSession(this);
    private final RecoveryKeeper recovery = new RecoveryKeeper(this);
    private final FileReloader reloader = new FileReloader(this);
    private final ExecutorService decoders = Executors.newFixedThreadPool(2, DaemonThreads.named("pegbar-decode"));

    /** {@code onForget} is told of each page whose pixels are no longer kept. */
    public Studio(UserFolders home, Prompts prompts, Consumer<Page> onForget) {
        this.home = home;
        this.prompts = prompts;
        jobs = new BackgroundJobs(home, notices.current()::set);
        settings = new UserSettings(new SettingsFile(home), jobs, notices);
        writer = new PlanWriter(home, settings::roots);
        images = new ImageLoader(decoders, clock, onForget, () -> tabs().refreshAll());
        tabs = new OpenTabs(files, images, settings, reloader::watch);
        opener = new FileOpener(this);
        saving = new SaveActions(this);
        recovery.start();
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

    public ActiveWorkspace workspace() {
        return workspace;
    }

    public SaveActions saving() {
        return saving;
    }

    public ProjectSession projectSession() {
        return projectSession;
    }

    public RecoveryKeeper recovery() {
        return recovery;
    }

    public ShutdownTasks shutdown() {
        return shutdown;
    }

    OpenFiles files() {
        return files;
    }

    @Override
    public void close() {
        if (jobs.isClosed()) return;
        tabs.active().set(null);
        recovery.close();
        shutdown.runAll();
        reloader.close();
        saving.onChange().set(false);
        jobs.close();
        clock.stopAll();
        decoders.shutdownNow();
    }
}
