package pegbar.ui;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import pegbar.gl.GlRenderer;
import pegbar.io.store.DriverRecord;
import pegbar.io.store.Home;
import pegbar.model.playtest.Pace;
import pegbar.styles.StyleClass;
import pegbar.ui.animate.AnimateWorkspace;
import pegbar.ui.atlas.AtlasWorkspace;
import pegbar.ui.layers.LayersWorkspace;
import pegbar.ui.output.ExportCard;
import pegbar.ui.output.PackCard;
import pegbar.ui.output.TuneCard;
import pegbar.ui.review.ReviewWorkspace;
import pegbar.ui.shell.Layout;
import pegbar.ui.shell.Shell;
import pegbar.ui.shell.Workspace;
import pegbar.ui.stage.StageWorkspace;
import pegbar.ui.state.Prompts;
import pegbar.ui.state.Scenery;
import pegbar.ui.state.Studio;
import pegbar.ui.tune.ImageImport;
import pegbar.ui.tune.TuneWorkspace;
import pegbar.ui.viewport.RenderLoop;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Thumbnails;

/** Puts the window together: the state, the render thread, the shell and its workspace. */
public final class StudioWindow implements AutoCloseable {

    private final RenderLoop renderLoop;
    private final Studio studio;
    private final Thumbnails thumbnails;
    private final Viewport viewport;

    /** Fills a stage, without showing it. {@code gl} is called on the render thread. */
    public StudioWindow(Stage stage, Home home, Prompts prompts, Supplier<GlRenderer> gl) {
        this(stage, home, prompts, new RenderLoop(gl, new DriverRecord(home), RenderLoop.PATIENCE));
    }

    /** The same with a render loop that may already be running. The window closes it. */
    StudioWindow(Stage stage, Home home, Prompts prompts, RenderLoop renderLoop) {
        this.renderLoop = renderLoop;
        studio = new Studio(home, prompts, renderLoop::release);
        thumbnails = new Thumbnails(studio.images(), stage.outputScaleXProperty());
        viewport = new Viewport(studio, renderLoop, stage.outputScaleXProperty());
        WindowSize.set(stage, Layout.window(studio.settings().getValue()));
        Scene scene = new Scene(new Region());
        studio.theme().subscribe(theme -> theme.apply(scene));
        stage.setScene(scene);

        PackCard pack = new PackCard(studio);
        ExportCard export = new ExportCard(studio);
        TuneCard tune = new TuneCard(studio);
        StackPane overlay = new StackPane(new ImageImport(studio).node(), pack.node(), export.node(), tune.node());
        overlay.setPickOnBounds(false);
        Stream.of(pack.node(), export.node(), tune.node())
                .forEach(card -> card.getStyleClass().add(StyleClass.FLOATING));
        new Shell(
                        stage,
                        studio,
                        List.of(
                                Workspace.Offer.of(
                                        studio,
                                        "Animate",
                                        shown -> true,
                                        () -> new AnimateWorkspace(studio, viewport, thumbnails)),
                                Workspace.Offer.of(
                                        studio,
                                        "Atlas",
                                        AtlasWorkspace::suits,
                                        () -> new AtlasWorkspace(studio, viewport, thumbnails, pack.pack, tune.tune)),
                                Workspace.Offer.of(
                                        studio,
                                        "Tune",
                                        shown -> Pace.isTunable(shown.character()),
                                        () -> new TuneWorkspace(studio, viewport, thumbnails)),
                                Workspace.Offer.of(
                                        studio,
                                        "Layers",
                                        LayersWorkspace::suits,
                                        () -> new LayersWorkspace(studio, viewport, thumbnails, pack.pack)),
                                Workspace.Offer.of(
                                        studio,
                                        "Review",
                                        shown -> true,
                                        () -> new ReviewWorkspace(studio, viewport, thumbnails)),
                                new Workspace.Offer(
                                        Scenery.WORKSPACE,
                                        () -> studio.scenery().project().get() != null,
                                        () -> new StageWorkspace(studio, viewport))),
                        overlay,
                        List.of(pack.pack, pack.packFolder, export.export, tune.tune, LayersWorkspace.creator(studio)))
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
