package pegbar.model.character;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Profile;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * A character with its frames, standing on a side and facing a way: all that is needed to play it.
 *
 * @param profile the rules to find frames by; null for those of the character's own engine
 */
public record Figure(
        CharacterDef character,
        Atlas atlas,
        Side side,
        Facing facing,
        @Nullable Profile profile) {
    public Figure(CharacterDef character, Atlas atlas) {
        this(character, atlas, Side.OPPONENT, Facing.DOWN, null);
    }

    public Figure turned(Facing way) {
        return new Figure(character, atlas, side, way, profile);
    }

    public Figure on(Side other) {
        return new Figure(character, atlas, other, facing, profile);
    }

    public Figure with(CharacterDef changed) {
        return new Figure(changed, atlas, side, facing, profile);
    }

    public Figure over(Atlas other) {
        return new Figure(character, other, side, facing, profile);
    }

    public Figure under(@Nullable Profile other) {
        return new Figure(character, atlas, side, facing, other);
    }

    public Engine engine() {
        return profile == null ? character.engine() : character.engine().under(profile.rules());
    }

    public Timeline timeline(Clip clip) {
        return engine().timeline(character, clip, atlas, facing);
    }

    /** Its clips as the game registers them. */
    public ClipSet clips() {
        ClipSet clips = new ClipSet();
        character.clips().forEach(clip -> clips.add(playedAs(clip.name()), timeline(clip)));
        return clips;
    }

    /** The name that a clip answers to on this side. It also gives the clip that answers to a name. */
    public String playedAs(String name) {
        boolean otherSide = character.fields().flag(Role.MADE_AS_PLAYER) != (side == Side.PLAYER);
        return otherSide && engine().mirrorsSides() ? ClipNames.mirrored(name) : name;
    }

    /** Each frame of a clip's timeline, where the game puts it. */
    public List<Pose> poses(Clip clip) {
        List<Frame> frames = timeline(clip).frames();
        Engine.Placement placement = engine().place(character, clip, atlas, side);
        return new AbstractList<>() {
            @Override
            public Pose get(int index) {
                return new Pose(frames.get(index), placement.of(index, frames.get(index)));
            }

            @Override
            public int size() {
                return frames.size();
            }
        };
    }

    /** For each position of a clip's timeline, the frame's place among those that the clip finds. */
    public List<Integer> order(Clip clip) {
        return Direction.order(clip, found(clip).size());
    }

    /** The frames that a clip finds, before its direction is applied. */
    public List<Frame> found(Clip clip) {
        return timeline(new Clip(clip.id(), clip.fields().offer(Role.DIRECTION, Value.of(Direction.FORWARD.id()))))
                .frames();
    }

    /** The pose that a clip settles in: its last frame that has pixels. */
    public Optional<Pose> settled(Clip clip) {
        return poses(clip).stream().filter(pose -> !pose.frame().isBlank()).reduce((earlier, later) -> later);
    }

    /** The clip to show when none is chosen: the first that has frames, or else the first. */
    public Optional<Clip> firstClip() {
        return character.clips().stream()
                .filter(clip -> !timeline(clip).isEmpty())
                .findFirst()
                .or(() -> character.clips().stream().findFirst());
    }

    /** The clip that others are set against: idle, or else the first that plays. */
    public Optional<Clip> reference() {
        return ClipNames.resting(character)
                .filter(clip -> settled(clip).isPresent())
                .findFirst();
    }

    /** The smallest box that holds every frame box and every pixel of a clip. Blank frames add nothing. */
    public Rect bounds(Clip clip) {
        return poses(clip).stream().map(Pose::bounds).reduce(Rect.EMPTY, Rect::union);
    }

    public Vec2 origin() {
        return engine().origin(character, side);
    }

    public Vec2 cameraTarget() {
        return engine().cameraTarget(character, atlas, side);
    }

    public Filter filter() {
        return engine().filter(character);
    }
}
