package pegbar.ui;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import pegbar.gl.GlRenderer;
import pegbar.io.settings.GlDriverRecord;
import pegbar.io.store.UserFolders;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.styles.StyleClass;
import pegbar.ui.export.ExportCard;
import pegbar.ui.export.PackCard;
import pegbar.ui.export.TuneCard;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.shell.WindowLayoutMemory;
import pegbar.ui.shell.WindowShell;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.ProjectSession;
import pegbar.ui.state.Prompts;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.RenderLoop;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;
import pegbar.ui.workspace.animate.AnimateWorkspace;
import pegbar.ui.workspace.atlas.AtlasWorkspace;
import pegbar.ui.workspace.layers.LayersWorkspace;
import pegbar.ui.workspace.review.ComparisonReportSaver;
import pegbar.ui.workspace.review.ComparisonViewModel;
import pegbar.ui.workspace.review.FrameReportCopier;
import pegbar.ui.workspace.review.NotesViewModel;
import pegbar.ui.workspace.review.ReviewViewModel;
import pegbar.ui.workspace.review.ReviewWorkspace;
import pegbar.ui.workspace.scene.AssetsViewModel;
import pegbar.ui.workspace.scene.SceneViewModel;
import pegbar.ui.workspace.scene.SceneWorkspace;
import pegbar.ui.workspace.tune.ImageImportCard;
import pegbar.ui.workspace.tune.TuneViewModel;
import pegbar.ui.workspace.tune.TuneWorkspace;

/** Puts the window together: the state, the render thread, the shell and its workspace. */
public final class StudioWindow implements AutoCloseable {

    private final RenderLoop renderLoop;
    private final Studio studio;
    private final ThumbnailCache thumbnails;
    private final Viewport viewport;

    /** Fills a stage, without showing it. {@code gl} is called on the render thread. */
    public StudioWindow(Stage stage, UserFolders home, Prompts prompts, Supplier<GlRenderer> gl) {
        this(stage, home, prompts, new RenderLoop(gl, new GlDriverRecord(home), RenderLoop.DRIVER_TIMEOUT));
    }

    /** The same with a render loop that may already be running. The window closes it. */
    StudioWindow(Stage stage, UserFolders home, Prompts prompts, RenderLoop renderLoop) {
        this.renderLoop = renderLoop;
        studio = new Studio(home, prompts, renderLoop::release);
        thumbnails = new ThumbnailCache(studio.images(), stage.outputScaleXProperty());
        viewport = new Viewport(
                studio.tabs(),
                studio.images(),
                studio.settings(),
                studio.notices(),
                renderLoop,
                stage.outputScaleXProperty());
        WindowSize.set(stage, WindowLayoutMemory.windowBounds(studio.settings().get()));
        Scene scene = new Scene(new Region());
        studio.settings().theme().subscribe(theme -> theme.apply(scene));
        stage.setScene(scene);

        PackCard pack = new PackCard(studio);
        ExportCard export = new ExportCard(studio);
        TuneCard tune = new TuneCard(studio);
        StackPane overlay = new StackPane(
                new ImageImportCard(studio.tabs(), studio.opener(), studio.prompts(), studio.jobs(), studio.workspace())
                        .node(),
                pack.node(),
                export.node(),
                tune.node());
        overlay.setPickOnBounds(false);
        Stream.of(pack.node(), export.node(), tune.node())
                .forEach(card -> card.getStyleClass().add(StyleClass.FLOATING));
        new WindowShell(
                        stage,
                        studio,
                        List.of(
                                Workspace.Descriptor.of(
                                        studio,
                                        "Animate",
                                        shown -> true,
                                        () -> new AnimateWorkspace(studio, viewport, thumbnails)),
                                Workspace.Descriptor.of(
                                        studio,
                                        "Atlas",
                                        AtlasWorkspace::supports,
                                        () -> new AtlasWorkspace(studio, viewport, thumbnails, pack.pack, tune.tune)),
                                Workspace.Descriptor.of(
                                        studio,
                                        "Tune",
                                        shown -> MovementSpeeds.isTunable(shown.character()),
                                        this::newTuneWorkspace),
                                Workspace.Descriptor.of(
                                        studio,
                                        "Layers",
                                        LayersWorkspace::supports,
                                        () -> new LayersWorkspace(studio, viewport, thumbnails, pack.pack)),
                                Workspace.Descriptor.of(studio, "Review", shown -> true, this::newReviewWorkspace),
                                new Workspace.Descriptor(
                                        ProjectSession.WORKSPACE,
                                        () -> studio.projectSession().project().get() != null,
                                        this::newSceneWorkspace)),
                        overlay,
                        List.of(
                                pack.pack,
                                pack.packFolder,
                                export.export,
                                tune.tune,
                                LayersWorkspace.newCharacterAction(studio)))
                .install(viewport::rendererMenu);
    }

    private Workspace newTuneWorkspace() {
        TuneViewModel model = new TuneViewModel(
                studio.tabs(), studio.opener(), studio.prompts(), studio.jobs(), studio.images(), studio.notices());
        Inspector inspector = new Inspector(
                studio.tabs(),
                studio.images(),
                new ProblemActions(studio.tabs(), studio.opener()),
                thumbnails,
                () -> {});
        return new TuneWorkspace(model, inspector, viewport, thumbnails, studio.clock());
    }

    private Workspace newReviewWorkspace() {
        ReviewViewModel model = new ReviewViewModel(
                studio.tabs(), studio.opener(), studio.prompts(), studio.jobs(), studio.images(), studio.clock());
        ComparisonViewModel comparison = new ComparisonViewModel(
                model,
                studio.tabs(),
                studio.opener(),
                studio.prompts(),
                studio.settings(),
                studio.jobs(),
                studio.images(),
                studio.shutdown());
        NotesViewModel notes = new NotesViewModel(
                model,
                studio.opener(),
                studio.prompts(),
                studio.settings(),
                studio.jobs(),
                studio.notices(),
                studio.shutdown());
        FrameReportCopier frameReport = new FrameReportCopier(
                model, comparison, notes, studio.jobs(), studio.images(), studio.home(), studio.notices());
        ComparisonReportSaver comparisonReport = new ComparisonReportSaver(
                comparison,
                studio.tabs(),
                studio.settings(),
                studio.prompts(),
                studio.jobs(),
                studio.images(),
                studio.writer(),
                studio.notices());
        return new ReviewWorkspace(
                model,
                comparison,
                notes,
                frameReport,
                comparisonReport,
                viewport,
                thumbnails,
                studio.images(),
                studio.settings().theme(),
                studio.clock());
    }

    private Workspace newSceneWorkspace() {
        SceneViewModel model = new SceneViewModel(
                studio.projectSession(),
                studio.tabs(),
                studio.settings(),
                studio.jobs(),
                studio.notices(),
                studio.saving(),
                studio.shutdown());
        AssetsViewModel assets = new AssetsViewModel(
                model,
                studio.opener(),
                studio.prompts(),
                studio.settings(),
                studio.jobs(),
                studio.writer(),
                studio.notices());
        return new SceneWorkspace(model, assets, viewport, studio.clock());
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
