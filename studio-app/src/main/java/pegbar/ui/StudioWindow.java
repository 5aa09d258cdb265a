package pegbar.ui;

import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import pegbar.gl.GlRenderer;
import pegbar.io.review.FrameAddress;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.CacheStore;
import pegbar.io.store.UserFolders;
import pegbar.styles.StyleClass;
import pegbar.ui.app.FileOpener;
import pegbar.ui.app.ProjectSession;
import pegbar.ui.app.Prompts;
import pegbar.ui.app.Studio;
import pegbar.ui.app.services.BackgroundJobs;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.services.UserSettings;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.board.ReviewBoardViewModel;
import pegbar.ui.board.ReviewQueue;
import pegbar.ui.export.ArtFolderCard;
import pegbar.ui.export.CastSheetCard;
import pegbar.ui.export.ExportCard;
import pegbar.ui.export.PackCard;
import pegbar.ui.export.RememberedExports;
import pegbar.ui.export.ShowcaseCard;
import pegbar.ui.export.TuneCard;
import pegbar.ui.icon.IconTools;
import pegbar.ui.jobs.JobCard;
import pegbar.ui.navigation.CharacterStepper;
import pegbar.ui.navigation.FileActions;
import pegbar.ui.navigation.FileTree;
import pegbar.ui.navigation.MoveCard;
import pegbar.ui.navigation.QuickOpen;
import pegbar.ui.notes.AllNotesCard;
import pegbar.ui.notes.NoteTools;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.notes.ReportActions;
import pegbar.ui.overview.BoardView;
import pegbar.ui.overview.OverviewView;
import pegbar.ui.problems.AcceptCard;
import pegbar.ui.problems.FixAllCard;
import pegbar.ui.problems.ProblemsPanel;
import pegbar.ui.problems.ProblemsViewModel;
import pegbar.ui.shell.CommandPalette;
import pegbar.ui.shell.DocumentActions;
import pegbar.ui.shell.EditorLayout;
import pegbar.ui.shell.FileMenu;
import pegbar.ui.shell.NotesMover;
import pegbar.ui.shell.NoticeBar;
import pegbar.ui.shell.PictureFirst;
import pegbar.ui.shell.PreferencesCard;
import pegbar.ui.shell.RecoverCard;
import pegbar.ui.shell.RecoveryBar;
import pegbar.ui.shell.ShellMenus;
import pegbar.ui.shell.StatusBar;
import pegbar.ui.shell.VersionsCard;
import pegbar.ui.shell.WindowLayoutMemory;
import pegbar.ui.shell.WindowShell;
import pegbar.ui.shell.WorkspaceSwitcher;
import pegbar.ui.viewport.RenderLoop;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.welcome.GuideBar;
import pegbar.ui.welcome.GuideViewModel;
import pegbar.ui.welcome.WelcomeScreen;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.HiddenPanels;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.PlanCardFactory;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;
import pegbar.ui.workspace.layers.NewLayeredCharacter;
import pegbar.ui.workspace.tune.ImageImportCard;

/** Puts the window together. Only this class and {@link WorkspaceFactory} know {@link Studio}. They give every other part the services that the part uses. */
public final class StudioWindow implements AutoCloseable {
    private static final long FIRST_READ_MILLIS = 500;

    private final RenderLoop renderLoop;
    private final Studio studio;
    private final ThumbnailCache thumbnails;
    private final Viewport viewport;
    private final OpenTabs tabs;
    private final FileOpener opener;
    private final ProblemActions problemActions;
    private final PlanCardFactory cards;
    private final CharacterStepper stepper;
    private final ReviewBoardViewModel board;
    private final ReviewQueue reviewQueue;
    private final WindowLayoutMemory layoutMemory;
    private final EditorLayout editor;
    private final CompletableFuture<Boolean> filled = new CompletableFuture<>();

    /** Fills a stage, without showing it. {@code gl} is called on the render thread. */
    public StudioWindow(Stage stage, UserFolders home, Prompts prompts, Supplier<GlRenderer> gl) {
        this(
                stage,
                home,
                prompts,
                new RenderLoop(gl, new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT),
                StartRequest.NOTHING);
    }

    /** The same with a render loop that may already be running, and files to open. The window closes the loop. */
    StudioWindow(Stage stage, UserFolders home, Prompts prompts, RenderLoop renderLoop, StartRequest start) {
        this.renderLoop = renderLoop;
        studio = new Studio(home, prompts, renderLoop::release);
        tabs = studio.tabs();
        opener = studio.opener();
        layoutMemory = new WindowLayoutMemory(
                studio.settings(), tabs, opener, studio.projectSession(), studio.workspace(), stage);
        // Files are read and decoded on other threads while the rest of the window is built.
        if (start.namesOnlyFiles()) open(start);
        thumbnails = new ThumbnailCache(studio.images(), stage.outputScaleXProperty());
        viewport = new Viewport(
                tabs, studio.images(), studio.settings(), studio.notices(), renderLoop, stage.outputScaleXProperty());
        prepare(stage);
        // The user has asked for a file, so that is shown before the rest of its game is read.
        if (start.namesOnlyFiles()) studio.game().waitFor(filled);

        cards = new PlanCardFactory(tabs, studio.jobs(), home);
        stepper = new CharacterStepper(tabs, opener, studio.game(), studio.workspace());
        board = reviewBoard();
        reviewQueue = new ReviewQueue(board, tabs, opener, stepper, studio.workspace(), studio.notices());
        IconTools icons = new IconTools(
                tabs, studio.jobs(), studio.images(), studio.settings(), studio.notices(), studio.writer(), cards);
        problemActions = new ProblemActions(tabs, opener, icons.actions());
        RememberedExports remembered = new RememberedExports(
                tabs,
                opener,
                studio.saving(),
                studio.settings(),
                studio.jobs(),
                studio.notices(),
                studio.shutdown(),
                home);
        PackCard pack = packCard(remembered);
        ExportCard export = exportCard(remembered);
        ShowcaseCard showcase = showcaseCard();
        CastSheetCard cast = new CastSheetCard(
                studio.game(), tabs, prompts, studio.settings(), studio.notices(), studio.writer(), cards);
        TuneCard tune =
                new TuneCard(tabs, opener, prompts, studio.workspace(), studio.notices(), studio.writer(), cards);
        NewLayeredCharacter newLayered =
                new NewLayeredCharacter(opener, prompts, studio.jobs(), studio.workspace(), studio.writer());
        ImageImportCard imageImport =
                new ImageImportCard(tabs, opener, prompts, studio.jobs(), studio.writer(), studio.workspace());
        NoteTools notes = noteTools();
        ArtFolderCard art = new ArtFolderCard(opener, prompts, studio.jobs(), studio.notices(), studio.writer(), cards);
        StackPane outputCards = new StackPane(
                art.node(), imageImport.node(), pack.node(), export.node(), showcase.node(), cast.node(), tune.node());
        outputCards.getChildren().addAll(icons.cards());
        outputCards.getChildren().add(notes.allNotes().node());
        icons.cards().forEach(card -> card.getStyleClass().add(StyleClass.FLOATING));
        outputCards.setPickOnBounds(false);
        Stream.of(art.node(), pack.node(), export.node(), showcase.node(), cast.node(), tune.node())
                .forEach(card -> card.getStyleClass().add(StyleClass.FLOATING));
        WorkspaceFactory factory =
                new WorkspaceFactory(studio, viewport, thumbnails, problemActions, cards, notes, board, reviewQueue);
        editor = installShell(
                stage,
                new WorkspaceSwitcher(
                        tabs,
                        studio.workspace(),
                        studio.projectSession(),
                        opener,
                        factory.descriptors(pack.pack, pack.repack, tune.tune)),
                outputCards,
                new FileMenu.Outputs(
                        List.of(factory.newCharacterFromSheet(), art.newCharacter, newLayered.action()),
                        List.of(pack.pack, pack.repack, pack.packFolder, tune.tune),
                        List.of(
                                export.export,
                                showcase.export,
                                cast.export,
                                remembered.repeat,
                                remembered.exportOnChange),
                        List.of(
                                icons.actions().choose(),
                                icons.actions().make(),
                                icons.actions().takeColour())),
                notes,
                pack);
        if (!start.namesOnlyFiles()) open(start);
    }

    private PackCard packCard(RememberedExports remembered) {
        return new PackCard(
                tabs,
                opener,
                studio.prompts(),
                studio.images(),
                studio.settings(),
                studio.notices(),
                studio.writer(),
                remembered,
                cards);
    }

    private ExportCard exportCard(RememberedExports remembered) {
        return new ExportCard(
                tabs,
                studio.prompts(),
                studio.images(),
                studio.notices(),
                studio.settings(),
                studio.writer(),
                remembered,
                cards);
    }

    private ShowcaseCard showcaseCard() {
        return new ShowcaseCard(
                tabs,
                studio.prompts(),
                studio.images(),
                studio.jobs(),
                studio.clock(),
                studio.notices(),
                studio.writer(),
                cards);
    }

    private ReviewBoardViewModel reviewBoard() {
        return new ReviewBoardViewModel(
                studio.game(),
                studio.settings(),
                studio.jobs(),
                studio.notices(),
                studio.writer(),
                studio.home(),
                studio.shutdown());
    }

    /** Gives the stage its size, and an empty scene that follows the theme. */
    private void prepare(Stage stage) {
        WindowSize.set(stage, WindowLayoutMemory.windowBounds(studio.settings().get()));
        Scene scene = new Scene(new Region());
        studio.settings().theme().subscribe(theme -> theme.apply(scene));
        scene.fillProperty()
                .bind(scene.rootProperty()
                        .flatMap(root -> ((Region) root).backgroundProperty())
                        .map(background -> background.getFills().get(0).getFill()));
        stage.setScene(scene);
    }

    private NoteTools noteTools() {
        NotesViewModel notes = new NotesViewModel(
                tabs,
                studio.settings(),
                studio.jobs(),
                studio.images(),
                studio.notices(),
                studio.shutdown(),
                studio.writer(),
                Clock.systemUTC());
        ReportActions reports = new ReportActions(
                notes,
                studio.game(),
                tabs,
                studio.prompts(),
                studio.settings(),
                studio.jobs(),
                studio.images(),
                studio.notices(),
                studio.home());
        AllNotesCard allNotes =
                new AllNotesCard(notes, studio.game(), opener, studio.workspace(), studio.jobs(), reports.buttons());
        board.addHeaderAction(new Action("All Notes…", allNotes.show::run));
        board.addHeaderAction(new Action("Report…", reports.html::run));
        return new NoteTools(notes, allNotes, reports);
    }

    /** Builds the menus, bars and panels that surround the workspaces, and returns the three columns. */
    private EditorLayout installShell(
            Stage stage,
            WorkspaceSwitcher workspaces,
            Node outputCards,
            FileMenu.Outputs outputs,
            NoteTools notes,
            PackCard pack) {
        UserSettings settings = studio.settings();
        ProjectSession projectSession = studio.projectSession();
        BackgroundJobs jobs = studio.jobs();
        Notices notices = studio.notices();
        ProblemsViewModel problems = new ProblemsViewModel(tabs, studio.game(), opener);
        AcceptCard accept = new AcceptCard(problems, studio.game(), studio.writer(), jobs, notices, cards);
        FixAllCard fixAll = new FixAllCard(problems, studio.game(), studio.writer(), settings, notices, cards);
        ProblemsPanel problemsPanel = new ProblemsPanel(problems, tabs, studio.game(), problemActions, accept, fixAll);
        new NotesMover(settings, tabs, opener, jobs, notices, studio.writer()).install();

        CommandPalette palette = new CommandPalette(workspaces::focus);
        VersionsCard versions = new VersionsCard(studio.writer(), jobs, notices, tabs, cards);
        JobCard job = new JobCard(
                tabs,
                studio.workspace(),
                studio.game(),
                opener,
                studio.saving(),
                studio.prompts(),
                settings,
                jobs,
                studio.writer(),
                cards);
        job.onTakeBack(versions::showJob);
        pack.onShrink(job::showShrink);
        RecoverCard recover = new RecoverCard(studio.recovery(), jobs, cards);
        PreferencesCard preferences = new PreferencesCard(settings, studio.prompts(), studio.home(), workspaces::focus);
        DocumentActions documents = new DocumentActions(tabs, studio.workspace(), projectSession);
        FileTree fileTree = new FileTree(tabs, opener, studio.game(), jobs, studio.shutdown());
        QuickOpen quickOpen = new QuickOpen(tabs, opener, studio.game(), settings, jobs, workspaces::focus);
        MoveCard moveCard = new MoveCard(studio.mover(), studio.game(), studio.prompts(), notices, cards);
        FileMenu fileMenu = new FileMenu(
                tabs,
                opener,
                studio.prompts(),
                studio.saving(),
                settings,
                projectSession,
                documents,
                versions,
                recover,
                new FileActions(tabs, opener, studio.workspace(), notices, fileTree, moveCard),
                quickOpen);
        GuideViewModel guide = new GuideViewModel(tabs, opener, studio.workspace(), board, reviewQueue);
        ShellMenus shellMenus = new ShellMenus(
                settings,
                notices,
                projectSession,
                documents,
                preferences,
                palette,
                stepper,
                problemsPanel,
                guide.menu());
        EditorLayout editor = new EditorLayout(
                tabs,
                studio.workspace(),
                studio.saving(),
                settings,
                workspaces,
                fileTree,
                overview(stage, job.menu()),
                problemsPanel);

        WindowShell shell =
                new WindowShell(stage, tabs, studio.workspace(), opener, projectSession, workspaces, editor);
        shell.installMenus(fileMenu, outputs, notes.addTo(job.menu()), shellMenus, viewport::addTo, palette);
        shell.installContent(
                new WelcomeScreen(settings, opener, guide, jobs, fileMenu.openFolder, fileMenu.open).node(),
                List.of(
                        outputCards,
                        job.node(),
                        versions.node(),
                        recover.node(),
                        accept.node(),
                        fixAll.node(),
                        preferences.node(),
                        moveCard.node(),
                        quickOpen.node(),
                        palette.node()),
                new GuideBar(guide).node(),
                statusBar(problems, workspaces));
        shell.installCloseHandler(studio.saving(), layoutMemory);
        return editor;
    }

    private Node statusBar(ProblemsViewModel problems, WorkspaceSwitcher workspaces) {
        List<Node> messages =
                List.of(new RecoveryBar(studio.recovery()).node(), new NoticeBar(studio.notices()).node());
        return new StatusBar(
                        tabs,
                        studio.workspace(),
                        studio.jobs(),
                        studio.images(),
                        problems,
                        workspaces,
                        messages,
                        viewport.handles().button())
                .node();
    }

    private OverviewView overview(Stage stage, MenuModel jobsMenu) {
        OverviewView overview = new OverviewView(
                studio.game(),
                tabs,
                studio.workspace(),
                studio.projectSession(),
                opener,
                studio.settings(),
                studio.jobs(),
                new CacheStore(studio.home(), CacheStore.USUAL_LIMIT),
                studio.clock(),
                stage.outputScaleXProperty(),
                new BoardView(board, reviewQueue, studio.game(), studio.prompts(), studio.notices()));
        overview.jobSlot().getChildren().add(jobsMenu.button("overview-jobs"));
        studio.shutdown().add(overview::close);
        return overview;
    }

    /** Opens what the command line names or, if it names nothing, the files that were open last time. */
    private void open(StartRequest start) {
        start.assetRoots().forEach(studio.settings()::borrowRoot);
        if (start.at().equals(FrameAddress.NONE)) {
            start.paths().forEach(opener::open);
        } else {
            opener.open(start.paths().get(0), start.at());
        }
        if (start.reopensLastFiles()) layoutMemory.reopen();
    }

    /**
     * Shows the window once the first files are in their tabs, or after a moment if they are slow to read. It is then laid out
     * once, and not first for the welcome screen. {@code news} are messages about saves that an earlier run left unfinished.
     */
    public CompletableFuture<?> showWhenReady(Stage stage, List<String> news) {
        new PictureFirst(tabs, viewport.isArtShown(), studio.clock(), () -> filled.complete(true)).holdBack(editor);
        studio.recovery().news().addAll(news);
        CompletableFuture<Boolean> read = new CompletableFuture<>();
        // Short tasks take turns, so this one runs after those that read the files.
        studio.jobs().runShortTask("Opening", () -> read.complete(true), done -> {});
        return read.completeOnTimeout(false, FIRST_READ_MILLIS, TimeUnit.MILLISECONDS)
                .thenRunAsync(
                        () -> {
                            HiddenPanels.leaveOutUntilShown(stage.getScene().getRoot());
                            stage.show();
                        },
                        Platform::runLater);
    }

    /** Completes when the first file or folder is shown with all its panels. */
    CompletableFuture<?> filled() {
        return filled;
    }

    /** Logs a failure that nothing else has handled, and tells the user. Any thread. */
    void reportUnexpected(Throwable failure) {
        Platform.runLater(() -> studio.jobs().reportUnexpected(failure));
    }

    public Studio studio() {
        return studio;
    }

    public Viewport viewport() {
        return viewport;
    }

    /** Releases the GL context, which some drivers need before the process ends. Any thread. */
    public void stopRendering() {
        renderLoop.close();
    }

    @Override
    public void close() {
        thumbnails.close();
        studio.close();
        stopRendering();
    }
}
