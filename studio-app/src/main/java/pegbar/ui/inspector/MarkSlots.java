package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import pegbar.model.character.Mark;
import pegbar.model.character.Tweaks;
import pegbar.model.field.Decimals;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.Kind;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;

/** The values of the frame at the playhead, and of the selected event, box or point. */
final class MarkSlots {
    private static final String MARK = "mark";

    private MarkSlots() {}

    static List<Slot> ofFrame(Studio studio) {
        ToIntFunction<Shown> found = shown -> shown.foundIndex(studio.frame().getValue());
        return List.of(
                Slot.part(
                        studio,
                        "frame",
                        FieldSpec.number(
                                        "seconds",
                                        Role.OTHER,
                                        0,
                                        "Duration, ms",
                                        "How long this frame lasts. 0 returns it to the clip's rate.")
                                .stepping(10),
                        shown -> shown.pose(studio.frame().getValue())
                                .map(pose -> Value.of(Decimals.round(
                                        1000
                                                * shown.timeline()
                                                        .secondsOf(
                                                                studio.frame().getValue()),
                                        1))),
                        (start, value) -> Tweaks.withSeconds(
                                start.clip().orElseThrow(),
                                found.applyAsInt(start),
                                Decimals.round(number(value) / 1000, 6))),
                Slot.part(
                        studio,
                        "frame",
                        FieldSpec.pair(
                                "own-offset", Role.OTHER, "Offset", "Added to the clip's offset for this frame alone."),
                        shown -> shown.clip()
                                .map(clip -> Value.of(
                                        Tweaks.offsets(clip).getOrDefault(found.applyAsInt(shown), Vec2.ZERO))),
                        (start, value) ->
                                Tweaks.withOffset(start.clip().orElseThrow(), found.applyAsInt(start), pair(value))));
    }

    static List<Slot> ofMark(Studio studio, Role role) {
        List<Slot> slots = new ArrayList<>();
        slots.add(slot(
                studio,
                FieldSpec.text("title", Role.OTHER, "", "Name", "What the game knows it by."),
                mark -> Value.of(mark.name()),
                (mark, value) -> mark.named(value.display())));
        slots.add(slot(
                studio,
                frame("from", role == Role.EVENTS ? "Frame" : "First frame"),
                mark -> Value.of(mark.from()),
                (mark, value) -> mark.during((int) number(value), mark.to())));
        if (role == Role.EVENTS) return slots;
        slots.add(slot(
                studio,
                frame("to", "Last frame"),
                mark -> Value.of(mark.to()),
                (mark, value) -> mark.during(Math.min(mark.from(), (int) number(value)), (int) number(value))));
        slots.add(slot(
                studio,
                FieldSpec.choice("kind", Role.OTHER, "Kind", "What it is for.", Mark.KINDS.toArray(String[]::new)),
                mark -> Value.of(mark.kind()),
                (mark, value) -> mark.ofKind(value.display())));
        slots.add(slot(
                studio,
                FieldSpec.pair("at", Role.OTHER, "Place", "In the frame's box, in sheet pixels."),
                mark -> Value.of(new Vec2(mark.area().x(), mark.area().y())),
                (mark, value) -> mark.at(new Rect(
                        pair(value).x(),
                        pair(value).y(),
                        mark.area().width(),
                        mark.area().height()))));
        if (role == Role.POINTS) return slots;
        slots.add(slot(
                studio,
                FieldSpec.pair("size", Role.OTHER, "Size", "In sheet pixels."),
                mark -> Value.of(new Vec2(mark.area().width(), mark.area().height())),
                (mark, value) -> mark.at(new Rect(
                        mark.area().x(),
                        mark.area().y(),
                        Math.max(0, pair(value).x()),
                        Math.max(0, pair(value).y())))));
        return slots;
    }

    private static FieldSpec frame(String key, String label) {
        return FieldSpec.of(
                key,
                Role.OTHER,
                Kind.UNSIGNED,
                Value.of(0),
                label,
                "Counted from 0 among the frames that the clip finds.");
    }

    private static Slot slot(
            Studio studio, FieldSpec spec, Function<Mark, Value> get, BiFunction<Mark, Value, Mark> set) {
        return Slot.part(
                studio,
                MARK,
                spec,
                shown -> shown.mark().map(get),
                (start, value) -> set.apply(start.mark().orElseThrow(), value)
                        .putIn(start.clip().orElseThrow()));
    }

    private static double number(Value value) {
        return ((Value.Num) value).number();
    }

    private static Vec2 pair(Value value) {
        List<Double> numbers = ((Value.Nums) value).numbers();
        return new Vec2(numbers.get(0), numbers.get(1));
    }
}
