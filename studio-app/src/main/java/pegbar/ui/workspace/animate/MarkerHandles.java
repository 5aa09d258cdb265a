package pegbar.ui.workspace.animate;

import java.util.ArrayList;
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
import pegbar.ui.viewport.ViewportHandle;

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

    /** The keyboard's handles of the current frame: its points, its boxes with two corners each, and its events. */
    static List<ViewportHandle> handles(TabSnapshot shown) {
        int index = shown.editor().playback().frame().get();
        Pose pose = shown.pose(index).orElse(null);
        List<ViewportHandle> handles = new ArrayList<>();
        if (pose == null || !shown.canHoldMarks()) return handles;
        // A flipped frame shows the right edge of a box at the left.
        Vec2 flip = pose.flipSigns();
        for (ClipMarker marker : visible(shown, index)) {
            Rect seen = marker.area().under(pose.matrix());
            Rect area = marker.area();
            boolean isBox = marker.role() == FieldRole.BOXES;
            String name = (isBox ? "the box “" : "the point “") + marker.name() + "”";
            handles.add(handle(
                    shown,
                    marker,
                    "",
                    name,
                    seen.centre(),
                    (steps, gesture) -> move(shown, marker, steps.over(flip), gesture)));
            for (int side = -1; isBox && side <= 1; side += 2) {
                Vec2 held = flip.times(side);
                handles.add(handle(
                        shown,
                        marker,
                        "corner" + side,
                        "the " + (side < 0 ? "top left" : "bottom right") + " corner of “" + marker.name() + "”",
                        side < 0 ? new Vec2(seen.x(), seen.y()) : new Vec2(seen.right(), seen.bottom()),
                        (steps, gesture) -> put(
                                shown, "Resize ", marker.withArea(stretched(area, held, steps.over(flip))), gesture)));
            }
        }
        for (ClipMarker event : ClipMarker.of(shown.clip().orElseThrow())) {
            if (event.role() != FieldRole.EVENTS || !event.covers(shown.matchedFrameIndex(index))) continue;
            String name = "the event “" + event.name() + "” to another frame";
            handles.add(handle(shown, event, "", name, pose.drawnBounds().centre(), (steps, gesture) -> {
                int to = Math.max(0, Math.min(shown.timeline().size() - 1, index + (int) steps.x()));
                shown.editor().playback().seek(to);
                put(shown, "Move ", event.withFrameRange(shown.matchedFrameIndex(to), 0), gesture);
            }));
        }
        return handles;
    }

    /** Moves the selected box or point by the arrow keys. Returns false if the current frame shows none. */
    static boolean nudgeSelected(TabSnapshot shown, ClipActions.Nudge nudge) {
        int index = shown.editor().playback().frame().get();
        Optional<ClipMarker> selected = visible(shown, index).stream()
                .filter(marker -> isChosen(shown, marker))
                .findFirst();
        selected.ifPresent(marker -> {
            shown.editor().playback().seek(index);
            move(
                    shown,
                    marker,
                    nudge.steps().over(shown.pose(index).orElseThrow().flipSigns()),
                    List.of(nudge.gesture(), marker.role(), marker.row()));
        });
        return selected.isPresent();
    }

    private static void move(TabSnapshot shown, ClipMarker marker, Vec2 by, Object gesture) {
        Rect area = marker.area();
        put(
                shown,
                "Move ",
                marker.withArea(new Rect(area.x() + by.x(), area.y() + by.y(), area.width(), area.height())),
                gesture);
    }

    private static ViewportHandle handle(
            TabSnapshot shown, ClipMarker marker, String part, String name, Vec2 point, ViewportHandle.Mover mover) {
        return new ViewportHandle(marker.role() + " " + marker.row() + part, name, point, mover)
                .whenChosen(() -> {
                    shown.editor()
                            .playback()
                            .seek(shown.editor().playback().frame().get());
                    shown.editor().viewOptions().selectMark(marker);
                })
                .whenLeft(() -> shown.editor().viewOptions().selectMark(null));
    }

    private static void put(TabSnapshot shown, String verb, ClipMarker marker, Object gesture) {
        shown.editor().editClip(verb + marker.name(), marker::putIn, gesture);
    }

    /** Moves a corner, but never past the opposite one. */
    private static Rect stretched(Rect area, Vec2 held, Vec2 by) {
        return sized(
                area,
                held,
                new Vec2(
                        held.x() * Math.max(held.x() * by.x(), 1 - area.width()),
                        held.y() * Math.max(held.y() * by.y(), 1 - area.height())));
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
