package pegbar.model.playtest;

import java.util.List;
import java.util.Optional;
import org.joml.Matrix3x2d;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.field.Role;

/**
 * One move in one facing, as the game counts it: a run of indices.
 *
 * @param first a cell's flat index in a grid; otherwise the start of a range that no other clip shares
 * @param poses in world units, with y down and the character's origin at 0, 0
 */
public record Reel(Clip clip, long first, List<Pose> poses, Timeline timeline) {
    /**
     * Finds a character's clip. In our own file that is {@code walk-left} and the like, or else the opposite side's
     * clip mirrored, or else {@code walk}, which is taken to face right.
     */
    public static Optional<Reel> of(Figure figure, Move move, Facing facing) {
        CharacterDef character = figure.character();
        if (character.fields().has(Role.TILE_SIZE)) {
            return character.clipNamed(move.title()).flatMap(clip -> of(figure.turned(facing), clip, false));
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
            if (found.isPresent()) return of(figure, found.get(), mirrored);
        }
        return Optional.empty();
    }

    /** A clip as it is, in the figure's facing. */
    public static Optional<Reel> of(Figure figure, Clip clip, boolean mirrored) {
        CharacterDef character = figure.character();
        Figure own = figure.on(character.fields().flag(Role.MADE_AS_PLAYER) ? Side.PLAYER : Side.OPPONENT);
        Timeline timeline = own.timeline(clip);
        if (timeline.isEmpty()) return Optional.empty();
        double scale = Pace.worldScale(character);
        Matrix3x2d toWorld = new Matrix3x2d()
                .scale(mirrored ? -scale : scale, scale)
                .translate(-own.origin().x(), -own.origin().y());
        long first = clip.fields().has(Role.START_ROW)
                ? Long.parseLong(timeline.frames().get(0).name())
                : (1L + character.clips().indexOf(clip)) * Timeline.MAX_FRAMES;
        return Optional.of(new Reel(
                clip,
                first,
                own.poses(clip).stream().map(pose -> pose.under(toWorld)).toList(),
                timeline));
    }

    long last() {
        return first + poses.size() - 1;
    }

    boolean holds(long index) {
        return index >= first && index <= last();
    }

    boolean isGrid() {
        return clip.fields().has(Role.START_ROW);
    }
}
