package pegbar.model.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.field.Decimals;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/** Changes a character's scale about its feet. Most engines scale about another point, and Psych does not scale offsets. */
public final class Resizing {
    private static final int LISTED = 6;

    private Resizing() {}

    /**
     * Sets the scale, with the offsets that keep the poses aligned and the position that keeps the feet where they are.
     *
     * @param sole the height on the stage at which a pose's solid pixels end
     */
    public static Edit<CharacterDef> edit(Figure figure, double scale, ToDoubleFunction<Pose> sole) {
        return new Edit<>("Change scale", character -> {
            Figure before = figure.with(character);
            Figure scaled = before.with(character.with(Role.SCALE, Value.of(scale)));
            double was = character.fields().number(Role.SCALE);
            if (was == scale || was <= 0 || !hasOffsets(character)) return scaled.character();
            Figure aligned = scaled.with(scaled.character().withEachClip(clip -> {
                Vec2 offset = clip.fields().pair(Role.OFFSET);
                Vec2 wanted = alignedOffset(before, scaled, clip);
                return Offsets.tidy(wanted.minus(offset)).length() == 0 ? clip : Offsets.with(clip, wanted);
            }));
            Optional<Clip> reference = before.reference();
            if (reference.isEmpty()) return aligned.character();
            Pose rest = before.settled(reference.get()).orElseThrow();
            Vec2 feet = new Vec2(between(before, rest), sole.applyAsDouble(rest));
            return Offsets.solve(aligned, Role.POSITION, now -> follow(rest, feet, now), feet)
                    .character();
        });
    }

    /** What a change of scale has done to the poses, in sentences; none if the scale is the same or nothing has moved. */
    public static List<String> effects(Figure before, Figure after) {
        double was = before.character().fields().number(Role.SCALE);
        if (was <= 0
                || !hasOffsets(before.character())
                || was == after.character().fields().number(Role.SCALE)
                || before.reference().isEmpty()
                || after.reference().isEmpty()) {
            return List.of();
        }
        return Stream.concat(feetMoved(before, after).stream(), posesMoved(before, after).stream())
                .toList();
    }

    /** The x on the stage between the feet: the origin if the file names its feet, or else the middle of the art. */
    private static double between(Figure figure, Pose rest) {
        return figure.character().fields().has(Role.FEET)
                ? figure.origin().x()
                : rest.drawn().centre().x();
    }

    private static boolean hasOffsets(CharacterDef character) {
        return character.clipSpecs().stream().anyMatch(spec -> spec.role() == Role.OFFSET);
    }

    private static Optional<String> feetMoved(Figure before, Figure after) {
        Pose rest = before.settled(before.reference().orElseThrow()).orElseThrow();
        Vec2 feet = new Vec2(between(before, rest), rest.drawn().bottom());
        Vec2 moved = follow(rest, feet, after).minus(feet).rint();
        if (moved.length() == 0) return Optional.empty();
        return Optional.of(
                "The feet moved " + Decimals.plain(Math.abs(moved.x())) + (moved.x() < 0 ? " px left" : " px right")
                        + " and " + Decimals.plain(Math.abs(moved.y())) + (moved.y() < 0 ? " px up." : " px down."));
    }

    private static Optional<String> posesMoved(Figure before, Figure after) {
        Vec2 shared = drift(before, after, before.reference().orElseThrow());
        List<String> apart = before.character().clips().stream()
                .flatMap(clip -> Stream.of(
                                drift(before, after, clip).minus(shared).length())
                        .filter(pixels -> pixels >= 1)
                        .map(pixels -> clip.name() + " by " + Decimals.rounded(pixels, 0) + " px"))
                .toList();
        if (apart.isEmpty()) return Optional.empty();
        return Optional.of("This engine does not scale offsets, so these poses are now out of line: "
                + apart.stream().limit(LISTED).collect(Collectors.joining(", "))
                + (apart.size() > LISTED ? " and " + (apart.size() - LISTED) + " more." : "."));
    }

    /** How far a clip is on the stage from where its offset would put it if the offset had grown with the art. */
    private static Vec2 drift(Figure before, Figure after, Clip clip) {
        Clip now = after.character().clip(clip.id()).orElse(clip);
        return now.fields()
                .pair(Role.OFFSET)
                .minus(alignedOffset(before, after, clip))
                .times(Offsets.unit(after, now));
    }

    private static Vec2 alignedOffset(Figure before, Figure after, Clip clip) {
        double factor = after.character().fields().number(Role.SCALE)
                / before.character().fields().number(Role.SCALE);
        return clip.fields()
                .pair(Role.OFFSET)
                .times(Offsets.unit(before, clip))
                .times(factor)
                .over(Offsets.unit(after, clip));
    }

    /** Where a point of the stage that lay on the resting pose lies in a changed figure. */
    private static Vec2 follow(Pose rest, Vec2 point, Figure now) {
        return rest.inBox(point)
                .under(now.settled(now.reference().orElseThrow()).orElseThrow().matrix());
    }
}
