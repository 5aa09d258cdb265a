package pegbar.ui.animate;

import java.util.Collections;
import javafx.scene.input.KeyCode;
import pegbar.model.character.Clip;
import pegbar.model.character.Mark;
import pegbar.model.field.Role;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/** Adding events, boxes and points to a clip of our own format. */
final class MarkActions {
    private final Studio studio;
    private final Runnable editName;

    /** {@code editName} puts the cursor in the name of the one that has just been added. */
    MarkActions(Studio studio, Runnable editName) {
        this.editName = editName;
        this.studio = studio;
    }

    void addTo(MenuModel menu) {
        menu.submenu(new MenuModel("Events and Boxes")
                .group(
                        add("Add Event", Role.EVENTS, "").key(KeyCode.E),
                        add("Add Hit Box", Role.BOXES, "hit"),
                        add("Add Hurt Box", Role.BOXES, "hurt"),
                        add("Add Attach Point", Role.POINTS, "attach"))
                .group(new Action(
                                "Delete Event, Box or Point",
                                () -> studio.current().flatMap(Shown::mark).ifPresent(mark -> {
                                    studio.active().get().aids().selectMark(null);
                                    studio.active().get().editClip("Delete " + mark.name(), mark::removeFrom, null);
                                }))
                        .key(KeyCode.DELETE)
                        .ahead()
                        .when(studio.shown().map(shown -> shown.mark().isPresent()))));
    }

    /** A hit lasts one frame at first, and the rest the whole clip. A box starts round the art. */
    private Action add(String name, Role role, String kind) {
        return new Action(
                        name,
                        () -> studio.current().ifPresent(shown -> {
                            int index = studio.frame().getValue();
                            Clip clip = shown.clip().orElseThrow();
                            Rect art = shown.pose(index).orElseThrow().frame().drawn();
                            Vec2 middle = art.centre().rint();
                            Rect area = role != Role.BOXES
                                    ? new Rect(middle.x(), middle.y(), 0, 0)
                                    : kind.equals("hit")
                                            ? new Rect(
                                                    middle.x(),
                                                    middle.y() - Math.ceil(art.height() / 4),
                                                    Math.ceil(art.width() / 2),
                                                    Math.ceil(art.height() / 4))
                                            : art;
                            boolean once = role == Role.EVENTS || kind.equals("hit");
                            Mark mark = Mark.fresh(
                                    clip,
                                    role,
                                    kind,
                                    once ? shown.foundIndex(index) : 0,
                                    once
                                            ? shown.foundIndex(index)
                                            : Collections.max(shown.figure().order(clip)),
                                    area);
                            shown.editor().playback().seek(index);
                            shown.editor().editClip("Add " + mark.name(), mark::putIn, null);
                            shown.editor().aids().selectMark(mark);
                            editName.run();
                        }))
                .when(studio.shown()
                        .map(shown -> shown.holdsMarks() && !shown.timeline().isEmpty()));
    }
}
