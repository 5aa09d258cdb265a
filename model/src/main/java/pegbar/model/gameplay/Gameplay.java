package pegbar.model.gameplay;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.clip.Timeline;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.PlatformerHero;
import pegbar.model.playtest.PlatformerNumber;
import pegbar.model.playtest.PlatformerRole;
import pegbar.model.playtest.PlatformerSettings;

/**
 * A character's boxes, points, events and movement numbers, frame by frame as they play. Places are stage pixels from
 * the character's origin, with y down.
 *
 * @param animations the clips that have frames, in the order in which they are packed
 * @param movement each number by its key in the character's file
 * @param roles the name of the animation that each role shows, by the role's key
 * @param body the rectangle that meets floors and walls
 * @param scale the stage pixels of one sheet pixel
 */
public record Gameplay(
        List<Animation> animations, Map<String, Double> movement, Map<String, String> roles, Rect body, double scale) {
    /** One clip. {@code facesLeft} says that its art faces left, so that a flip makes it face right. */
    public record Animation(String name, boolean loops, boolean facesLeft, List<Step> steps) {}

    /** One position of a timeline, with the markers that it has. Their areas are from the character's origin. */
    public record Step(double seconds, List<ClipMarker> markers) {
        public List<ClipMarker> markers(FieldRole role) {
            return markers.stream().filter(marker -> marker.role() == role).toList();
        }
    }

    public static Gameplay of(PlayableCharacter playable) {
        CharacterDef character = playable.character();
        List<Animation> animations = new ArrayList<>();
        for (Clip clip : character.clips()) {
            if (character.clipNamed(clip.name()).equals(Optional.of(clip))
                    && !playable.timeline(clip).isEmpty()) {
                animations.add(animation(playable, clip));
            }
        }
        Map<String, Double> movement = new LinkedHashMap<>();
        PlatformerSettings settings = PlatformerSettings.of(character);
        for (PlatformerNumber number : PlatformerNumber.values()) movement.put(number.key(), settings.get(number));
        movement.put("run_multiplier", character.fields().number(FieldRole.RUN_MULTIPLIER));
        PlatformerHero hero = PlatformerHero.of(playable);
        Map<String, String> roles = new LinkedHashMap<>();
        for (PlatformerRole role : PlatformerRole.values()) {
            hero.move(role).ifPresent(move -> roles.put(role.key(), move.clip().name()));
        }
        double scale = Math.abs(character.fields().number(FieldRole.SCALE));
        return new Gameplay(List.copyOf(animations), movement, roles, hero.body(), scale > 0 ? scale : 1);
    }

    /** Whether a character's file can hold boxes and events. */
    public static boolean canBeHeldBy(CharacterDef character) {
        return character.clipSpecs().stream().anyMatch(spec -> spec.role() == FieldRole.BOXES);
    }

    /** Whether someone has given a character a box, a point, an event or a movement number. */
    public static boolean isStatedBy(CharacterDef character) {
        return canBeHeldBy(character)
                && (character.clips().stream()
                                .anyMatch(clip -> !ClipMarker.of(clip).isEmpty())
                        || character.fields().known().stream()
                                .filter(spec -> spec.role() == FieldRole.PLATFORMER || spec.role() == FieldRole.SPEED)
                                .anyMatch(spec -> character.fields().values().containsKey(spec.key())));
    }

    private static Animation animation(PlayableCharacter playable, Clip clip) {
        Timeline timeline = playable.timeline(clip);
        List<Pose> poses = playable.poses(clip);
        List<Integer> order = playable.playOrder(clip);
        List<ClipMarker> markers = ClipMarker.of(clip);
        Vec2 origin = playable.origin();
        // A clip that stands still shows only its first frame.
        List<Step> steps = IntStream.range(0, timeline.duration() == 0 ? 1 : timeline.size())
                .mapToObj(index -> {
                    Matrix3x2d toOrigin = new Matrix3x2d()
                            .translation(-origin.x(), -origin.y())
                            .mul(poses.get(index).matrix());
                    return new Step(
                            timeline.duration() == 0 ? 0 : timeline.secondsOf(index),
                            markers.stream()
                                    .filter(marker -> marker.covers(order.get(index)))
                                    .map(marker -> marker.withArea(marker.area().under(toOrigin)))
                                    .toList());
                })
                .toList();
        return new Animation(clip.name(), timeline.loops(), PlatformerRole.facesLeft(clip), steps);
    }
}
