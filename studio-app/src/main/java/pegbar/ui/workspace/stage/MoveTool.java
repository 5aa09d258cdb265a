package pegbar.ui.workspace.stage;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import pegbar.io.stageview.CastMember;
import pegbar.io.stageview.LoadedSetup;
import pegbar.io.stageview.SetupEdits;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageSlot;

/** Decides what a drag or an arrow key changes, and in which file. */
final class MoveTool {
    /** Nudges closer together than this are one step to undo. */
    private static final long NUDGE_GESTURE_NANOS = TimeUnit.MILLISECONDS.toNanos(700);

    /** What moving a character changes. */
    enum Target {
        POSITION,
        STAGE_POINT,
        POSE_OFFSET
    }

    /**
     * One value that can be moved.
     *
     * @param label the name of the undo step
     * @param value the value's name, such as "the position of dad"
     */
    record Move(
            String label,
            String value,
            String fileName,
            BiFunction<LoadedSetup, SetupEdits.Movement, Map<Path, Object>> edit) {
        String description() {
            return value + " in " + fileName;
        }
    }

    final ObjectProperty<Target> target = new SimpleObjectProperty<>(Target.POSITION);
    private final StageViewModel model;
    private final StageAnimator animator;
    private Object nudgeGesture = new Object();
    private long lastNudge;

    MoveTool(StageViewModel model, StageAnimator animator) {
        this.model = model;
        this.animator = animator;
    }

    /** What moving something would change. It is empty if the thing cannot be moved. */
    Optional<Move> moveOf(StageSelection thing) {
        return model.current()
                .flatMap(shown -> thing instanceof StageSelection.OfSide one
                        ? shown.member(one.side()).flatMap(member -> moveOf(shown, member))
                        : moveOfProp(shown, ((StageSelection.OfProp) thing).id()));
    }

    private Optional<Move> moveOfProp(LoadedSetup shown, String id) {
        return StageViewModel.prop(shown, id)
                .filter(prop -> !shown.isPlacedByScript(prop))
                .map(prop -> moveOfItem("Move prop", "the position of " + prop.name(), id));
    }

    private Move moveOfItem(String label, String value, String id) {
        return new Move(
                label,
                value,
                model.stageFileName(),
                (from, by) -> from.stage()
                        .item(id)
                        .map(item -> SetupEdits.moveItem(from, item, by))
                        .orElse(Map.of()));
    }

    private Optional<Move> moveOf(LoadedSetup shown, CastMember member) {
        StageSide side = member.side();
        String file = StageViewModel.nameOf(member.file());
        StageSlot slot = shown.stage().slotFor(side, member.character().fileName());
        return switch (target.get()) {
            case POSITION ->
                Optional.of(new Move(
                                "Move character",
                                "the position of " + member.id(),
                                file,
                                (from, by) -> SetupEdits.movePosition(from, side, by)))
                        .filter(any ->
                                !(slot.scripted().fixesX() && slot.scripted().fixesY()));
            case STAGE_POINT ->
                Optional.ofNullable(shown.savedStage())
                        .filter(any -> !shown.isPlacedByScript(slot))
                        .map(any -> moveOfItem("Move stage point", "the point of the " + slot.name(), slot.id()));
            case POSE_OFFSET ->
                animator.clipToNudge(member)
                        .map(clip -> new Move(
                                "Move offset",
                                "the offset of " + clip.name(),
                                file,
                                (from, by) -> SetupEdits.moveOffset(from, side, clip.id(), by)));
        };
    }

    /** What moving a character's camera target would change. */
    Optional<Move> cameraMoveOf(LoadedSetup shown, CastMember member) {
        if (target.get() != Target.STAGE_POINT) {
            return Optional.of(new Move(
                    "Move camera target",
                    "the camera of " + member.id(),
                    StageViewModel.nameOf(member.file()),
                    (from, by) -> SetupEdits.moveCamera(from, member.side(), by)));
        }
        StageSlot slot = StageActor.cameraSlot(shown.stage(), member.playable());
        return Optional.ofNullable(shown.savedStage())
                .filter(any -> !shown.isAimedByScript(slot))
                .map(any -> new Move(
                        "Move camera target",
                        "the camera of the " + slot.name(),
                        model.stageFileName(),
                        (from, by) -> SetupEdits.moveCameraOffset(from, slot, by)));
    }

    /** The numbers of the offset that the arrow keys change, if they change one. */
    Optional<String> offsetText() {
        return model.selectedMember()
                .filter(any -> target.get() == Target.POSE_OFFSET)
                .flatMap(animator::clipToNudge)
                .map(clip -> FieldValue.of(clip.fields().pair(FieldRole.OFFSET)).display());
    }

    /** Says why the selection cannot be moved. */
    String whyFixed() {
        if (model.selectedProp().isPresent()) {
            return "A Lua script places this prop, so it can be moved only in that script.";
        }
        if (model.selectedMember().isEmpty()) return "Click a character or a prop to select it.";
        if (target.get() == Target.POSE_OFFSET) {
            return animator.isSongPlaying()
                    ? "This character has not sung yet. Wait for a note, or pause to move the pose that it shows."
                    : "This character shows no animation.";
        }
        if (target.get() == Target.POSITION) {
            return "A Lua script places this character, so its own position has no effect here.";
        }
        return model.stageFileName().isEmpty()
                ? "This stage has no JSON or XML file that could hold its points."
                : "A Lua script sets this point, so it can be moved only in that script.";
    }

    /** Makes the next keys move the same pose as this key does. */
    void keepPose() {
        if (target.get() == Target.POSE_OFFSET) model.selectedMember().ifPresent(animator::keepPoseToNudge);
    }

    void nudge(Vec2 steps) {
        keepPose();
        moveOf(model.selection.get()).ifPresent(move -> {
            if (System.nanoTime() - lastNudge > NUDGE_GESTURE_NANOS) nudgeGesture = new Object();
            lastNudge = System.nanoTime();
            model.editFurther(
                    move.label(),
                    List.of(nudgeGesture, move.description()),
                    now -> move.edit().apply(now, new SetupEdits.Movement(steps, true)));
        });
    }
}
