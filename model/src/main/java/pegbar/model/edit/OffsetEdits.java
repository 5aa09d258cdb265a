package pegbar.model.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipNames;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * Edits that move art by changing offsets. They do not know any engine's formula: they try a value, and measure where
 * the art goes.
 */
public final class OffsetEdits {
    private static final int PLACES = 6;
    private static final double NOISE = 2e-5;
    private static final Frame PROBE = new Frame(0, "", 0, Rect.EMPTY, false, null);

    private OffsetEdits() {}

    /** How far the art moves on the stage when each number of a clip's offset grows by 1. */
    public static Vec2 movementPerUnit(PlayableCharacter playable, Clip clip) {
        return corner(
                        playable,
                        clip.with(
                                FieldRole.OFFSET,
                                FieldValue.of(
                                        clip.fields().pair(FieldRole.OFFSET).plus(new Vec2(1, 1)))))
                .minus(corner(playable, clip));
    }

    /**
     * Moves clips from their places in {@code from} by about {@code pixels} on the stage. Offsets change by whole
     * numbers.
     */
    public static Edit<CharacterDef> drag(PlayableCharacter from, Collection<Integer> clipIds, Vec2 pixels) {
        return moveOffsets(
                from, clipIds, clip -> pixels.over(movementPerUnit(from, clip)).rint());
    }

    /**
     * Changes the offsets of clips by {@code steps}, with the signs that move the art in those directions on the
     * screen.
     */
    public static Edit<CharacterDef> nudge(PlayableCharacter from, Collection<Integer> clipIds, Vec2 steps) {
        return moveOffsets(from, clipIds, clip -> {
            Vec2 unit = movementPerUnit(from, clip);
            return steps.times(new Vec2(Math.signum(unit.x()), Math.signum(unit.y())));
        });
    }

    public static Edit<CharacterDef> paste(Collection<Integer> clipIds, Vec2 offset) {
        Set<Integer> ids = Set.copyOf(clipIds);
        return new Edit<>(
                "Paste offset",
                character -> character.withEachClip(clip -> ids.contains(clip.id()) ? withOffset(clip, offset) : clip));
    }

    /** Moves a clip so that a point of its art lands on another point of the stage, as nearly as its file allows. */
    public static Edit<CharacterDef> alignPoint(PlayableCharacter playable, int clipId, Vec2 point, Vec2 target) {
        return new Edit<>(
                "Align",
                moveOffsets(
                                playable,
                                List.of(clipId),
                                clip -> target.minus(point).over(movementPerUnit(playable, clip)))
                        .change());
    }

    /** Moves each clip, given by its id, by its own distance on the stage, as nearly as its file allows. */
    public static Edit<CharacterDef> move(PlayableCharacter playable, Map<Integer, Vec2> pixels) {
        return moveOffsets(
                playable,
                pixels.keySet(),
                clip -> pixels.getOrDefault(clip.id(), Vec2.ZERO).over(movementPerUnit(playable, clip)));
    }

    /**
     * Subtracts one clip's offset from every clip, and adds it to the character's position. The art and the camera do
     * not move.
     */
    public static Edit<CharacterDef> moveOffsetIntoPosition(PlayableCharacter playable, Clip shared) {
        return new Edit<>("Move offset into position", character -> {
            Vec2 pixels = shared.fields().pair(FieldRole.OFFSET).times(movementPerUnit(playable, shared));
            CharacterDef moved = moveOffsets(
                            playable,
                            character.clips().stream().map(Clip::id).toList(),
                            clip -> pixels.over(movementPerUnit(playable, clip)).times(-1))
                    .apply(character);
            Clip zeroed = moved.clip(shared.id()).orElseThrow();
            PlayableCharacter placed = solve(
                    playable.with(moved), FieldRole.POSITION, now -> corner(now, zeroed), corner(playable, shared));
            return solve(placed, FieldRole.CAMERA, PlayableCharacter::cameraTarget, playable.cameraTarget())
                    .character();
        });
    }

    /**
     * Converts a character for the opposite side, in an engine that mirrors each frame but does not mirror offsets or
     * swap poses.
     */
    public static CharacterDef convertToOtherSide(PlayableCharacter playable) {
        CharacterDef character = playable.character();
        Optional<Clip> idle = playable.referenceClip();
        double scale = character.fields().number(FieldRole.SCALE);
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : character.clips()) {
            Vec2 offset = clip.fields().pair(FieldRole.OFFSET);
            Clip base = playable.finalPose(clip).isPresent() ? idle.orElse(clip) : clip;
            double wider = new Vec2(scale * (width(playable, clip) - width(playable, base)), 0)
                    .over(movementPerUnit(playable, clip))
                    .x();
            clips.add(withOffset(
                            clip,
                            new Vec2(2 * base.fields().pair(FieldRole.OFFSET).x() - offset.x() - wider, offset.y()))
                    .with(FieldRole.NAME, FieldValue.of(ClipNames.mirrored(clip.name()))));
        }
        Fields fields = character.fields();
        StageSide side = playable.side().opposite();
        PlayableCharacter copy = playable.withSide(side)
                .with(character
                        .withClips(clips)
                        .withFields(fields.spec(FieldRole.MADE_AS_PLAYER)
                                .map(spec -> fields.put(spec, FieldValue.of(side == StageSide.PLAYER)))
                                .orElse(fields)));
        Vec2 own = cameraShift(playable);
        return solve(copy, FieldRole.CAMERA, OffsetEdits::cameraShift, new Vec2(-own.x(), own.y()))
                .character();
    }

    /** Returns the pose's frame with new trim values that move its art by about {@code pixels} on the stage. */
    public static Frame dragFrame(Pose pose, Vec2 pixels) {
        Vec2 by = toBoxMovement(pose, pixels);
        Rect trim = pose.frame().trim();
        return by.length() == 0
                ? pose.frame()
                : pose.frame().withTrim(new Rect(trim.x() - by.x(), trim.y() - by.y(), trim.width(), trim.height()));
    }

    /** Converts a movement on the stage to whole pixels of a pose's box. */
    public static Vec2 toBoxMovement(Pose pose, Vec2 pixels) {
        return pixels.over(new Vec2(pose.matrix().m00(), pose.matrix().m11())).rint();
    }

    /**
     * Sets the character's pair field {@code role} so that {@code point} lands on {@code target}. The point must depend
     * linearly on the field.
     */
    public static PlayableCharacter solve(
            PlayableCharacter playable, FieldRole role, Function<PlayableCharacter, Vec2> point, Vec2 target) {
        Vec2 value = playable.character().fields().pair(role);
        Vec2 now = point.apply(playable);
        Vec2 unit = point.apply(playable.with(
                        playable.character().with(role, FieldValue.of(value.plus(new Vec2(1, 1))))))
                .minus(now);
        return playable.with(playable.character()
                .with(
                        role,
                        FieldValue.of(roundOffNoise(value.plus(target.minus(now).over(unit))))));
    }

    /** Sets a clip's offset, in whole numbers where its format wants them. */
    public static Clip withOffset(Clip clip, Vec2 offset) {
        boolean whole = clip.fields().spec(FieldRole.OFFSET).orElseThrow().kind() == FieldKind.INTEGER_PAIR;
        return clip.with(FieldRole.OFFSET, FieldValue.of(whole ? offset.rint() : roundOffNoise(offset)));
    }

    /** Removes floating-point rounding errors from a pair. */
    public static Vec2 roundOffNoise(Vec2 pair) {
        return new Vec2(roundOffNoise(pair.x()), roundOffNoise(pair.y()));
    }

    private static double roundOffNoise(double number) {
        double plain = DecimalText.round(number, 2);
        return Math.abs(plain - number) < NOISE ? plain : DecimalText.round(number, PLACES);
    }

    private static Edit<CharacterDef> moveOffsets(
            PlayableCharacter from, Collection<Integer> clipIds, Function<Clip, Vec2> by) {
        Set<Integer> ids = Set.copyOf(clipIds);
        return new Edit<>(
                "Move offset",
                character -> character.withClips(character.clips().stream()
                        .map(clip -> from.character()
                                .clip(clip.id())
                                .filter(old -> ids.contains(old.id()))
                                .map(old -> {
                                    Vec2 step = roundOffNoise(by.apply(old));
                                    Vec2 offset = old.fields().pair(FieldRole.OFFSET);
                                    return step.length() == 0
                                            ? clip.with(FieldRole.OFFSET, FieldValue.of(offset))
                                            : withOffset(clip, offset.plus(step));
                                })
                                .orElse(clip))
                        .toList()));
    }

    private static Vec2 cameraShift(PlayableCharacter playable) {
        return playable.cameraTarget()
                .minus(playable.with(playable.character().with(FieldRole.CAMERA, FieldValue.of(Vec2.ZERO)))
                        .cameraTarget());
    }

    private static double width(PlayableCharacter playable, Clip clip) {
        return playable.timeline(clip).frames().stream()
                .filter(frame -> !frame.isBlank())
                .findFirst()
                .map(frame -> frame.box().width())
                .orElse(0.0);
    }

    private static Vec2 corner(PlayableCharacter playable, Clip clip) {
        return Vec2.ZERO.under(playable.engine()
                .placement(playable.character(), clip, playable.atlas(), playable.side())
                .of(0, PROBE));
    }
}
