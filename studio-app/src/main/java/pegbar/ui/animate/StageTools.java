package pegbar.ui.animate;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import pegbar.model.character.Clip;
import pegbar.model.character.Pose;
import pegbar.model.character.Tweaks;
import pegbar.model.check.Severity;
import pegbar.model.edit.Edit;
import pegbar.model.edit.Offsets;
import pegbar.model.geom.Vec2;
import pegbar.styles.Icon;
import pegbar.ui.state.Editor;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** What the left button and the arrows move: clips, one frame, or a pose by a point of it. */
final class StageTools {
    enum Tool {
        CLIP,
        FRAME,
        MATCH
    }

    private final Studio studio;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.CLIP);
    private final PointMatch matching;
    private final ObservableValue<Boolean> usable;
    private final Action clip;
    private final Action frame;
    private final Action match;

    StageTools(Studio studio, Viewport viewport) {
        this.studio = studio;
        matching = new PointMatch(viewport::redrawSoon);
        usable = studio.shown().map(Shown::canMove).orElse(false);
        clip = Action.choice("Move Clips", tool, Tool.CLIP).key(KeyCode.M).when(usable);
        frame = Action.choice("Move One Frame", tool, Tool.FRAME).key(KeyCode.T).when(usable);
        match = Action.choice("Align by a Point", tool, Tool.MATCH)
                .key(KeyCode.P)
                .when(usable);
        tool.subscribe((before, now) -> {
            matching.reset();
            if (now != Tool.CLIP) studio.active().get().playback().playing().set(false);
        });
        studio.active().subscribe(editor -> tool.set(Tool.CLIP));
    }

    void addTo(MenuModel menu) {
        menu.group(
                clip,
                frame,
                match,
                new Action("Leave the Tool", () -> tool.set(Tool.CLIP))
                        .key(KeyCode.ESCAPE)
                        .when(tool.map(now -> now != Tool.CLIP)));
    }

    Node bar(Node... more) {
        HBox row = new HBox(
                2, Nodes.divider(), clip.tool(Icon.MOVE_CLIP), frame.tool(Icon.MOVE_FRAME), match.tool(Icon.MATCH));
        row.getChildren().addAll(more);
        row.setAlignment(Pos.CENTER_LEFT);
        usable.subscribe(on -> Nodes.show(row, on));
        return row;
    }

    boolean is(Tool which) {
        return tool.get() == which;
    }

    PointMatch matching() {
        return matching;
    }

    String hint(Shown shown) {
        if (!is(Tool.FRAME)) return "";
        return shown.holdsMarks()
                ? "Drag this frame to give it an offset of its own"
                : "Drag this frame; only its trim values in the atlas change";
    }

    Optional<Consumer<Vec2>> press(Shown shown, Director.Press press) {
        if (!shown.canMove()) return Optional.empty();
        Object gesture = new Object();
        int index = shown.editor().playback().frame().get();
        return switch (tool.get()) {
            case CLIP -> {
                List<Integer> selection = shown.selection();
                yield Optional.of(by -> shown.editor().edit(Offsets.drag(shown.figure(), selection, by), gesture));
            }
            case FRAME -> Optional.of(by -> moveFrame(shown, index, by, gesture));
            case MATCH -> {
                matching.click(shown, index, press.point());
                yield Optional.of(by -> {});
            }
        };
    }

    void nudge(Shown shown, ClipActions.Nudge nudge) {
        int index = shown.editor().playback().frame().get();
        if (is(Tool.FRAME)) {
            shown.pose(index)
                    .ifPresent(pose -> moveFrame(
                            shown,
                            index,
                            nudge.steps().times(Math.abs(pose.matrix().m00())),
                            nudge.gesture()));
        } else {
            shown.editor().edit(Offsets.nudge(shown.figure(), shown.selection(), nudge.steps()), nudge.gesture());
        }
    }

    private void moveFrame(Shown from, int index, Vec2 by, Object gesture) {
        Pose pose = from.pose(index).orElse(null);
        if (pose == null || pose.frame().isBlank()) return;
        Editor editor = from.editor();
        editor.playback().seek(index);
        if (from.holdsMarks()) {
            Clip before = from.clip().orElseThrow();
            int found = from.foundIndex(index);
            Clip after = Tweaks.withOffset(
                    before,
                    found,
                    Tweaks.offsets(before).getOrDefault(found, Vec2.ZERO).plus(Offsets.inBox(pose, by)));
            editor.edit(new Edit<>("Move frame", character -> character.withClip(before.id(), old -> after)), gesture);
        } else if (!from.sheets().holdsTrim(pose.frame())) {
            studio.say(
                    Severity.NOTE,
                    "Packer text holds no trim values, so its frames cannot be moved singly; move the clip, or convert the character to Pegbar's own format.");
        } else {
            editor.editFrames("Move frame", List.of(Offsets.dragFrame(pose, by)), gesture);
        }
    }
}
