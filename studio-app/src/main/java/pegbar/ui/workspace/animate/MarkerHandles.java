package pegbar.ui.workspace.animate;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.Pose;
import pegbar.model.edit.Edit;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;

/**
 * Draws and drags boxes and points in the viewport. A click on an edge selects a box. The selected box is moved by
 * dragging its inside, and resized by dragging a corner.
 */
final class MarkerHandles {
    private static final Map<String, Integer> COLOURS =
            Map.of("hit", 0xFFF2545B, "hurt", 0xFF3FB950, "attach", 0xFFE3A008);
    private static final int OTHER = 0xFF9AA4B8;

    private MarkerHandles() {}

    static List<Overlay> overlays(TabSnapshot shown, int index) {
        return visible(shown, index).stream()
                .map(marker -> new Overlay(
                        marker.role() == FieldRole.POINTS
                                ? (isChosen(shown, marker) ? Overlay.Shape.RING : Overlay.Shape.POINT)
                                : isChosen(shown, marker) ? Overlay.Shape.BOX_WITH_HANDLES : Overlay.Shape.BOX,
                        marker.area().under(shown.pose(index).orElseThrow().matrix()),
                        COLOURS.getOrDefault(marker.kind(), OTHER),
                        marker.name()))
                .toList();
    }

    static Optional<Consumer<Vec2>> press(TabSnapshot shown, ViewportContent.MousePress mousePress) {
        int index = shown.editor().playback().frame().get();
        for (ClipMarker marker : visible(shown, index).stream()
                .sorted(Comparator.comparing((ClipMarker one) -> one.role() != FieldRole.POINTS)
                        .thenComparing(one -> !isChosen(shown, one)))
                .toList()) {
            Pose pose = shown.pose(index).orElseThrow();
            Vec2 point = pose.toBoxPoint(mousePress.point());
            double reach = mousePress.hitRadius() / Math.abs(pose.matrix().m00());
            Rect area = marker.area();
            if (!area.grown(reach, reach).contains(point)
                    || (area.grown(-reach, -reach).contains(point) && !isChosen(shown, marker))) {
                continue;
            }
            // Which of its edges are held: -1 for the left or top, 1 for the right or bottom.
            Vec2 held = new Vec2(
                    edge(point.x(), area.x(), area.right(), reach), edge(point.y(), area.y(), area.bottom(), reach));
            boolean sizing = marker.role() == FieldRole.BOXES && held.x() != 0 && held.y() != 0;
            shown.editor().playback().seek(index);
            shown.editor().viewOptions().selectMark(marker);
            int clip = shown.clip().orElseThrow().id();
            return Optional.of(pixels -> {
                Vec2 by = OffsetEdits.toBoxMovement(pose, pixels);
                ClipMarker moved = marker.withArea(
                        sizing
                                ? sized(area, held, by)
                                : new Rect(area.x() + by.x(), area.y() + by.y(), area.width(), area.height()));
                shown.editor()
                        .edit(
                                new Edit<>(
                                        (sizing ? "Resize " : "Move ") + marker.name(),
                                        character -> character.withClip(clip, moved::putIn)),
                                mousePress);
            });
        }
        if (shown.selectedMark().isPresent()) shown.editor().viewOptions().selectMark(null);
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

    private static boolean isChosen(TabSnapshot shown, ClipMarker marker) {
        return shown.selectedMark().filter(marker::isSameEntry).isPresent();
    }

    private static List<ClipMarker> visible(TabSnapshot shown, int index) {
        if (!shown.canHoldMarks() || shown.pose(index).isEmpty()) return List.of();
        int found = shown.matchedFrameIndex(index);
        return ClipMarker.of(shown.clip().orElseThrow()).stream()
                .filter(marker -> marker.role() != FieldRole.EVENTS && marker.covers(found))
                .toList();
    }
}
