package pegbar.model.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.character.Tweaks;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/**
 * Puts a converted character in register with its source: flips, offsets, position and camera are solved from where each
 * engine draws, so no pair of engines needs a formula of its own.
 */
public final class Registration {
    private static final double NOISE = 0.01;

    private final Figure source;
    private final Losses losses;
    private final List<Clip> sourceClips;
    private final List<List<Integer>> origins = new ArrayList<>();

    /** The target's clips as they are being solved. They go into the target after each pass, not one by one. */
    private final List<Clip> clips;

    private Figure target;

    private Registration(Figure source, Figure target, Losses losses) {
        this.source = source;
        this.target = target;
        this.losses = losses;
        sourceClips = source.character().clips();
        clips = new ArrayList<>(target.character().clips());
    }

    /** {@code target} is what {@link Carry} made, on its own pool of frames and on the source's side. */
    public static CharacterDef of(Figure source, Figure target, Losses losses) {
        return new Registration(source, target, losses).solve();
    }

    private CharacterDef solve() {
        for (int i = 0; i < sourceClips.size(); i++) {
            Retiming.Retimed retimed = Retiming.of(source, sourceClips.get(i), target, clip(i), losses);
            origins.add(retimed.origins());
            clips.set(i, retimed.clip());
        }
        putClips();
        boolean sameFormat = source.engine().name().equals(target.engine().name())
                && source.character()
                        .fields()
                        .known()
                        .equals(target.character().fields().known());
        boolean sameSide = !source.engine().mirrorsSides()
                || source.character().fields().flag(Role.MADE_AS_PLAYER) == (source.side() == Side.PLAYER);
        if (sameFormat && sameSide && source.origin().equals(target.origin())) return target.character();
        int reference = source.reference()
                .map(sourceClips::indexOf)
                .filter(index -> !pairs(index).isEmpty())
                .orElse(-1);
        if (reference >= 0) {
            Pose wanted = pairs(reference).get(0).wanted;
            if (isMirrored(pairs(reference).get(0))) {
                set(Role.FLIP, Value.of(!target.character().fields().flag(Role.FLIP)));
            }
            if (target.character().fields().has(Role.FEET)) {
                set(
                        Role.FEET,
                        Value.of(new Vec2(
                                wanted.frame().box().width() / 2,
                                wanted.frame().box().height())));
            }
        }
        for (int i = 0; i < sourceClips.size(); i++) {
            flip(i);
            Clip from = sourceClips.get(i);
            clips.set(
                    i,
                    Offsets.with(
                            clip(i),
                            from.fields()
                                    .pair(Role.OFFSET)
                                    .times(Offsets.unit(source, from))
                                    .over(Offsets.unit(target, clip(i)))));
        }
        putClips();
        if (reference >= 0) {
            Pair first = pairs(reference).get(0);
            Clip clip = clip(reference);
            target = Offsets.solve(
                    target,
                    Role.POSITION,
                    now -> now.poses(clip).get(first.index).middle(),
                    first.wanted.middle());
        }
        for (int i = 0; i < sourceClips.size(); i++) settle(i);
        putClips();
        return Offsets.solve(target, Role.CAMERA, Figure::cameraTarget, source.cameraTarget())
                .character();
    }

    private void flip(int index) {
        pairs(index).stream().findFirst().ifPresent(pair -> {
            if (isMirrored(pair)) toggle(index, Role.FLIP);
            if (pair.wanted.matrix().m11() * pair.got.matrix().m11() < 0) toggle(index, Role.FLIP_Y);
        });
    }

    private void toggle(int index, Role role) {
        Clip clip = clip(index);
        if (clip.fields().has(role)) {
            clips.set(index, clip.with(role, Value.of(!clip.fields().flag(role))));
        } else {
            losses.add("single clips cannot be flipped", clip.name());
        }
    }

    /** Sets a clip's offset by its first frame, and then the offsets of single frames if the target has them. */
    private void settle(int index) {
        Vec2 unit = Offsets.unit(target, clip(index));
        pairs(index).stream()
                .findFirst()
                .filter(pair -> pair.error().length() > NOISE)
                .ifPresent(pair -> clips.set(
                        index,
                        Offsets.with(
                                clip(index),
                                clip(index)
                                        .fields()
                                        .pair(Role.OFFSET)
                                        .plus(pair.error().over(unit)))));
        List<Pair> pairs = pairs(index);
        if (pairs.stream()
                .anyMatch(pair ->
                        Math.abs(pair.wanted.box().width() - pair.got.box().width()) > 1)) {
            losses.add(
                    "the stage matrix scales or turns these, which is not kept",
                    clip(index).name());
        }
        for (Pair pair : pairs) {
            double apart = pair.error().minus(pairs.get(0).error()).length();
            if (apart <= NOISE) continue;
            if (clip(index).fields().has(Role.FRAME_TWEAKS)) {
                clips.set(
                        index,
                        Tweaks.withOffset(
                                clip(index),
                                pair.index,
                                Offsets.tidy(pair.error().over(unit))));
            } else {
                losses.add(
                        "single frames cannot have offsets, so some shift",
                        clip(index).name());
            }
        }
    }

    /** A frame as the source draws it, and as the target now does at a position of its timeline. */
    private record Pair(int index, Pose wanted, Pose got) {
        Vec2 error() {
            return wanted.middle().minus(got.middle());
        }
    }

    private List<Pair> pairs(int index) {
        List<Pose> wanted = source.poses(sourceClips.get(index));
        List<Pose> got = target.poses(clip(index));
        List<Integer> from = origins.get(index);
        return IntStream.range(0, from.size())
                .mapToObj(i -> new Pair(i, wanted.get(from.get(i)), got.get(i)))
                .filter(pair -> !pair.got.frame().isBlank())
                .toList();
    }

    private static boolean isMirrored(Pair pair) {
        return pair.wanted.matrix().m00() * pair.got.matrix().m00() < 0;
    }

    private Clip clip(int index) {
        return clips.get(index);
    }

    private void putClips() {
        target = target.with(target.character().withClips(clips));
    }

    private void set(Role role, Value value) {
        target = target.with(target.character().with(role, value));
    }
}
