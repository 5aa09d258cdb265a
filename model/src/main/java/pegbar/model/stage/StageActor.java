package pegbar.model.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.joml.Matrix3x2d;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.DefaultStages;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;

/**
 * A character on a stage, at one moment.
 *
 * @param character its side is its role on the stage
 * @param frame the position in the clip's timeline
 * @param place its number among the characters that share its slot, from 0
 * @param pages the image of each page of its atlas; empty while it is loading, or if it is missing
 */
public record StageActor(
        PlayableCharacter character, Clip clip, int frame, int place, IntFunction<Optional<Page>> pages) {
    /** A character in the first frame of its idle. It is empty if the character has no frames. */
    public static Optional<StageActor> resting(PlayableCharacter character, IntFunction<Optional<Page>> pages) {
        return character.referenceClip().map(clip -> new StageActor(character, clip, 0, 0, pages));
    }

    public StageSlot slot(StageDef stage) {
        return stage.slotFor(character.side(), character.character().fileName());
    }

    /**
     * The character as a stage makes it: scaled by its slot, and on the side that the slot's flip chooses. Ask the
     * result for {@link PlayableCharacter#nameOnThisSide}.
     */
    public static PlayableCharacter asStaged(StageDef stage, PlayableCharacter character) {
        CharacterDef own = character.character();
        StageSlot slot = stage.slotFor(character.side(), own.fileName());
        StageSide unflipped = character.side() == StageSide.PLAYER ? StageSide.OPPONENT : character.side();
        PlayableCharacter sided = character.withSide(slot.flipped() ? StageSide.PLAYER : unflipped);
        return slot.scale().x() == 1 || !own.fields().has(FieldRole.SCALE)
                ? sided
                : sided.with(own.with(
                        FieldRole.SCALE,
                        FieldValue.of(own.fields().number(FieldRole.SCALE)
                                * slot.scale().x())));
    }

    /** The frame at its place on the stage, before the slot's scroll factor applies. */
    public Optional<Pose> pose(StageDef stage) {
        StageSlot slot = slot(stage);
        PlayableCharacter staged = withScriptedScale(slot, asStaged(stage, character));
        List<Pose> poses = staged.poses(clip);
        if (poses.isEmpty()) return Optional.empty();
        Pose pose = poses.get(Math.max(0, Math.min(frame, poses.size() - 1))).moved(shift(stage, character, place));
        double stretch =
                slot.scale().x() == 0 ? 1 : slot.scale().y() / slot.scale().x();
        if (slot.look().angle() == 0 && stretch == 1) return Optional.of(pose);
        Vec2 middle = pose.middle();
        return Optional.of(pose.transformedBy(new Matrix3x2d()
                .translate(middle.x(), middle.y())
                .rotate(Math.toRadians(slot.look().angle()))
                .scale(1, stretch)
                .translate(-middle.x(), -middle.y())));
    }

    public Vec2 cameraTarget(StageDef stage) {
        return cameraTarget(stage, character, place);
    }

    /** The world point that the camera looks at while a character sings. */
    public static Vec2 cameraTarget(StageDef stage, PlayableCharacter character, int place) {
        StageSlot slot = stage.slotFor(character.side(), character.character().fileName());
        PlayableCharacter unscripted = asStaged(stage, character);
        PlayableCharacter staged = slot.scripted().reanchors() ? withScriptedScale(slot, unscripted) : unscripted;
        // A V-Slice character's own target includes the camera offset of the default stage, which this stage replaces.
        Vec2 replaced = stage.engine() == StageEngine.V_SLICE ? DefaultStages.cameraOffset(staged.side()) : Vec2.ZERO;
        return staged.cameraTarget()
                .minus(replaced)
                .plus(shift(stage, character, place))
                .plus(cameraSlot(stage, character).cameraOffset());
    }

    /** The slot that holds a character's camera offset, and that gives the character its depth. */
    public static StageSlot cameraSlot(StageDef stage, PlayableCharacter character) {
        String id = character.character().fileName();
        return stage.takesGirlfriendsPlace(character.side(), id)
                ? stage.slot(character.side())
                : stage.slotFor(character.side(), id);
    }

    /** How far this stage moves a character from where the default stage has it. */
    public static Vec2 shift(StageDef stage, PlayableCharacter character, int place) {
        StageSlot slot = stage.slotFor(character.side(), character.character().fileName());
        return slot.position()
                .plus(slot.spacing().times(place))
                .minus(slot.scripted()
                        .ignoredPartOf(character.character().fields().pair(FieldRole.POSITION)))
                .minus(stage.engine()
                        .characters()
                        .stagePoint(asStaged(stage, character).side()));
    }

    private static PlayableCharacter withScriptedScale(StageSlot slot, PlayableCharacter character) {
        double scale = slot.scripted().scale();
        return scale == 0
                ? character
                : character.with(character.character().with(FieldRole.SCALE, FieldValue.of(scale)));
    }
}
