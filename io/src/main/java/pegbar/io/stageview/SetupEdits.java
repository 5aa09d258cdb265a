package pegbar.io.stageview;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import pegbar.io.document.SavedDocument;
import pegbar.io.stage.StageDocument;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.edit.CharacterResizer;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.StageActor;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEdits;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageProp;
import pegbar.model.stage.StageSlot;

/** The edits that can be made on a stage. Each returns the new document of the one file that it changes, or nothing. */
public final class SetupEdits {
    private static final int SCALE_PLACES = 3;

    /**
     * A movement on the stage.
     *
     * @param isNudge whether the numbers in the file change by this much, however far that moves the art
     */
    public record Movement(Vec2 by, boolean isNudge) {
        /** The whole numbers to add to a field, if adding 1 to it moves the art by {@code unit}. */
        Vec2 inUnitsOf(Vec2 unit) {
            return isNudge
                    ? by.times(new Vec2(Math.signum(unit.x()), Math.signum(unit.y())))
                    : new Vec2(unit.x() == 0 ? 0 : by.x() / unit.x(), unit.y() == 0 ? 0 : by.y() / unit.y()).rint();
        }
    }

    private SetupEdits() {}

    /** Moves a character by changing the position in its own file. */
    public static Map<Path, Object> movePosition(LoadedSetup shown, StageSide side, Movement movement) {
        return moveField(
                shown,
                side,
                FieldRole.POSITION,
                movement,
                playable -> StageActor.resting(playable, page -> Optional.empty())
                        .flatMap(actor -> actor.pose(shown.stage()))
                        .map(Pose::middle)
                        .orElseGet(playable::origin));
    }

    /** Moves a character's camera target by changing its own file. */
    public static Map<Path, Object> moveCamera(LoadedSetup shown, StageSide side, Movement movement) {
        return moveField(
                shown,
                side,
                FieldRole.CAMERA,
                movement,
                playable -> StageActor.cameraTarget(shown.stage(), playable, 0));
    }

    private static Map<Path, Object> moveField(
            LoadedSetup shown,
            StageSide side,
            FieldRole role,
            Movement movement,
            Function<PlayableCharacter, Vec2> point) {
        return ofCharacter(shown, side, playable -> {
            CharacterDef character = playable.character();
            Vec2 value = character.fields().pair(role);
            Vec2 unit = point.apply(playable.with(character.with(role, FieldValue.of(value.plus(new Vec2(1, 1))))))
                    .minus(point.apply(playable));
            Vec2 step = movement.inUnitsOf(OffsetEdits.roundOffNoise(unit));
            return step.length() == 0
                    ? character
                    : character.with(role, FieldValue.of(OffsetEdits.roundOffNoise(value.plus(step))));
        });
    }

    /** Moves one animation of a character by changing its offset. */
    public static Map<Path, Object> moveOffset(LoadedSetup shown, StageSide side, int clipId, Movement movement) {
        return ofCharacter(shown, side, playable -> {
            PlayableCharacter staged = StageActor.asStaged(shown.stage(), playable);
            Edit<CharacterDef> edit = movement.isNudge()
                    ? OffsetEdits.nudge(staged, List.of(clipId), movement.by())
                    : OffsetEdits.drag(staged, List.of(clipId), movement.by());
            return edit.apply(playable.character());
        });
    }

    /**
     * Scales a character so that its feet stay where they are on this stage, and its poses stay aligned.
     *
     * @param sole the height at which a pose's solid pixels end
     */
    public static Map<Path, Object> resize(
            LoadedSetup shown, StageSide side, double scale, ToDoubleFunction<Pose> sole) {
        return ofCharacter(shown, side, playable -> {
            if (playable.character().fields().number(FieldRole.SCALE) == scale) return playable.character();
            PlayableCharacter staged = StageActor.asStaged(shown.stage(), playable);
            double slotScale = shown.stage()
                    .slotFor(side, playable.character().fileName())
                    .scale()
                    .x();
            return CharacterResizer.edit(staged, scale * slotScale, sole)
                    .apply(staged.character())
                    .with(FieldRole.SCALE, FieldValue.of(scale));
        });
    }

    /** Moves a prop, or the stage's point for a character. */
    public static Map<Path, Object> moveItem(LoadedSetup shown, StageItem item, Movement movement) {
        return ofStage(
                shown,
                stage -> StageEdits.move(
                        stage, item.id(), item.position().plus(movement.by().rint())));
    }

    /** Moves a camera target by changing the stage's file. */
    public static Map<Path, Object> moveCameraOffset(LoadedSetup shown, StageSlot slot, Movement movement) {
        return ofStage(
                shown,
                stage -> StageEdits.cameraOffset(
                        stage, slot.id(), slot.cameraOffset().plus(movement.by().rint())));
    }

    /**
     * Multiplies a prop's scale, and keeps one point of its picture in place.
     *
     * @param fixedPoint finds that point on the stage
     */
    public static Map<Path, Object> scaleProp(
            LoadedSetup shown, StageProp prop, double factor, Function<LoadedSetup, Vec2> fixedPoint) {
        Vec2 scale = new Vec2(
                DecimalText.round(prop.scale().x() * factor, SCALE_PLACES),
                DecimalText.round(prop.scale().y() * factor, SCALE_PLACES));
        LoadedSetup scaled = shown.with(ofStage(shown, stage -> StageEdits.scale(stage, prop.id(), scale)));
        return moveItem(scaled, prop, new Movement(fixedPoint.apply(shown).minus(fixedPoint.apply(scaled)), false));
    }

    /** Moves a prop some places towards the front, or towards the back if the number is negative. */
    public static Map<Path, Object> reorder(LoadedSetup shown, String propId, int places) {
        return ofStage(
                shown,
                stage -> StageEdits.reorder(
                        stage,
                        propId,
                        stage.items().stream().map(StageItem::id).toList().indexOf(propId) + places));
    }

    public static Map<Path, Object> ofCharacter(
            LoadedSetup shown, StageSide side, Function<PlayableCharacter, CharacterDef> change) {
        return shown.member(side)
                .map(member ->
                        Map.<Path, Object>of(member.file(), member.document().with(change.apply(member.playable()))))
                .orElse(Map.of());
    }

    public static Map<Path, Object> ofStage(LoadedSetup shown, UnaryOperator<StageDef> change) {
        SavedDocument<StageDocument> file = shown.savedStage();
        if (file == null) return Map.of();
        StageDocument document = shown.openStage().document();
        return Map.of(file.path(), document.with(change.apply(document.stage())));
    }
}
