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
import pegbar.model.character.Figure;
import pegbar.model.character.Pose;
import pegbar.model.character.Side;
import pegbar.model.field.Decimals;
import pegbar.model.field.Fields;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** Moving art by its offsets. Nothing here knows an engine's formula: it tries a value and sees where the art goes. */
public final class Offsets {
    private static final int PLACES = 6;
    private static final double NOISE = 2e-5;
    private static final Frame PROBE = new Frame(0, "", 0, Rect.EMPTY, false, null);

    private Offsets() {}

    /** How far the art moves on the stage when each number of a clip's offset grows by 1. */
    public static Vec2 unit(Figure figure, Clip clip) {
        return corner(
                        figure,
                        clip.with(
                                Role.OFFSET,
                                Value.of(clip.fields().pair(Role.OFFSET).plus(new Vec2(1, 1)))))
                .minus(corner(figure, clip));
    }

    /** Moves clips from where a figure has them by about so many stage pixels: by whole steps of their offsets. */
    public static Edit<CharacterDef> drag(Figure from, Collection<Integer> clipIds, Vec2 pixels) {
        return shift(from, clipIds, clip -> pixels.over(unit(from, clip)).rint());
    }

    /** Moves clips by so many steps of their offsets, in the directions of the screen. */
    public static Edit<CharacterDef> nudge(Figure from, Collection<Integer> clipIds, Vec2 steps) {
        return shift(from, clipIds, clip -> {
            Vec2 unit = unit(from, clip);
            return steps.times(new Vec2(Math.signum(unit.x()), Math.signum(unit.y())));
        });
    }

    public static Edit<CharacterDef> paste(Collection<Integer> clipIds, Vec2 offset) {
        Set<Integer> ids = Set.copyOf(clipIds);
        return new Edit<>(
                "Paste offset",
                character -> character.withEachClip(clip -> ids.contains(clip.id()) ? with(clip, offset) : clip));
    }

    /** Moves a clip so that a point of its art lands on another point of the stage, as nearly as its file allows. */
    public static Edit<CharacterDef> bring(Figure figure, int clipId, Vec2 point, Vec2 target) {
        return new Edit<>(
                "Align",
                shift(figure, List.of(clipId), clip -> target.minus(point).over(unit(figure, clip)))
                        .change());
    }

    /** Moves each clip, given by its id, by its own distance on the stage, as nearly as its file allows. */
    public static Edit<CharacterDef> move(Figure figure, Map<Integer, Vec2> pixels) {
        return shift(
                figure,
                pixels.keySet(),
                clip -> pixels.getOrDefault(clip.id(), Vec2.ZERO).over(unit(figure, clip)));
    }

    /** Takes one clip's offset out of every clip and into the character's position. Neither art nor camera moves. */
    public static Edit<CharacterDef> intoPosition(Figure figure, Clip shared) {
        return new Edit<>("Move offset into position", character -> {
            Vec2 pixels = shared.fields().pair(Role.OFFSET).times(unit(figure, shared));
            CharacterDef moved = shift(
                            figure,
                            character.clips().stream().map(Clip::id).toList(),
                            clip -> pixels.over(unit(figure, clip)).times(-1))
                    .apply(character);
            Clip zeroed = moved.clip(shared.id()).orElseThrow();
            Figure placed =
                    solve(figure.with(moved), Role.POSITION, now -> corner(now, zeroed), corner(figure, shared));
            return solve(placed, Role.CAMERA, Figure::cameraTarget, figure.cameraTarget())
                    .character();
        });
    }

    /** The character for the opposite side of an engine that mirrors each frame but neither offsets nor poses. */
    public static CharacterDef otherSide(Figure figure) {
        CharacterDef character = figure.character();
        Optional<Clip> idle = figure.reference();
        double scale = character.fields().number(Role.SCALE);
        List<Clip> clips = new ArrayList<>();
        for (Clip clip : character.clips()) {
            Vec2 offset = clip.fields().pair(Role.OFFSET);
            Clip base = figure.settled(clip).isPresent() ? idle.orElse(clip) : clip;
            double wider = new Vec2(scale * (width(figure, clip) - width(figure, base)), 0)
                    .over(unit(figure, clip))
                    .x();
            clips.add(with(clip, new Vec2(2 * base.fields().pair(Role.OFFSET).x() - offset.x() - wider, offset.y()))
                    .with(Role.NAME, Value.of(ClipNames.mirrored(clip.name()))));
        }
        Fields fields = character.fields();
        Side side = figure.side().opposite();
        Figure copy = figure.on(side)
                .with(character
                        .withClips(clips)
                        .withFields(fields.spec(Role.MADE_AS_PLAYER)
                                .map(spec -> fields.put(spec, Value.of(side == Side.PLAYER)))
                                .orElse(fields)));
        Vec2 own = cameraShift(figure);
        return solve(copy, Role.CAMERA, Offsets::cameraShift, new Vec2(-own.x(), own.y()))
                .character();
    }

    /** A frame whose pixels lie about so many stage pixels from where a pose has them. Only its trim values differ. */
    public static Frame dragFrame(Pose pose, Vec2 pixels) {
        Vec2 by = inBox(pose, pixels);
        Rect trim = pose.frame().trim();
        return by.length() == 0
                ? pose.frame()
                : pose.frame().trimmed(new Rect(trim.x() - by.x(), trim.y() - by.y(), trim.width(), trim.height()));
    }

    /** A movement on the stage, in whole pixels of a pose's box. */
    public static Vec2 inBox(Pose pose, Vec2 pixels) {
        return pixels.over(new Vec2(pose.matrix().m00(), pose.matrix().m11())).rint();
    }

    /** Sets a pair of the character's so that a point, which depends on it in a straight line, lands on a target. */
    public static Figure solve(Figure figure, Role role, Function<Figure, Vec2> point, Vec2 target) {
        Vec2 value = figure.character().fields().pair(role);
        Vec2 now = point.apply(figure);
        Vec2 unit = point.apply(figure.with(figure.character().with(role, Value.of(value.plus(new Vec2(1, 1))))))
                .minus(now);
        return figure.with(figure.character()
                .with(role, Value.of(tidy(value.plus(target.minus(now).over(unit))))));
    }

    /** Sets a clip's offset, in whole numbers where its format wants them. */
    public static Clip with(Clip clip, Vec2 offset) {
        boolean whole = clip.fields().spec(Role.OFFSET).orElseThrow().kind() == Kind.INTEGER_PAIR;
        return clip.with(Role.OFFSET, Value.of(whole ? offset.rint() : tidy(offset)));
    }

    /** A pair without the noise of arithmetic. */
    public static Vec2 tidy(Vec2 pair) {
        return new Vec2(tidy(pair.x()), tidy(pair.y()));
    }

    private static double tidy(double number) {
        double plain = Decimals.round(number, 2);
        return Math.abs(plain - number) < NOISE ? plain : Decimals.round(number, PLACES);
    }

    private static Edit<CharacterDef> shift(Figure from, Collection<Integer> clipIds, Function<Clip, Vec2> by) {
        Set<Integer> ids = Set.copyOf(clipIds);
        return new Edit<>(
                "Move offset",
                character -> character.withClips(character.clips().stream()
                        .map(clip -> from.character()
                                .clip(clip.id())
                                .filter(old -> ids.contains(old.id()))
                                .map(old -> {
                                    Vec2 step = tidy(by.apply(old));
                                    Vec2 offset = old.fields().pair(Role.OFFSET);
                                    return step.length() == 0
                                            ? clip.with(Role.OFFSET, Value.of(offset))
                                            : with(clip, offset.plus(step));
                                })
                                .orElse(clip))
                        .toList()));
    }

    private static Vec2 cameraShift(Figure figure) {
        return figure.cameraTarget()
                .minus(figure.with(figure.character().with(Role.CAMERA, Value.of(Vec2.ZERO)))
                        .cameraTarget());
    }

    private static double width(Figure figure, Clip clip) {
        return figure.timeline(clip).frames().stream()
                .filter(frame -> !frame.isBlank())
                .findFirst()
                .map(frame -> frame.box().width())
                .orElse(0.0);
    }

    private static Vec2 corner(Figure figure, Clip clip) {
        return Vec2.ZERO.under(figure.engine()
                .place(figure.character(), clip, figure.atlas(), figure.side())
                .of(0, PROBE));
    }
}
