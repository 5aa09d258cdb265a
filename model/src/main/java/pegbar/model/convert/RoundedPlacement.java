package pegbar.model.convert;

import java.util.List;
import java.util.function.DoublePredicate;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/**
 * Shortens calculated positions and offsets, such as -3.166667, to the fewest decimal places that give the same pixels.
 * Every candidate is compared with the exact character, so the small differences do not add up.
 */
final class RoundedPlacement {
    /** How far art with sharp pixels may move on the stage. This stays below half a pixel at any usual zoom. */
    private static final double SHARP_TOLERANCE = 0.05;

    /** Smoothing shows every movement, until it is smaller than one step of an 8-bit colour. */
    private static final double SMOOTH_TOLERANCE = 1.0 / 512;

    private static final double CAMERA_TOLERANCE = 0.005;
    private static final double NO_SHIFT = 1e-9;
    private static final int MOST_EDGES = 65_536;
    private static final int MOST_PLACES = 5;

    private RoundedPlacement() {}

    static CharacterDef of(PlayableCharacter exact) {
        CharacterDef character = exact.character();
        CharacterDef placed = shorten(
                character,
                FieldRole.POSITION,
                tried -> character.clips().stream()
                        .allMatch(clip -> looksTheSame(exact, exact.with(tried), clip, clip)));
        PlayableCharacter moved = exact.with(placed);
        CharacterDef offset = placed.withEachClip(clip -> !clip.fields().has(FieldRole.OFFSET)
                ? clip
                : withOffset(
                        clip,
                        shorten(
                                clip.fields().pair(FieldRole.OFFSET),
                                tried -> looksTheSame(exact, moved, clip, withOffset(clip, tried)))));
        PlayableCharacter aimed = exact.with(offset);
        if (!isWithin(CAMERA_TOLERANCE, exact.cameraTarget(), aimed.cameraTarget())) {
            aimed = OffsetEdits.solve(aimed, FieldRole.CAMERA, PlayableCharacter::cameraTarget, exact.cameraTarget());
        }
        return shorten(
                aimed.character(),
                FieldRole.CAMERA,
                tried -> isWithin(
                        CAMERA_TOLERANCE,
                        exact.cameraTarget(),
                        exact.with(tried).cameraTarget()));
    }

    private static Clip withOffset(Clip clip, Vec2 offset) {
        return offset.equals(clip.fields().pair(FieldRole.OFFSET))
                ? clip
                : clip.with(FieldRole.OFFSET, FieldValue.of(offset));
    }

    private static CharacterDef shorten(CharacterDef character, FieldRole role, Predicate<CharacterDef> fits) {
        if (!character.fields().has(role)) return character;
        Vec2 exact = character.fields().pair(role);
        Vec2 shorter = shorten(exact, tried -> fits.test(character.with(role, FieldValue.of(tried))));
        return shorter.equals(exact) ? character : character.with(role, FieldValue.of(shorter));
    }

    private static Vec2 shorten(Vec2 pair, Predicate<Vec2> fits) {
        double x = shorten(pair.x(), tried -> fits.test(new Vec2(tried, pair.y())));
        return new Vec2(x, shorten(pair.y(), tried -> fits.test(new Vec2(x, tried))));
    }

    private static double shorten(double number, DoublePredicate fits) {
        return IntStream.rangeClosed(0, MOST_PLACES)
                .boxed()
                .flatMapToDouble(places -> neighbours(number, places))
                .filter(tried -> tried == number || fits.test(tried))
                .findFirst()
                .orElse(number);
    }

    /** The nearest number with so many places, and then the one on the other side. Art whose edge lies on the centre of a pixel can move only one way. */
    private static DoubleStream neighbours(double number, int places) {
        double nearest = DecimalText.round(number, places);
        return DoubleStream.of(
                nearest, DecimalText.round(nearest + Math.signum(number - nearest) * Math.pow(10, -places), places));
    }

    private static boolean looksTheSame(
            PlayableCharacter exact, PlayableCharacter tried, Clip exactClip, Clip triedClip) {
        List<Pose> wanted = exact.poses(exactClip);
        List<Pose> got = tried.poses(triedClip);
        boolean sharp = exact.filter() == Filter.NEAREST && !exact.atlas().isComposed();
        return IntStream.range(0, wanted.size()).allMatch(i -> {
            Pose pose = wanted.get(i);
            Rect art = pose.drawnBounds();
            Vec2 shift = Vec2.ZERO.under(got.get(i).matrix()).minus(Vec2.ZERO.under(pose.matrix()));
            // Sharp art that is drawn smaller skips texels, and the slightest movement can change which ones.
            if (sharp && Math.abs(pose.matrix().m00()) < 1) return isWithin(NO_SHIFT, shift, Vec2.ZERO);
            // Sharp art has an edge at every texel. Smoothed art has edges only at its outside.
            return isWithin(sharp ? SHARP_TOLERANCE : SMOOTH_TOLERANCE, shift, Vec2.ZERO)
                    && edgesStay(
                            art.x(), art.width(), sharp ? Math.abs(pose.matrix().m00()) : art.width(), shift.x())
                    && edgesStay(
                            art.y(),
                            art.height(),
                            sharp ? Math.abs(pose.matrix().m11()) : art.height(),
                            shift.y());
        });
    }

    /** Whether no edge crosses the centre of a pixel. The edges lie {@code spacing} apart, from {@code start} over {@code length}. */
    private static boolean edgesStay(double start, double length, double spacing, double shift) {
        if (Math.abs(shift) < NO_SHIFT || !(spacing > 0)) return true;
        long edges = Math.round(length / spacing);
        return edges <= MOST_EDGES
                && LongStream.rangeClosed(0, edges)
                        .mapToDouble(i -> start + i * spacing)
                        .allMatch(edge -> {
                            // The exact character has six decimal places, so an edge that is meant to lie on a centre
                            // may just miss it.
                            double meant = Math.rint(edge * 1e4) / 1e4;
                            return Math.ceil(meant - 0.5) == Math.ceil(edge + shift - 0.5);
                        });
    }

    private static boolean isWithin(double tolerance, Vec2 one, Vec2 other) {
        return Math.abs(one.x() - other.x()) <= tolerance && Math.abs(one.y() - other.y()) <= tolerance;
    }
}
