package pegbar.ui.workspace.animate;

import java.util.Collections;
import java.util.List;
import javafx.scene.input.KeyCode;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.edit.HurtBoxProposal;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.services.ImageLoader;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Adding events, boxes and points to a clip of our own format. */
final class MarkerActions {
    private final OpenTabs tabs;
    private final ImageLoader images;
    private final Runnable editName;

    /** {@code editName} puts the cursor in the name of the marker that has just been added. */
    MarkerActions(OpenTabs tabs, ImageLoader images, Runnable editName) {
        this.images = images;
        this.editName = editName;
        this.tabs = tabs;
    }

    /** Adds the submenu of these actions to a menu, and returns that submenu. */
    MenuModel addTo(MenuModel menu) {
        MenuModel own = addActionsTo(new MenuModel("Events and Boxes"));
        menu.submenu(own);
        return own;
    }

    MenuModel addActionsTo(MenuModel menu) {
        return menu.group(
                        add("Add Event", FieldRole.EVENTS, "").withShortcut(KeyCode.E),
                        add("Add Hit Box", FieldRole.BOXES, "hit"),
                        add("Add Hurt Box", FieldRole.BOXES, "hurt"),
                        add("Add Attach Point", FieldRole.POINTS, "attach"))
                .group(new Action(
                                "Delete Event, Box or Point",
                                () -> tabs.current()
                                        .flatMap(TabSnapshot::selectedMark)
                                        .ifPresent(marker -> {
                                            tabs.active().get().viewOptions().selectMark(null);
                                            tabs.active()
                                                    .get()
                                                    .editClip("Delete " + marker.name(), marker::removeFrom, null);
                                        }))
                        .withShortcut(KeyCode.DELETE)
                        .withKeyPriority()
                        .enabledWhen(
                                tabs.snapshot()
                                        .map(shown -> shown.selectedMark().isPresent()),
                                "Select a box, a point or an event first."))
                .add(List.of(new Action(
                                "Deselect",
                                () -> tabs.active().get().viewOptions().selectMark(null))
                        .withShortcut(KeyCode.ESCAPE)
                        .enabledWhen(
                                tabs.snapshot()
                                        .map(shown -> shown.selectedMark().isPresent()),
                                "No box, point or event is selected.")));
    }

    /**
     * An action that adds a marker. Events and hit boxes start on the current frame only, and other markers cover the
     * whole clip. A hurt box starts round the art.
     */
    private Action add(String name, FieldRole role, String kind) {
        return new Action(
                        name,
                        () -> tabs.current().ifPresent(shown -> {
                            int index = tabs.frame().getValue();
                            Clip clip = shown.clip().orElseThrow();
                            Rect art = bodyOf(
                                    shown, shown.pose(index).orElseThrow().frame());
                            Vec2 middle = art.centre().rint();
                            Rect area = role != FieldRole.BOXES
                                    ? new Rect(middle.x(), middle.y(), 0, 0)
                                    : kind.equals("hit")
                                            ? new Rect(
                                                    middle.x(),
                                                    middle.y() - Math.ceil(art.height() / 4),
                                                    Math.ceil(art.width() / 2),
                                                    Math.ceil(art.height() / 4))
                                            : art;
                            boolean once = role == FieldRole.EVENTS || kind.equals("hit");
                            ClipMarker marker = ClipMarker.create(
                                    clip,
                                    role,
                                    kind,
                                    once ? shown.matchedFrameIndex(index) : 0,
                                    once
                                            ? shown.matchedFrameIndex(index)
                                            : Collections.max(shown.playable().playOrder(clip)),
                                    area);
                            shown.editor().playback().seek(index);
                            shown.editor().editClip("Add " + marker.name(), marker::putIn, null);
                            shown.editor().viewOptions().selectMark(marker);
                            editName.run();
                        }))
                .enabledWhen(
                        tabs.snapshot()
                                .map(shown -> shown.canHoldMarks()
                                        && !shown.timeline().isEmpty()),
                        "Select an animation of a Pegbar character. Other files cannot hold boxes, points or events.");
    }

    /** A trimmed frame already fits its art. The cell of an untrimmed one is often several times as large as the body. */
    private Rect bodyOf(TabSnapshot shown, Frame frame) {
        return images.pageOf(shown.sheets(), frame)
                .filter(page -> !frame.isBlank() && frame.drawnBounds().equals(frame.box()))
                .flatMap(page -> HurtBoxProposal.bodyOf(frame.sprite(page)))
                .orElse(frame.drawnBounds());
    }
}
