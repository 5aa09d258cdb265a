package pegbar.ui.animate;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pegbar.model.character.Mark;
import pegbar.model.character.Pose;
import pegbar.model.edit.Edit;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Role;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;

/** Boxes and points in the viewport. An edge selects a box; the selected one moves by its inside and sizes by its corners. */
final class MarkHandles {
    private static final Map<String, Integer> COLOURS =
            Map.of("hit", 0xFFF2545B, "hurt", 0xFF3FB950, "attach", 0xFFE3A008);
    private static final int OTHER = 0xFF9AA4B8;

    private MarkHandles() {}

    static List<Overlay> overlays(Shown shown, int index) {
        return visible(shown, index).stream()
                .map(mark -> new Overlay(
                        mark.role() == Role.POINTS
                                ? (isChosen(shown, mark) ? Overlay.Shape.RING : Overlay.Shape.POINT)
                                : isChosen(shown, mark) ? Overlay.Shape.BOX_WITH_HANDLES : Overlay.Shape.BOX,
                        mark.area().under(shown.pose(index).orElseThrow().matrix()),
                        COLOURS.getOrDefault(mark.kind(), OTHER),
                        mark.name()))
                .toList();
    }

    static Optional<Consumer<Vec2>> press(Shown shown, Director.Press press) {
        int index = shown.editor().playback().frame().get();
        for (Mark mark : visible(shown, index).stream()
                .sorted(Comparator.comparing((Mark one) -> one.role() != Role.POINTS)
                        .thenComparing(one -> !isChosen(shown, one)))
                .toList()) {
            Pose pose = shown.pose(index).orElseThrow();
            Vec2 point = pose.inBox(press.point());
            double reach = press.reach() / Math.abs(pose.matrix().m00());
            Rect area = mark.area();
            if (!area.grown(reach, reach).contains(point)
                    || (area.grown(-reach, -reach).contains(point) && !isChosen(shown, mark))) {
                continue;
            }
            // Which of its edges are held: -1 for the left or top, 1 for the right or bottom.
            Vec2 held = new Vec2(
                    edge(point.x(), area.x(), area.right(), reach), edge(point.y(), area.y(), area.bottom(), reach));
            boolean sizing = mark.role() == Role.BOXES && held.x() != 0 && held.y() != 0;
            shown.editor().playback().seek(index);
            shown.editor().aids().selectMark(mark);
            int clip = shown.clip().orElseThrow().id();
            return Optional.of(pixels -> {
                Vec2 by = Offsets.inBox(pose, pixels);
                Mark moved = mark.at(
                        sizing
                                ? sized(area, held, by)
                                : new Rect(area.x() + by.x(), area.y() + by.y(), area.width(), area.height()));
                shown.editor()
                        .edit(
                                new Edit<>(
                                        (sizing ? "Resize " : "Move ") + mark.name(),
                                        character -> character.withClip(clip, moved::putIn)),
                                press);
            });
        }
        if (shown.mark().isPresent()) shown.editor().aids().selectMark(null);
        return Optional.empty();
    }

    private static Rect sized(Rect area, Vec2 held, Vec2 by) {
        double left = area.x() + (held.x() < 0 ? by.x() : 0);
        double right = area.right() + (held.x() > 0 ? by.x() : 0);
        double top = area.y() + (held.y() < 0 ? by.y() : 0);
        double bottom = area.bottom() + (held.y() > 0 ? by.y() : 0);
        return new Rect(
                Math.min(left, right),
                Math.min(top, bottom),
                Math.max(1, Math.abs(right - left)),
                Math.max(1, Math.abs(bottom - top)));
    }

    private static int edge(double at, double low, double high, double reach) {
        return Math.abs(at - high) <= reach ? 1 : Math.abs(at - low) <= reach ? -1 : 0;
    }

    private static boolean isChosen(Shown shown, Mark mark) {
        return shown.mark().filter(mark::isSameEntry).isPresent();
    }

    private static List<Mark> visible(Shown shown, int index) {
        if (!shown.holdsMarks() || shown.pose(index).isEmpty()) return List.of();
        int found = shown.foundIndex(index);
        return Mark.of(shown.clip().orElseThrow()).stream()
                .filter(mark -> mark.role() != Role.EVENTS && mark.covers(found))
                .toList();
    }
}
