package pegbar.ui.workspace.animate;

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
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.Pose;
import pegbar.model.check.Severity;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.geom.Vec2;
import pegbar.styles.Icon;
import pegbar.ui.app.services.Notices;
import pegbar.ui.app.tabs.DocumentTab;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;
import pegbar.ui.widgets.Nodes;

/** Chooses what the left button and the arrow keys do: move clips, move one frame, or align a pose by a point. */
final class ViewportToolPicker {
    enum Tool {
        CLIP,
        FRAME,
        MATCH
    }

    private final Notices notices;
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.CLIP);
    private final PointAlignmentTool pointMatch;
    private final ObservableValue<Boolean> usable;
    private final Action clip;
    private final Action frame;
    private final Action match;

    ViewportToolPicker(OpenTabs tabs, Notices notices, Viewport viewport) {
        this.notices = notices;
        pointMatch = new PointAlignmentTool(viewport::redrawSoon);
        usable = tabs.snapshot().map(TabSnapshot::canMove).orElse(false);
        clip = Action.choice("Move Animations", tool, Tool.CLIP)
                .withShortcut(KeyCode.M)
                .enabledWhen(usable, "Select an animation that has an offset. Plain sheets and grids have none.");
        frame = Action.choice("Move One Frame", tool, Tool.FRAME)
                .withShortcut(KeyCode.T)
                .enabledWhen(usable, "Select an animation that has an offset. Plain sheets and grids have none.");
        match = Action.choice("Align by a Point", tool, Tool.MATCH)
                .withShortcut(KeyCode.P)
                .enabledWhen(usable, "Select an animation that has an offset. Plain sheets and grids have none.");
        tool.subscribe((before, now) -> {
            pointMatch.reset();
            if (now != Tool.CLIP) {
                tabs.active().get().playback().playing().set(false);
            }
        });
        tabs.active().subscribe(editor -> tool.set(Tool.CLIP));
    }

    void addTo(MenuModel menu) {
        menu.group(
                clip,
                frame,
                match,
                new Action("Leave the Tool", () -> tool.set(Tool.CLIP))
                        .withShortcut(KeyCode.ESCAPE)
                        .enabledWhen(tool.map(now -> now != Tool.CLIP), "No other tool is in use."));
    }

    Node bar(Node... more) {
        HBox row = new HBox(
                2,
                Nodes.divider(),
                clip.toolButton(Icon.MOVE_CLIP),
                frame.toolButton(Icon.MOVE_FRAME),
                match.toolButton(Icon.MATCH));
        row.getChildren().addAll(more);
        row.setAlignment(Pos.CENTER_LEFT);
        usable.subscribe(on -> Nodes.setShown(row, on));
        return row;
    }

    boolean is(Tool which) {
        return tool.get() == which;
    }

    PointAlignmentTool pointMatch() {
        return pointMatch;
    }

    String hint(TabSnapshot shown) {
        if (!is(Tool.FRAME)) return "";
        return shown.canHoldMarks()
                ? "Drag this frame to give it an offset of its own"
                : "Drag this frame; only its trim values in the atlas change";
    }

    Optional<Consumer<Vec2>> press(TabSnapshot shown, ViewportContent.MousePress mousePress) {
        if (!shown.canMove()) return Optional.empty();
        Object gesture = new Object();
        int index = shown.editor().playback().frame().get();
        return switch (tool.get()) {
            case CLIP -> {
                List<Integer> selection = shown.selection();
                yield Optional.of(
                        by -> shown.editor().edit(OffsetEdits.drag(shown.playable(), selection, by), gesture));
            }
            case FRAME -> Optional.of(by -> moveFrame(shown, index, by, gesture));
            case MATCH -> {
                pointMatch.click(shown, index, mousePress.point());
                yield Optional.of(by -> {});
            }
        };
    }

    void nudge(TabSnapshot shown, ClipActions.Nudge nudge) {
        int index = shown.editor().playback().frame().get();
        if (is(Tool.FRAME)) {
            shown.pose(index)
                    .ifPresent(pose -> moveFrame(
                            shown,
                            index,
                            nudge.steps().times(Math.abs(pose.matrix().m00())),
                            nudge.gesture()));
        } else {
            shown.editor().edit(OffsetEdits.nudge(shown.playable(), shown.selection(), nudge.steps()), nudge.gesture());
        }
    }

    private void moveFrame(TabSnapshot from, int index, Vec2 by, Object gesture) {
        Pose pose = from.pose(index).orElse(null);
        if (pose == null || pose.frame().isBlank()) return;
        DocumentTab editor = from.editor();
        editor.playback().seek(index);
        if (from.canHoldMarks()) {
            Clip before = from.clip().orElseThrow();
            int found = from.matchedFrameIndex(index);
            Clip after = FrameOverrides.withOffset(
                    before,
                    found,
                    FrameOverrides.offsets(before)
                            .getOrDefault(found, Vec2.ZERO)
                            .plus(OffsetEdits.toBoxMovement(pose, by)));
            editor.edit(new Edit<>("Move frame", character -> character.withClip(before.id(), old -> after)), gesture);
        } else if (!from.sheets().canStoreTrim(pose.frame())) {
            notices.say(
                    Severity.NOTE,
                    "Packer text holds no trim values, so its frames cannot be moved singly; move the animation, or convert the character to Pegbar's own format.");
        } else {
            editor.editFrames("Move frame", List.of(OffsetEdits.dragFrame(pose, by)), gesture);
        }
    }
}
