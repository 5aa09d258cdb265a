package pegbar.ui.workspace.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableDoubleValue;
import org.joml.Matrix3x2d;
import pegbar.io.format.AtlasAbility;
import pegbar.io.paths.SlashPaths;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Pose;
import pegbar.model.draw.Filter;
import pegbar.model.edit.FrameEdits;
import pegbar.model.geom.IntRect;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.viewport.ViewportItems;

/** The pages side by side, with their frames' outlines. A click selects, a drag moves, and a drag at an edge resizes. */
final class AtlasPageContent implements ViewportContent {
    private static final int CHOSEN = 0xFF5B9BFF;
    private static final int PLAIN = 0x90505866;
    private static final int SHARED = 0xC02F8B3C;
    private static final int UNUSED = 0xE0B8862B;
    private static final int PAGE = 0x30181A1E;
    private static final int TEXT = 0xFF8B949E;

    /** Rectangles to show in place of the frames of one page, while it is being sliced. */
    final ObjectProperty<Map.Entry<Integer, List<IntRect>>> slicePreview = new SimpleObjectProperty<>();

    private final AtlasViewModel model;
    private final ObservableDoubleValue zoom;
    private boolean adding;

    AtlasPageContent(AtlasViewModel model, ObservableDoubleValue zoom) {
        this.model = model;
        this.zoom = zoom;
    }

    /** Says whether the next press adds to the selection. */
    void setAdding(boolean on) {
        adding = on;
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        List<Rect> pages = pages(shown);
        Rect all = pages.stream().reduce(Rect.EMPTY, Rect::union);
        return Optional.of(
                new CameraSetup(List.of("atlas", pages), all.grown(-0.07 * all.width(), -0.07 * all.height()), 0));
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int index) {
        List<Rect> pages = pages(shown);
        List<Overlay> ground = new ArrayList<>();
        List<ViewportItems.TintedPose> art = new ArrayList<>();
        List<Overlay> over = new ArrayList<>();
        for (int page = 0; page < pages.size(); page++) {
            Rect area = pages.get(page);
            ground.add(new Overlay(Overlay.Shape.FILL, area, PAGE, ""));
            art.add(new ViewportItems.TintedPose(
                    shown.sheets(),
                    new Pose(
                            new Frame(0, "", page, new Rect(0, 0, area.width(), area.height()), false, null),
                            new Matrix3x2d().translate(area.x(), 0)),
                    Argb.WHITE,
                    zoom.get() < 1 ? Filter.LINEAR : Filter.NEAREST));
            String name = SlashPaths.of(shown.sheets().pages().get(page).name()).replaceFirst(".*/", "");
            String size = shown.sheets().image(page).isEmpty()
                    ? "   missing"
                    : "   " + (int) area.width() + " × " + (int) area.height();
            if (pages.size() == 1 || area.width() * zoom.get() > 60) {
                over.add(Overlay.at(
                        Overlay.Shape.TEXT,
                        new Vec2(area.x(), -18 / zoom.get()),
                        TEXT,
                        pages.size() == 1 || area.width() * zoom.get() > 7 * (name + size).length()
                                ? name + size
                                : "Page " + (page + 1)));
            }
        }
        Map.Entry<Integer, List<IntRect>> proposed = slicePreview.get();
        if (proposed != null && proposed.getKey() < pages.size()) {
            proposed.getValue()
                    .forEach(rect -> over.add(new Overlay(
                            Overlay.Shape.BOX, shifted(rect.toRect(), pages.get(proposed.getKey())), CHOSEN, "")));
        } else {
            outlines(pages, over);
        }
        return new ViewportItems(ground, art, Optional.empty(), over, "");
    }

    private void outlines(List<Rect> pages, List<Overlay> over) {
        for (List<FrameEntry> same : model.listing().framesByRect()) {
            Rect area = area(same.get(0), pages);
            if (!area.isEmpty()) {
                over.add(new Overlay(
                        Overlay.Shape.OUTLINE,
                        area,
                        same.stream().allMatch(model::isUnused) ? UNUSED : same.size() > 1 ? SHARED : PLAIN,
                        ""));
            }
        }
        List<Rect> chosen = chosen(pages);
        for (Rect area : chosen) {
            boolean alone = chosen.size() == 1;
            over.add(new Overlay(
                    alone && model.canSelectionStore(AtlasAbility.EDITS)
                            ? Overlay.Shape.BOX_WITH_HANDLES
                            : Overlay.Shape.BOX,
                    area,
                    CHOSEN,
                    alone ? model.firstSelected().orElseThrow().frame().name() : ""));
        }
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        List<Rect> pages = pages(shown);
        List<Rect> chosen = chosen(pages);
        Vec2 at = mousePress.point();
        if (slicePreview.get() != null) return Optional.empty();
        if (chosen.size() == 1
                && !adding
                && model.canSelectionStore(AtlasAbility.EDITS)
                && chosen.get(0)
                        .grown(mousePress.hitRadius(), mousePress.hitRadius())
                        .contains(at)) {
            Rect area = chosen.get(0);
            Vec2 edges = new Vec2(
                    edge(at.x(), area.x(), area.right(), mousePress.hitRadius()),
                    edge(at.y(), area.y(), area.bottom(), mousePress.hitRadius()));
            if (edges.length() > 0) {
                return Optional.of(drag(
                        shown,
                        "Resize frame",
                        (frame, by) -> FrameEdits.resized(frame, stretched(frame.rect(), edges, by))));
            }
        }
        Optional<List<FrameEntry>> hit = model.listing().framesByRect().stream()
                .filter(same -> area(same.get(0), pages).contains(at))
                .min(Comparator.comparingDouble((List<FrameEntry> same) ->
                                same.get(0).frame().rect().width()
                                        * same.get(0).frame().rect().height())
                        .thenComparingInt(same -> same.get(0).frame().id()));
        if (hit.isEmpty()) return Optional.empty();
        List<FrameEntry.Key> keys = hit.get().stream().map(FrameEntry::key).toList();
        List<FrameEntry.Key> before =
                model.selected().stream().map(FrameEntry::key).toList();
        boolean known = keys.stream().anyMatch(before::contains);
        if (adding) {
            model.select(
                    known
                            ? before.stream().filter(key -> !keys.contains(key)).toList()
                            : Stream.concat(before.stream(), keys.stream()).toList());
            return Optional.of(by -> {});
        }
        // A press on an unselected frame only selects it, so that the frame is not moved by accident.
        if (!known || chosen.size() > 1) model.select(keys);
        return Optional.of(
                known && chosen.size() == 1 && model.canSelectionStore(AtlasAbility.EDITS)
                        ? drag(shown, "Move frame", FrameEdits::moved)
                        : by -> {});
    }

    @Override
    public List<ViewportHandle> handles(TabSnapshot shown) {
        List<Rect> chosen = chosen(pages(shown));
        List<ViewportHandle> handles = new ArrayList<>();
        if (chosen.isEmpty() || slicePreview.get() != null) return handles;
        Rect area = chosen.get(0);
        if (model.canSelectionStore(AtlasAbility.EDITS)) {
            handles.add(new ViewportHandle(
                    "frame",
                    chosen.size() == 1 ? "the frame's rectangle" : "the frames' rectangles",
                    area.centre(),
                    mover(shown, "Move frame", FrameEdits::moved)));
            for (int side = -1; side <= 1; side += 2) {
                Vec2 edges = new Vec2(side, side);
                handles.add(new ViewportHandle(
                        "corner" + side,
                        side < 0 ? "the top left corner" : "the bottom right corner",
                        side < 0 ? new Vec2(area.x(), area.y()) : new Vec2(area.right(), area.bottom()),
                        mover(
                                shown,
                                "Resize frame",
                                (frame, by) -> FrameEdits.resized(frame, stretched(frame.rect(), edges, by)))));
            }
        }
        if (model.canSelectionStore(AtlasAbility.PIVOTS)) {
            Frame first = model.firstSelected().orElseThrow().frame();
            Rect art = first.drawnBounds();
            // A turned frame does not show its pivot upright on the page. The preview does.
            Vec2 point = first.isRotated()
                    ? area.centre()
                    : pivotOf(first).plus(new Vec2(area.x() - art.x(), area.y() - art.y()));
            handles.add(new ViewportHandle(
                    "pivot",
                    "the pivot",
                    point,
                    mover(
                            shown,
                            "Move pivot",
                            (frame, by) -> frame.with(
                                    frame.attributes().withPivot(pivotOf(frame).plus(by))))));
        }
        return handles;
    }

    /** A frame without a pivot starts with one in the middle of its box. */
    private static Vec2 pivotOf(Frame frame) {
        return Objects.requireNonNullElse(
                frame.attributes().pivot(), frame.box().centre().rint());
    }

    private ViewportHandle.Mover mover(TabSnapshot shown, String label, BiFunction<Frame, Vec2, Frame> change) {
        return (steps, gesture) -> shown.editor()
                .editFrames(
                        label,
                        model.selected().stream()
                                .map(entry -> change.apply(entry.combinedFrame(), steps))
                                .toList(),
                        gesture);
    }

    private Consumer<Vec2> drag(TabSnapshot shown, String label, BiFunction<Frame, Vec2, Frame> change) {
        List<Frame> frames =
                model.selected().stream().map(FrameEntry::combinedFrame).toList();
        Object gesture = new Object();
        return by -> shown.editor()
                .editFrames(
                        label,
                        frames.stream()
                                .map(frame -> change.apply(frame, by.rint()))
                                .toList(),
                        gesture);
    }

    /**
     * Returns -1 near the low edge, 1 near the high edge, and 0 elsewhere. The middle of a small rectangle stays free
     * for moving it.
     */
    private static int edge(double at, double low, double high, double reach) {
        double inside = Math.min(reach, (high - low) / 4);
        return at < low + inside ? -1 : at > high - inside ? 1 : 0;
    }

    private static Rect stretched(Rect rect, Vec2 edges, Vec2 by) {
        return Rect.ofEdges(
                edges.x() < 0 ? Math.min(rect.x() + by.x(), rect.right() - 1) : rect.x(),
                edges.y() < 0 ? Math.min(rect.y() + by.y(), rect.bottom() - 1) : rect.y(),
                edges.x() > 0 ? Math.max(rect.right() + by.x(), rect.x() + 1) : rect.right(),
                edges.y() > 0 ? Math.max(rect.bottom() + by.y(), rect.y() + 1) : rect.bottom());
    }

    private List<Rect> chosen(List<Rect> pages) {
        return model.selected().stream()
                .map(entry -> area(entry, pages))
                .filter(area -> !area.isEmpty())
                .distinct()
                .toList();
    }

    private static Rect area(FrameEntry entry, List<Rect> pages) {
        int page = entry.combinedFrame().page();
        return page < pages.size() ? shifted(entry.frame().rect(), pages.get(page)) : Rect.EMPTY;
    }

    private static Rect shifted(Rect rect, Rect page) {
        return new Rect(page.x() + rect.x(), rect.y(), rect.width(), rect.height());
    }

    /** The area of each page in world coordinates. A page without an image is as large as its frames reach. */
    private static List<Rect> pages(TabSnapshot shown) {
        List<Rect> pages = new ArrayList<>();
        double x = 0;
        for (int i = 0; i < shown.sheets().pages().size(); i++) {
            int page = i;
            Rect size = shown.sheets()
                    .image(page)
                    .map(image -> new Rect(0, 0, image.width(), image.height()))
                    .orElseGet(() -> shown.sheets().atlas().frames().stream()
                            .filter(frame -> frame.page() == page)
                            .map(Frame::rect)
                            .reduce(new Rect(0, 0, 1, 1), Rect::union));
            pages.add(new Rect(x, 0, size.right(), size.bottom()));
            x += size.right() + Math.ceil(size.right() / 16);
        }
        return pages;
    }
}
