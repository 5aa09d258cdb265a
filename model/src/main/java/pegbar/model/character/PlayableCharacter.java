package pegbar.model.character;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.SmallFrames;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * Everything that is needed to play a character: its definition, its frames, its side and its facing.
 *
 * @param profile the rules to find frames by; null for those of the character's own engine
 */
public record PlayableCharacter(
        CharacterDef character,
        Atlas atlas,
        StageSide side,
        Facing facing,
        @Nullable EngineProfile profile) {
    public PlayableCharacter(CharacterDef character, Atlas atlas) {
        this(character, atlas, StageSide.OPPONENT, Facing.DOWN, null);
    }

    public PlayableCharacter withFacing(Facing way) {
        return new PlayableCharacter(character, atlas, side, way, profile);
    }

    public PlayableCharacter withSide(StageSide other) {
        return new PlayableCharacter(character, atlas, other, facing, profile);
    }

    public PlayableCharacter with(CharacterDef changed) {
        return new PlayableCharacter(changed, atlas, side, facing, profile);
    }

    public PlayableCharacter withAtlas(Atlas other) {
        return new PlayableCharacter(character, other, side, facing, profile);
    }

    public PlayableCharacter withProfile(@Nullable EngineProfile other) {
        return new PlayableCharacter(character, atlas, side, facing, other);
    }

    public Engine engine() {
        return profile == null ? character.engine() : character.engine().withRules(profile.rules());
    }

    public Timeline timeline(Clip clip) {
        return engine().timeline(character, clip, atlas, facing);
    }

    /** The character's clips, under the names that the game gives them on this side. */
    public ClipSet clips() {
        ClipSet clips = new ClipSet();
        character.clips().forEach(clip -> clips.add(nameOnThisSide(clip.name()), timeline(clip)));
        return clips;
    }

    /**
     * The name that the game uses for a clip on this side. The mapping is its own inverse, so it also turns the game's
     * name into the clip's.
     */
    public String nameOnThisSide(String name) {
        boolean otherSide = character.fields().flag(FieldRole.MADE_AS_PLAYER) != (side == StageSide.PLAYER);
        return otherSide && engine().mirrorsSides() ? ClipNames.mirrored(name) : name;
    }

    /** Each frame of a clip's timeline, where the game puts it. */
    public List<Pose> poses(Clip clip) {
        List<Frame> frames = timeline(clip).frames();
        Engine.Placement placement = engine().placement(character, clip, atlas, side);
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
    public List<Integer> playOrder(Clip clip) {
        return PlayDirection.order(clip, matchedFrames(clip).size());
    }

    /** The frames that a clip finds, before its direction is applied. */
    public List<Frame> matchedFrames(Clip clip) {
        return timeline(new Clip(
                        clip.id(),
                        clip.fields().withIfSupported(FieldRole.DIRECTION, FieldValue.of(PlayDirection.FORWARD.id()))))
                .frames();
    }

    /** The last pose of a clip that has pixels. */
    public Optional<Pose> finalPose(Clip clip) {
        return poses(clip).stream().filter(pose -> !pose.frame().isBlank()).reduce((earlier, later) -> later);
    }

    /** The clip to show when none is chosen: the first that has frames, or else the first. */
    public Optional<Clip> firstClip() {
        return character.clips().stream()
                .filter(clip -> !timeline(clip).isEmpty())
                .findFirst()
                .or(() -> character.clips().stream().findFirst());
    }

    /** The clip that the other clips are aligned with: idle, or else the first clip that has pixels. */
    public Optional<Clip> referenceClip() {
        return ClipNames.restingClipNames(character)
                .filter(clip -> finalPose(clip).isPresent())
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
        return engine().leavesFilterToGame() && SmallFrames.areAllOf(atlas)
                ? Filter.NEAREST
                : engine().filter(character);
    }
}
