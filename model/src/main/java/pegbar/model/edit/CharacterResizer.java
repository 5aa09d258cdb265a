package pegbar.model.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.MovementText;
import pegbar.model.geom.Vec2;

/** Changes a character's scale about its feet. Most engines scale about another point, and Psych does not scale offsets. */
public final class CharacterResizer {
    private static final int LISTED = 6;

    private CharacterResizer() {}

    /**
     * Sets the scale, with the offsets that keep the poses aligned and the position that keeps the feet where they are.
     *
     * @param sole the height on the stage at which a pose's solid pixels end
     */
    public static Edit<CharacterDef> edit(PlayableCharacter playable, double scale, ToDoubleFunction<Pose> sole) {
        return new Edit<>("Change scale", character -> {
            PlayableCharacter before = playable.with(character);
            PlayableCharacter scaled = before.with(character.with(FieldRole.SCALE, FieldValue.of(scale)));
            double was = character.fields().number(FieldRole.SCALE);
            if (was == scale || was <= 0 || !hasOffsets(character)) return scaled.character();
            PlayableCharacter aligned = scaled.with(scaled.character().withEachClip(clip -> {
                Vec2 offset = clip.fields().pair(FieldRole.OFFSET);
                Vec2 wanted = alignedOffset(before, scaled, clip);
                return OffsetEdits.roundOffNoise(wanted.minus(offset)).length() == 0
                        ? clip
                        : OffsetEdits.withOffset(clip, wanted);
            }));
            Optional<Clip> reference = before.referenceClip();
            if (reference.isEmpty()) return aligned.character();
            Pose rest = before.finalPose(reference.get()).orElseThrow();
            Vec2 feet = new Vec2(feetX(before, rest), sole.applyAsDouble(rest));
            return OffsetEdits.solve(aligned, FieldRole.POSITION, now -> pointAfterChange(rest, feet, now), feet)
                    .character();
        });
    }

    /**
     * Describes, in sentences, how a change of scale has moved the poses. Empty if the scale is the same or nothing has
     * moved.
     */
    public static List<String> effects(PlayableCharacter before, PlayableCharacter after) {
        double was = before.character().fields().number(FieldRole.SCALE);
        if (was <= 0
                || !hasOffsets(before.character())
                || was == after.character().fields().number(FieldRole.SCALE)
                || before.referenceClip().isEmpty()
                || after.referenceClip().isEmpty()) {
            return List.of();
        }
        return Stream.concat(feetMoved(before, after).stream(), posesMoved(before, after).stream())
                .toList();
    }

    /**
     * The x on the stage between the feet. It is the origin if the file has a field for the feet, or else the middle of
     * the art.
     */
    private static double feetX(PlayableCharacter playable, Pose rest) {
        return playable.character().fields().has(FieldRole.FEET)
                ? playable.origin().x()
                : rest.drawnBounds().centre().x();
    }

    private static boolean hasOffsets(CharacterDef character) {
        return character.clipSpecs().stream().anyMatch(spec -> spec.role() == FieldRole.OFFSET);
    }

    private static Optional<String> feetMoved(PlayableCharacter before, PlayableCharacter after) {
        Pose rest = before.finalPose(before.referenceClip().orElseThrow()).orElseThrow();
        Vec2 feet = new Vec2(feetX(before, rest), rest.drawnBounds().bottom());
        Vec2 moved = pointAfterChange(rest, feet, after).minus(feet).rint();
        if (moved.length() == 0) return Optional.empty();
        return Optional.of("The feet moved " + MovementText.of(moved, 0) + ".");
    }

    private static Optional<String> posesMoved(PlayableCharacter before, PlayableCharacter after) {
        Vec2 shared = drift(before, after, before.referenceClip().orElseThrow());
        List<String> apart = before.character().clips().stream()
                .flatMap(clip -> Stream.of(
                                drift(before, after, clip).minus(shared).length())
                        .filter(pixels -> pixels >= 1)
                        .map(pixels -> clip.name() + " by " + DecimalText.formatRounded(pixels, 0) + " px"))
                .toList();
        if (apart.isEmpty()) return Optional.empty();
        return Optional.of("This engine does not scale offsets, so these poses are now out of line: "
                + apart.stream().limit(LISTED).collect(Collectors.joining(", "))
                + (apart.size() > LISTED ? " and " + (apart.size() - LISTED) + " more." : "."));
    }

    /** How far a clip is on the stage from where its offset would put it if the offset had grown with the art. */
    private static Vec2 drift(PlayableCharacter before, PlayableCharacter after, Clip clip) {
        Clip now = after.character().clip(clip.id()).orElse(clip);
        return now.fields()
                .pair(FieldRole.OFFSET)
                .minus(alignedOffset(before, after, clip))
                .times(OffsetEdits.movementPerUnit(after, now));
    }

    private static Vec2 alignedOffset(PlayableCharacter before, PlayableCharacter after, Clip clip) {
        double factor = after.character().fields().number(FieldRole.SCALE)
                / before.character().fields().number(FieldRole.SCALE);
        return clip.fields()
                .pair(FieldRole.OFFSET)
                .times(OffsetEdits.movementPerUnit(before, clip))
                .times(factor)
                .over(OffsetEdits.movementPerUnit(after, clip));
    }

    /**
     * Takes a point of the stage that lay on the resting pose, and returns where that point of the art is in the
     * changed character.
     */
    private static Vec2 pointAfterChange(Pose rest, Vec2 point, PlayableCharacter now) {
        return rest.toBoxPoint(point)
                .under(now.finalPose(now.referenceClip().orElseThrow())
                        .orElseThrow()
                        .matrix());
    }
}
