package pegbar.model.playtest;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;

/**
 * The frames of one action in one facing, as a range of the game's frame indices.
 *
 * @param first a cell's flat index in a grid; otherwise the start of a range that no other clip shares
 * @param poses in world units, with y down and the character's origin at 0, 0
 */
public record ActionFrames(Clip clip, long first, List<Pose> poses, Timeline timeline) {
    /**
     * Finds a character's clip for an action. In Pegbar's own format, it tries a name such as {@code walk-left}, then
     * the opposite side's clip mirrored, and then {@code walk}, which is assumed to face right.
     */
    public static Optional<ActionFrames> of(PlayableCharacter playable, PlayerAction move, Facing facing) {
        CharacterDef character = playable.character();
        if (character.fields().has(FieldRole.TILE_SIZE)) {
            return character.clipNamed(move.title()).flatMap(clip -> of(playable.withFacing(facing), clip, false));
        }
        String other = facing == Facing.LEFT ? "right" : "left";
        for (String way : facing == Facing.LEFT || facing == Facing.RIGHT
                ? List.of(facing.id(), other, "")
                : List.of(facing.id(), "", "right", "left")) {
            Optional<Clip> found = character.clips().stream()
                    .filter(clip -> clip.name().replaceAll("[-_ ]", "").equalsIgnoreCase(move.title() + way))
                    .reduce((earlier, later) -> later);
            boolean mirrored =
                    (facing == Facing.LEFT && !way.equals("left")) || (facing == Facing.RIGHT && way.equals("left"));
            if (found.isPresent()) return of(playable, found.get(), mirrored);
        }
        return Optional.empty();
    }

    /** Returns the frames of a given clip, in the facing of {@code playable}. */
    public static Optional<ActionFrames> of(PlayableCharacter playable, Clip clip, boolean mirrored) {
        CharacterDef character = playable.character();
        PlayableCharacter own = playable.withSide(
                character.fields().flag(FieldRole.MADE_AS_PLAYER) ? StageSide.PLAYER : StageSide.OPPONENT);
        Timeline timeline = own.timeline(clip);
        if (timeline.isEmpty()) return Optional.empty();
        double scale = MovementSpeeds.worldScale(character);
        Matrix3x2d toWorld = new Matrix3x2d()
                .scale(mirrored ? -scale : scale, scale)
                .translate(-own.origin().x(), -own.origin().y());
        long first = clip.fields().has(FieldRole.START_ROW)
                ? Long.parseLong(timeline.frames().get(0).name())
                : (1L + character.clips().indexOf(clip)) * Timeline.MAX_FRAMES;
        return Optional.of(new ActionFrames(
                clip,
                first,
                own.poses(clip).stream()
                        .map(pose -> pose.transformedBy(toWorld))
                        .toList(),
                timeline));
    }

    long last() {
        return first + poses.size() - 1;
    }

    boolean containsIndex(long index) {
        return index >= first && index <= last();
    }

    boolean isGrid() {
        return clip.fields().has(FieldRole.START_ROW);
    }
}
