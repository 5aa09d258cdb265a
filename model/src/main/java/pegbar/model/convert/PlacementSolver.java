package pegbar.model.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;

/**
 * Makes a converted character appear exactly where its source does. Flips, offsets, position and camera are calculated
 * from where each engine draws, so no pair of engines needs its own formula.
 */
public final class PlacementSolver {
    private static final double NOISE = 0.01;

    private final PlayableCharacter source;
    private final ConversionLosses losses;
    private final List<Clip> sourceClips;
    private final List<List<Integer>> origins = new ArrayList<>();

    /** The target's clips as they are being solved. They go into the target after each pass, not one by one. */
    private final List<Clip> clips;

    private PlayableCharacter target;

    private PlacementSolver(PlayableCharacter source, PlayableCharacter target, ConversionLosses losses) {
        this.source = source;
        this.target = target;
        this.losses = losses;
        sourceClips = source.character().clips();
        clips = new ArrayList<>(target.character().clips());
    }

    /**
     * Returns the placed character. {@code target} is the result of {@link FieldMapper}, with its own atlas, on the
     * same side as the source.
     */
    public static CharacterDef of(PlayableCharacter source, PlayableCharacter target, ConversionLosses losses) {
        return new PlacementSolver(source, target, losses).solve();
    }

    private CharacterDef solve() {
        for (int i = 0; i < sourceClips.size(); i++) {
            ClipTimingConverter.RetimedClip retimedClip =
                    ClipTimingConverter.of(source, sourceClips.get(i), target, clip(i), losses);
            origins.add(retimedClip.sourcePositions());
            clips.set(i, retimedClip.clip());
        }
        putClips();
        boolean sameFormat = source.engine().name().equals(target.engine().name())
                && source.character()
                        .fields()
                        .known()
                        .equals(target.character().fields().known());
        boolean sameSide = !source.engine().mirrorsSides()
                || source.character().fields().flag(FieldRole.MADE_AS_PLAYER) == (source.side() == StageSide.PLAYER);
        if (sameFormat && sameSide && source.origin().equals(target.origin())) return target.character();
        int reference = source.referenceClip()
                .map(sourceClips::indexOf)
                .filter(index -> !pairs(index).isEmpty())
                .orElse(-1);
        if (reference >= 0) {
            Pose wanted = pairs(reference).get(0).expected;
            if (isMirrored(pairs(reference).get(0))) {
                set(FieldRole.FLIP, FieldValue.of(!target.character().fields().flag(FieldRole.FLIP)));
            }
            if (target.character().fields().has(FieldRole.FEET)) {
                set(
                        FieldRole.FEET,
                        FieldValue.of(new Vec2(
                                wanted.frame().box().width() / 2,
                                wanted.frame().box().height())));
            }
        }
        for (int i = 0; i < sourceClips.size(); i++) {
            flip(i);
            Clip from = sourceClips.get(i);
            clips.set(
                    i,
                    OffsetEdits.withOffset(
                            clip(i),
                            from.fields()
                                    .pair(FieldRole.OFFSET)
                                    .times(OffsetEdits.movementPerUnit(source, from))
                                    .over(OffsetEdits.movementPerUnit(target, clip(i)))));
        }
        putClips();
        if (reference >= 0) {
            PosePair first = pairs(reference).get(0);
            Clip clip = clip(reference);
            target = OffsetEdits.solve(
                    target,
                    FieldRole.POSITION,
                    now -> now.poses(clip).get(first.index).middle(),
                    first.expected.middle());
        }
        for (int i = 0; i < sourceClips.size(); i++) solveOffsets(i);
        putClips();
        return RoundedPlacement.of(
                OffsetEdits.solve(target, FieldRole.CAMERA, PlayableCharacter::cameraTarget, source.cameraTarget()));
    }

    private void flip(int index) {
        pairs(index).stream().findFirst().ifPresent(posePair -> {
            if (isMirrored(posePair)) toggle(index, FieldRole.FLIP);
            if (posePair.expected.matrix().m11() * posePair.actual.matrix().m11() < 0) toggle(index, FieldRole.FLIP_Y);
        });
    }

    private void toggle(int index, FieldRole role) {
        Clip clip = clip(index);
        if (clip.fields().has(role)) {
            clips.set(index, clip.with(role, FieldValue.of(!clip.fields().flag(role))));
        } else {
            losses.add("single animations cannot be flipped", clip.name());
        }
    }

    /** Sets a clip's offset by its first frame, and then the offsets of single frames if the target has them. */
    private void solveOffsets(int index) {
        Vec2 unit = OffsetEdits.movementPerUnit(target, clip(index));
        pairs(index).stream()
                .findFirst()
                .filter(posePair -> posePair.error().length() > NOISE)
                .ifPresent(posePair -> clips.set(
                        index,
                        OffsetEdits.withOffset(
                                clip(index),
                                clip(index)
                                        .fields()
                                        .pair(FieldRole.OFFSET)
                                        .plus(posePair.error().over(unit)))));
        List<PosePair> pairs = pairs(index);
        if (pairs.stream()
                .anyMatch(posePair -> Math.abs(posePair.expected.box().width()
                                - posePair.actual.box().width())
                        > 1)) {
            losses.add(
                    "the stage matrix scales or turns these, which is not kept",
                    clip(index).name());
        }
        for (PosePair posePair : pairs) {
            double apart = posePair.error().minus(pairs.get(0).error()).length();
            if (apart <= NOISE) continue;
            if (clip(index).fields().has(FieldRole.FRAME_TWEAKS)) {
                clips.set(
                        index,
                        FrameOverrides.withOffset(
                                clip(index),
                                posePair.index,
                                OffsetEdits.roundOffNoise(posePair.error().over(unit))));
            } else {
                losses.add(
                        "single frames cannot have offsets, so some shift",
                        clip(index).name());
            }
        }
    }

    /** One frame as the source draws it, and as the target now draws it at position {@code index} of its timeline. */
    private record PosePair(int index, Pose expected, Pose actual) {
        Vec2 error() {
            return expected.middle().minus(actual.middle());
        }
    }

    private List<PosePair> pairs(int index) {
        List<Pose> wanted = source.poses(sourceClips.get(index));
        List<Pose> got = target.poses(clip(index));
        List<Integer> from = origins.get(index);
        return IntStream.range(0, from.size())
                .mapToObj(i -> new PosePair(i, wanted.get(from.get(i)), got.get(i)))
                .filter(posePair -> !posePair.actual.frame().isBlank())
                .toList();
    }

    private static boolean isMirrored(PosePair posePair) {
        return posePair.expected.matrix().m00() * posePair.actual.matrix().m00() < 0;
    }

    private Clip clip(int index) {
        return clips.get(index);
    }

    private void putClips() {
        target = target.with(target.character().withClips(clips));
    }

    private void set(FieldRole role, FieldValue value) {
        target = target.with(target.character().with(role, value));
    }
}
