package pegbar.ui.workspace.animate;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import pegbar.styles.Icon;
import pegbar.ui.app.services.FrameClock;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.inspector.Inspector;
import pegbar.ui.notes.NotesLane;
import pegbar.ui.notes.NotesViewModel;
import pegbar.ui.playback.ClipPlaybackControls;
import pegbar.ui.playback.TimelineView;
import pegbar.ui.shell.Workspace;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportTools;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ProblemActions;
import pegbar.ui.widgets.ThumbnailCache;

/** Clips at the left, the viewport over the timeline, and the inspector at the right. */
public final class AnimateWorkspace implements Workspace {
    private final Viewport viewport;
    private final ViewportTools viewportTools;
    private final ClipPlaybackControls transport;
    private final Inspector inspector;
    private final ClipActions clipActions;
    private final SidePicker sidePicker;
    private final ClipList clips;
    private final VBox centre;
    private final OpenTabs tabs;
    private final StackPane viewportPane;
    private final ViewportContent content;
    private final ViewportToolPicker tools;
    private final BoxActions boxes;
    private final AlignActions align;
    private final MarkerActions marks;
    private final ListedFrameActions frames;
    private final SingMode singing;
    private final SecondCharacterPicker secondCharacter;
    private final ConvertPanel convert;
    private final Action showStage;
    private final ArtistNotes artistNotes;

    public AnimateWorkspace(
            OpenTabs tabs,
            ImageLoader imageLoader,
            Notices notices,
            FrameClock clock,
            ProblemActions problemActions,
            Viewport viewport,
            ThumbnailCache thumbnails,
            AlignActions align,
            NotesViewModel notes,
            BoxActions boxes,
            SecondCharacterPicker secondCharacter,
            ConvertPanel convert,
            ListedFramePicker framePicker,
            Action showStage) {
        this.showStage = showStage;
        this.tabs = tabs;
        this.viewport = viewport;
        viewportTools = new ViewportTools(viewport);
        transport = new ClipPlaybackControls(tabs);
        this.convert = convert;
        inspector = new Inspector(tabs, imageLoader, problemActions, thumbnails, convert::show);
        tools = new ViewportToolPicker(tabs, notices, viewport);
        singing = new SingMode(tabs, viewport, clock);
        this.secondCharacter = secondCharacter;
        this.boxes = boxes;
        this.align = align;
        marks = new MarkerActions(tabs, imageLoader, inspector::editMarkName);
        frames = new ListedFrameActions(tabs, framePicker);
        inspector.addFrameTools(frames.tools());
        content = new AnimateViewportContent(viewport.options(), tools, singing, notes);
        artistNotes = new ArtistNotes(notes);
        notes.located().subscribe(viewport::redrawSoon);
        notes.selectedId().subscribe(viewport::redrawSoon);
        clipActions = new ClipActions(tabs, notices, inspector::editClipName, (shown, nudge) -> {
            if (!MarkerHandles.nudgeSelected(shown, nudge)) tools.nudge(shown, nudge);
        });
        sidePicker = new SidePicker(tabs);
        clips = new ClipList(tabs, thumbnails, clipActions, this::focus);
        viewportPane = Nodes.growing(new StackPane(
                new EmptyViewportMessage(tabs, problemActions).node(), singing.bar(), convert.node(), frames.card()));
        viewportPane.setMinSize(0, 80);
        viewportPane.getChildren().add(boxes.card());
        TimelineView timeline = transport.timeline(thumbnails, inspector::editMarkName, new NotesLane(tabs, notes));
        timeline.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> focus());
        MenuModel boxMenu = new MenuModel("Boxes");
        boxes.addBoxActions(marks.addActionsTo(boxMenu));
        Node boxButton = boxMenu.button("boxes");
        tabs.snapshot()
                .subscribe(shown -> Nodes.setShown(
                        boxButton,
                        shown != null
                                && !shown.isFunkinCharacter()
                                && shown.clip().isPresent()));
        centre = new VBox(
                viewportTools.bar(
                        boxButton,
                        sidePicker.sides(),
                        sidePicker.facings(),
                        secondCharacter.button(),
                        tools.bar(
                                align.selected.toolButton(Icon.ALIGN),
                                singing.toggle.toolButtonWhileEnabled(Icon.SING))),
                viewportPane,
                transport.bar(),
                timeline);
    }

    @Override
    public Panels panels() {
        return new Panels(artistNotes.under(clips.node()), centre, inspector.node(), viewportTools.statusItems());
    }

    @Override
    public void enter() {
        viewportPane.getChildren().add(0, viewport.node());
        viewport.setContent(content);
        // The character may have been moved on its stage.
        viewport.fitIfMoved();
        tabs.current().ifPresent(shown -> shown.editor().playback().playing().set(true));
    }

    @Override
    public void leave() {
        boxes.hideCard();
        singing.stop();
        frames.hideCard();
        viewportPane.getChildren().remove(viewport.node());
    }

    @Override
    public List<MenuModel> menus(MenuModel view) {
        viewportTools.addTo(view);
        sidePicker.addTo(view);
        secondCharacter.addTo(view);
        view.add(List.of(showStage));
        MenuModel play = new MenuModel("_Play");
        transport.addTo(play);
        singing.addTo(play);
        MenuModel toolMenu = new MenuModel("_Tools");
        tools.addTo(toolMenu);
        align.addTo(toolMenu);
        toolMenu.group(convert.convert, convert.create);
        MenuModel clip = clipActions.menu();
        frames.addTo(clip);
        boxes.addMirrorActions(clip);
        boxes.addBoxActions(marks.addTo(clip));
        artistNotes.addTo(clip);
        return List.of(clip, play, toolMenu);
    }

    @Override
    public void focus() {
        viewport.node().requestFocus();
    }
}
