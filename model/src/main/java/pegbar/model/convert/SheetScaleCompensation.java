package pegbar.model.convert;

import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Vec2;

/** Keeps a character's place and size on the stage after its sheets have been scaled. */
public final class SheetScaleCompensation {
    private static final int SCALE_PLACES = 6;

    private final PlayableCharacter source;
    private final double factor;
    private PlayableCharacter target;

    private SheetScaleCompensation(PlayableCharacter source, PlayableCharacter target, double factor) {
        this.source = source;
        this.target = target;
        this.factor = factor;
    }

    /**
     * Returns the adjusted character. {@code target} is the character on its new sheets, with clips that find the same
     * frames.
     */
    public static CharacterDef of(
            PlayableCharacter source, PlayableCharacter target, double factor, ConversionLosses losses) {
        SheetScaleCompensation solver = new SheetScaleCompensation(source, target, factor);
        CharacterDef solved = solver.solve();
        // One texel of the new sheet is the rounding of a box, and one pixel that of an offset.
        double allowed = Math.abs(solved.fields().number(FieldRole.SCALE)) + 1;
        StageSide other = source.side().opposite();
        source.referenceClip()
                .map(clip -> solver.error(source.withSide(other), solver.target.withSide(other), clip)
                        .length())
                .filter(error -> error > allowed)
                .ifPresent(error -> losses.add(
                        "the game mirrors it by its sheet's size, so on the other side it moves",
                        DecimalText.formatRounded(error, 0) + " px"));
        return solved;
    }

    private CharacterDef solve() {
        CharacterDef character = target.character();
        Fields fields = character
                .fields()
                .with(
                        FieldRole.SCALE,
                        FieldValue.of(
                                DecimalText.round(character.fields().number(FieldRole.SCALE) / factor, SCALE_PLACES)));
        target = target.with(character.withFields(fields.withIfSupported(
                FieldRole.FEET,
                FieldValue.of(
                        OffsetEdits.roundOffNoise(fields.pair(FieldRole.FEET).times(factor))))));
        changeEach((from, clip) -> withScaledMarkers(OffsetEdits.withOffset(
                clip,
                from.fields()
                        .pair(FieldRole.OFFSET)
                        .times(OffsetEdits.movementPerUnit(source, from))
                        .over(OffsetEdits.movementPerUnit(target, clip)))));
        source.referenceClip().ifPresent(clip -> {
            target = OffsetEdits.solve(target, FieldRole.POSITION, now -> error(source, now, clip), Vec2.ZERO);
        });
        changeEach((from, clip) -> {
            Vec2 error = OffsetEdits.roundOffNoise(error(source, target, from));
            return error.length() > 0.01
                    ? OffsetEdits.withOffset(
                            clip,
                            clip.fields()
                                    .pair(FieldRole.OFFSET)
                                    .plus(error.over(OffsetEdits.movementPerUnit(target, clip))))
                    : clip;
        });
        target = OffsetEdits.solve(target, FieldRole.CAMERA, PlayableCharacter::cameraTarget, source.cameraTarget());
        return RoundedPlacement.of(target);
    }

    /** The distance from where the middle of a clip's first picture is now to where it was before. */
    private Vec2 error(PlayableCharacter before, PlayableCharacter after, Clip clip) {
        List<Pose> was = before.poses(clip);
        List<Pose> now = after.poses(after.character().clip(clip.id()).orElseThrow());
        return IntStream.range(0, was.size())
                .filter(i -> !was.get(i).frame().isBlank())
                .limit(1)
                .mapToObj(i -> {
                    Vec2 point = was.get(i).frame().drawnBounds().centre();
                    return point.under(was.get(i).matrix())
                            .minus(point.times(factor).under(now.get(i).matrix()));
                })
                .findFirst()
                .orElse(Vec2.ZERO);
    }

    /** Scales the values that a Pegbar clip gives in sheet pixels: the offsets of single frames, boxes and points. */
    private Clip withScaledMarkers(Clip clip) {
        Clip scaled = clip;
        for (Map.Entry<Integer, Vec2> own : FrameOverrides.offsets(clip).entrySet()) {
            scaled = FrameOverrides.withOffset(
                    scaled,
                    own.getKey(),
                    OffsetEdits.roundOffNoise(own.getValue().times(factor)));
        }
        for (ClipMarker marker : ClipMarker.of(clip)) {
            scaled = marker.role() == FieldRole.EVENTS
                    ? scaled
                    : marker.withArea(marker.area().times(factor)).putIn(scaled);
        }
        return scaled;
    }

    /** Changes each clip of the target, given the source's clip with the same id. */
    private void changeEach(BinaryOperator<Clip> change) {
        target = target.with(target.character()
                .withEachClip(clip -> source.character()
                        .clip(clip.id())
                        .map(from -> change.apply(from, clip))
                        .orElse(clip)));
    }
}
