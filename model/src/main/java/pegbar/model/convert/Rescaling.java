package pegbar.model.convert;

import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Mark;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.character.Tweaks;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Decimals;
import pegbar.model.field.Fields;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Vec2;

/** Keeps a character where it was, at the size that it had, on sheets that have been scaled. */
public final class Rescaling {
    private static final int SCALE_PLACES = 6;

    private final Figure source;
    private final double factor;
    private Figure target;

    private Rescaling(Figure source, Figure target, double factor) {
        this.source = source;
        this.target = target;
        this.factor = factor;
    }

    /** {@code target} is the character on its new sheets, with clips that find the same frames. */
    public static CharacterDef of(Figure source, Figure target, double factor, Losses losses) {
        Rescaling solver = new Rescaling(source, target, factor);
        CharacterDef solved = solver.solve();
        // One texel of the new sheet is the rounding of a box, and one pixel that of an offset.
        double allowed = Math.abs(solved.fields().number(Role.SCALE)) + 1;
        Side other = source.side().opposite();
        source.reference()
                .map(clip -> solver.error(source.on(other), solver.target.on(other), clip)
                        .length())
                .filter(error -> error > allowed)
                .ifPresent(error -> losses.add(
                        "the game mirrors it by its sheet's size, so on the other side it moves",
                        Decimals.rounded(error, 0) + " px"));
        return solved;
    }

    private CharacterDef solve() {
        CharacterDef character = target.character();
        Fields fields = character
                .fields()
                .with(
                        Role.SCALE,
                        Value.of(Decimals.round(character.fields().number(Role.SCALE) / factor, SCALE_PLACES)));
        target = target.with(character.withFields(fields.offer(
                Role.FEET, Value.of(Offsets.tidy(fields.pair(Role.FEET).times(factor))))));
        changeEach((from, clip) -> marks(Offsets.with(
                clip,
                from.fields()
                        .pair(Role.OFFSET)
                        .times(Offsets.unit(source, from))
                        .over(Offsets.unit(target, clip)))));
        source.reference().ifPresent(clip -> {
            target = Offsets.solve(target, Role.POSITION, now -> error(source, now, clip), Vec2.ZERO);
        });
        changeEach((from, clip) -> {
            Vec2 error = Offsets.tidy(error(source, target, from));
            return error.length() > 0.01
                    ? Offsets.with(clip, clip.fields().pair(Role.OFFSET).plus(error.over(Offsets.unit(target, clip))))
                    : clip;
        });
        target = Offsets.solve(target, Role.CAMERA, Figure::cameraTarget, source.cameraTarget());
        return target.character();
    }

    /** From where the middle of a clip's first picture now is, to where it was. */
    private Vec2 error(Figure before, Figure after, Clip clip) {
        List<Pose> was = before.poses(clip);
        List<Pose> now = after.poses(after.character().clip(clip.id()).orElseThrow());
        return IntStream.range(0, was.size())
                .filter(i -> !was.get(i).frame().isBlank())
                .limit(1)
                .mapToObj(i -> {
                    Vec2 point = was.get(i).frame().drawn().centre();
                    return point.under(was.get(i).matrix())
                            .minus(point.times(factor).under(now.get(i).matrix()));
                })
                .findFirst()
                .orElse(Vec2.ZERO);
    }

    /** What our own clips measure in sheet pixels. */
    private Clip marks(Clip clip) {
        Clip scaled = clip;
        for (Map.Entry<Integer, Vec2> own : Tweaks.offsets(clip).entrySet()) {
            scaled = Tweaks.withOffset(
                    scaled, own.getKey(), Offsets.tidy(own.getValue().times(factor)));
        }
        for (Mark mark : Mark.of(clip)) {
            scaled = mark.role() == Role.EVENTS
                    ? scaled
                    : mark.at(mark.area().times(factor)).putIn(scaled);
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
