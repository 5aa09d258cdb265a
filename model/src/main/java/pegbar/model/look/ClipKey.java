package pegbar.model.look;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Timeline;

/**
 * Names one clip as it is played.
 *
 * @param facing null unless the clip is directional
 */
public record ClipKey(String clip, @Nullable Facing facing) {
    /** Returns the clips that the game can play, in the order of their file. A directional clip has four keys. */
    public static List<ClipKey> allOf(PlayableCharacter playable) {
        CharacterDef character = playable.character();
        return character.clips().stream()
                .map(Clip::name)
                .distinct()
                .flatMap(name -> character.clipNamed(name).orElseThrow().isDirectional()
                        ? Stream.of(Facing.values()).map(facing -> new ClipKey(name, facing))
                        : Stream.of(new ClipKey(name, null)))
                .filter(key -> !key.timelineIn(playable).isEmpty())
                .toList();
    }

    public List<Pose> posesIn(PlayableCharacter playable) {
        return turned(playable).poses(playable.character().clipNamed(clip).orElseThrow());
    }

    public Timeline timelineIn(PlayableCharacter playable) {
        return turned(playable).timeline(playable.character().clipNamed(clip).orElseThrow());
    }

    private PlayableCharacter turned(PlayableCharacter playable) {
        return playable.withFacing(requireNonNullElse(facing, Facing.DOWN));
    }

    /** Returns a text such as "walk (left)". */
    public String title() {
        return facing == null ? clip : clip + " (" + facing.id() + ")";
    }
}
