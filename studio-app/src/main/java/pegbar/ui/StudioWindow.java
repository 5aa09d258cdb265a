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
import pegbar.ui.shell.WindowLayoutMemory;
import pegbar.ui.shell.WindowShell;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.ProjectSession;
import pegbar.ui.state.Prompts;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.RenderLoop;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.ThumbnailCache;
import pegbar.ui.workspace.animate.AnimateWorkspace;
import pegbar.ui.workspace.atlas.AtlasWorkspace;
import pegbar.ui.workspace.layers.LayersWorkspace;
import pegbar.ui.workspace.review.ReviewWorkspace;
import pegbar.ui.workspace.scene.SceneWorkspace;
import pegbar.ui.workspace.tune.ImageImportCard;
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
        StackPane overlay = new StackPane(new ImageImportCard(studio).node(), pack.node(), export.node(), tune.node());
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
                                        () -> new TuneWorkspace(studio, viewport, thumbnails)),
                                Workspace.Descriptor.of(
                                        studio,
                                        "Layers",
                                        LayersWorkspace::supports,
                                        () -> new LayersWorkspace(studio, viewport, thumbnails, pack.pack)),
                                Workspace.Descriptor.of(
                                        studio,
                                        "Review",
                                        shown -> true,
                                        () -> new ReviewWorkspace(studio, viewport, thumbnails)),
                                new Workspace.Descriptor(
                                        ProjectSession.WORKSPACE,
                                        () -> studio.projectSession().project().get() != null,
                                        () -> new SceneWorkspace(studio, viewport))),
                        overlay,
                        List.of(
                                pack.pack,
                                pack.packFolder,
                                export.export,
                                tune.tune,
                                LayersWorkspace.newCharacterAction(studio)))
                .install(viewport::rendererMenu);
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
