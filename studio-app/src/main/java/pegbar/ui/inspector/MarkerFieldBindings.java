package pegbar.ui.inspector;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.FrameListEngine;
import pegbar.model.character.FrameOverrides;
import pegbar.model.character.ListedFrame;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldKind;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.OpenTabs;
import pegbar.ui.app.tabs.TabSnapshot;

/** The values of the frame at the playhead, and of the selected event, box or point. */
final class MarkerFieldBindings {
    private static final String MARK = "mark";

    private MarkerFieldBindings() {}

    static List<FieldBinding> ofFrame(OpenTabs tabs) {
        ToIntFunction<TabSnapshot> found =
                shown -> shown.matchedFrameIndex(tabs.frame().getValue());
        return List.of(
                FieldBinding.part(
                        tabs,
                        "frame",
                        FieldSpec.number(
                                        "seconds",
                                        FieldRole.OTHER,
                                        0,
                                        "Duration, ms",
                                        "How long this frame lasts. 0 returns it to the animation's FPS.")
                                .withStep(10),
                        shown -> shown.pose(tabs.frame().getValue())
                                .map(pose -> FieldValue.of(DecimalText.round(
                                        1000
                                                * shown.timeline()
                                                        .secondsOf(tabs.frame().getValue()),
                                        1))),
                        (start, value) -> FrameOverrides.withSeconds(
                                start.clip().orElseThrow(),
                                found.applyAsInt(start),
                                DecimalText.round(number(value) / 1000, 6))),
                FieldBinding.part(
                        tabs,
                        "frame",
                        FieldSpec.pair(
                                "own-offset",
                                FieldRole.OTHER,
                                "Offset",
                                "Added to the animation's offset for this frame alone."),
                        shown -> shown.clip()
                                .map(clip -> FieldValue.of(
                                        FrameOverrides.offsets(clip).getOrDefault(found.applyAsInt(shown), Vec2.ZERO))),
                        (start, value) -> FrameOverrides.withOffset(
                                start.clip().orElseThrow(), found.applyAsInt(start), pair(value))));
    }

    /** The duration of the frame at the playhead, in a clip that lists its frames. */
    static FieldBinding ofListedFrame(OpenTabs tabs, FrameListEngine engine) {
        ToIntFunction<TabSnapshot> position =
                shown -> shown.listedPosition(tabs.frame().getValue());
        return FieldBinding.part(
                tabs,
                "frame",
                engine.durationField(),
                shown -> shown.clip()
                        .flatMap(clip -> ListedFrame.of(clip).stream()
                                .skip(position.applyAsInt(shown))
                                .findFirst())
                        .flatMap(entry -> entry.duration().stream()
                                .mapToObj(FieldValue::of)
                                .findFirst()),
                (start, value) -> {
                    Clip clip = start.clip().orElseThrow();
                    List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(clip));
                    double duration =
                            FieldAssignments.parseDuration(start.editor().path(), engine, value.display());
                    entries.set(
                            position.applyAsInt(start),
                            entries.get(position.applyAsInt(start)).withDuration(duration));
                    return ListedFrame.replaceAll(clip, entries);
                });
    }

    static List<FieldBinding> ofMark(OpenTabs tabs, FieldRole role) {
        List<FieldBinding> bindings = new ArrayList<>();
        bindings.add(binding(
                tabs,
                FieldSpec.text("title", FieldRole.OTHER, "", "Name", "What the game knows it by."),
                marker -> FieldValue.of(marker.name()),
                (marker, value) -> marker.withName(value.display())));
        bindings.add(binding(
                tabs,
                frame("from", role == FieldRole.EVENTS ? "Frame" : "First frame"),
                marker -> FieldValue.of(marker.from()),
                (marker, value) -> marker.withFrameRange((int) number(value), marker.to())));
        if (role == FieldRole.EVENTS) return bindings;
        bindings.add(binding(
                tabs,
                frame("to", "Last frame"),
                marker -> FieldValue.of(marker.to()),
                (marker, value) ->
                        marker.withFrameRange(Math.min(marker.from(), (int) number(value)), (int) number(value))));
        bindings.add(binding(
                tabs,
                FieldSpec.choice(
                        "kind", FieldRole.OTHER, "Kind", "What it is for.", ClipMarker.KINDS.toArray(String[]::new)),
                marker -> FieldValue.of(marker.kind()),
                (marker, value) -> marker.withKind(value.display())));
        bindings.add(binding(
                tabs,
                FieldSpec.pair("at", FieldRole.OTHER, "Place", "In the frame's box, in sheet pixels."),
                marker ->
                        FieldValue.of(new Vec2(marker.area().x(), marker.area().y())),
                (marker, value) -> marker.withArea(new Rect(
                        pair(value).x(),
                        pair(value).y(),
                        marker.area().width(),
                        marker.area().height()))));
        if (role == FieldRole.POINTS) return bindings;
        bindings.add(binding(
                tabs,
                FieldSpec.pair("size", FieldRole.OTHER, "Size", "In sheet pixels."),
                marker -> FieldValue.of(
                        new Vec2(marker.area().width(), marker.area().height())),
                (marker, value) -> marker.withArea(new Rect(
                        marker.area().x(),
                        marker.area().y(),
                        Math.max(0, pair(value).x()),
                        Math.max(0, pair(value).y())))));
        return bindings;
    }

    private static FieldSpec frame(String key, String label) {
        return FieldSpec.of(
                key,
                FieldRole.OTHER,
                FieldKind.UNSIGNED,
                FieldValue.of(0),
                label,
                "Counted from 0 among the frames that the animation finds.");
    }

    private static FieldBinding binding(
            OpenTabs tabs,
            FieldSpec spec,
            Function<ClipMarker, FieldValue> get,
            BiFunction<ClipMarker, FieldValue, ClipMarker> set) {
        return FieldBinding.part(
                tabs,
                MARK,
                spec,
                shown -> shown.selectedMark().map(get),
                (start, value) -> set.apply(start.selectedMark().orElseThrow(), value)
                        .putIn(start.clip().orElseThrow()));
    }

    private static double number(FieldValue value) {
        return ((FieldValue.NumberValue) value).number();
    }

    private static Vec2 pair(FieldValue value) {
        List<Double> numbers = ((FieldValue.NumberList) value).numbers();
        return new Vec2(numbers.get(0), numbers.get(1));
    }
}
