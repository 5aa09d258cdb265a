package pegbar.ui.animate;

import java.util.List;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.shell.Workspace;
import pegbar.ui.state.Studio;
import pegbar.ui.timeline.FrameStrip;
import pegbar.ui.timeline.Lanes;
import pegbar.ui.timeline.Transport;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.viewport.ViewportTools;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.Thumbnails;

/** Clips at the left, the viewport over the timeline, and the inspector at the right. */
public final class AnimateWorkspace implements Workspace {
    private final Viewport viewport;
    private final ViewportTools viewportTools;
    private final Transport transport;
    private final Inspector inspector;
    private final ClipActions clipActions;
    private final Standing standing;
    private final ClipList clips;
    private final VBox centre;
    private final Studio studio;
    private final StackPane stage;
    private final Director director;
    private final StageTools tools;
    private final AlignActions align;
    private final MarkActions marks;
    private final SingMode singing;
    private final Company company;
    private final ConvertPanel convert;

    public AnimateWorkspace(Studio studio, Viewport viewport, Thumbnails thumbnails) {
        this.studio = studio;
        this.viewport = viewport;
        viewportTools = new ViewportTools(viewport);
        transport = new Transport(studio);
        convert = new ConvertPanel(studio);
        inspector = new Inspector(studio, thumbnails, convert::show);
        tools = new StageTools(studio, viewport);
        singing = new SingMode(studio, viewport);
        company = new Company(studio);
        align = new AlignActions(studio);
        marks = new MarkActions(studio, inspector::editMarkName);
        director = new AnimateDirector(viewport.options(), tools, singing);
        clipActions = new ClipActions(studio, inspector::editClipName, tools::nudge);
        standing = new Standing(studio);
        clips = new ClipList(studio, thumbnails, clipActions, this::focus);
        stage = Nodes.growing(new StackPane(new NothingToShow(studio).node(), singing.bar(), convert.node()));
        stage.setMinSize(0, 80);
        FrameStrip strip = new FrameStrip(studio, thumbnails);
        strip.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> focus());
        Lanes lanes = new Lanes(studio, strip);
        lanes.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> focus());
        centre = new VBox(
                viewportTools.bar(
                        standing.sides(),
                        standing.facings(),
                        company.button(),
                        tools.bar(align.selected.tool(Icon.ALIGN), singing.toggle.tool(Icon.SING))),
                stage,
                transport.bar(),
                strip,
                lanes);
    }

    @Override
    public Panels panels() {
        return new Panels(clips.node(), centre, inspector.node(), viewportTools.statusItems());
    }

    @Override
    public void enter() {
        stage.getChildren().add(0, viewport.node());
        viewport.directBy(director);
        studio.current().ifPresent(shown -> shown.editor().playback().playing().set(true));
    }

    @Override
    public void leave() {
        singing.stop();
        stage.getChildren().remove(viewport.node());
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        viewportTools.addTo(view);
        standing.addTo(view);
        company.addTo(view);
        MenuModel play = new MenuModel("_Play");
        transport.addTo(play);
        singing.addTo(play);
        MenuModel toolMenu = new MenuModel("_Tools");
        tools.addTo(toolMenu);
        align.addTo(toolMenu);
        toolMenu.group(convert.convert, convert.create);
        MenuModel clip = clipActions.menu();
        marks.addTo(clip);
        return List.of(clip, play, toolMenu);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
