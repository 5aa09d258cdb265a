package pegbar.ui.workspace.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pegbar.model.draw.DrawList;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportItems;

/** Draws many frames at once: a contact sheet of the reviewed frames, or a wall on which every clip plays. A double click opens one. */
final class FrameGridContent implements ViewportContent {
    /** The most frames on one contact sheet. A longer clip is shown in several pages. */
    private static final int PAGE = 400;

    private static final int OUTLINE = 0x40404040;

    private final ReviewViewModel model;
    private final ReviewPosePainter posePainter;
    private Object laidOutFor = "";
    private List<ReviewedClips> sequences = List.of();

    private Rect cell = Rect.EMPTY;
    private int columns = 1;

    FrameGridContent(ReviewViewModel model, ReviewPosePainter posePainter) {
        this.model = model;
        this.posePainter = posePainter;
    }

    private boolean isWall() {
        return model.layout.get() == ReviewViewModel.FrameLayout.WALL;
    }

    private int first() {
        return isWall() ? 0 : model.playback.frame().get() / PAGE * PAGE;
    }

    private int count() {
        return Math.min(PAGE, isWall() ? sequences.size() : model.sequence.get().size() - first());
    }

    private void layOut(TabSnapshot shown) {
        Object inputs = isWall() ? shown.playable() : model.sequence.get();
        if (!inputs.equals(laidOutFor)) {
            laidOutFor = inputs;
            sequences = isWall()
                    ? shown.character().clips().stream()
                            .map(clip -> ReviewedClips.of(shown.playable(), List.of(clip)))
                            .filter(reviewed -> reviewed.size() > 0)
                            .toList()
                    : List.of(model.sequence.get());
            List<Rect> bounds = sequences.stream().map(ReviewedClips::area).toList();
            cell = new Rect(
                    0,
                    0,
                    Math.ceil(1.1
                                    * bounds.stream()
                                            .mapToDouble(Rect::width)
                                            .max()
                                            .orElse(0))
                            + 2,
                    Math.ceil(1.16
                                    * bounds.stream()
                                            .mapToDouble(Rect::height)
                                            .max()
                                            .orElse(0))
                            + 2);
        }
        columns = (int) Math.max(1, Math.ceil(Math.sqrt(count() * 1.4 * cell.height() / cell.width())));
    }

    private Rect cellBounds(int i) {
        return new Rect(
                i % columns * cell.width(), Math.floorDiv(i, columns) * cell.height(), cell.width(), cell.height());
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        layOut(shown);
        Rect all =
                cellBounds(Math.min(count(), columns) - 1).union(cellBounds(0)).union(cellBounds(count() - 1));
        return Optional.of(new CameraSetup(List.of(model.layout.get(), all), all, 0));
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int ignored) {
        layOut(shown);
        List<DrawList> art = new ArrayList<>();
        List<Overlay> overlays = new ArrayList<>();
        for (int i = 0; i < count(); i++) {
            ReviewedClips reviewed = sequences.get(isWall() ? i : 0);
            int position = isWall()
                    ? reviewed.timeline()
                            .indexAt(Math.floorMod(
                                    model.playback.unwrappedTicks().get(),
                                    Math.max(1, reviewed.timeline().duration())))
                    : first() + i;
            ReviewedClips.SequenceFrame sequenceFrame = reviewed.at(position).orElseThrow();
            Rect own = reviewed.area();
            Rect place = cellBounds(i);
            Vec2 by = new Vec2(
                            place.centre().x() - own.centre().x(), place.bottom() - 0.03 * cell.height() - own.bottom())
                    .rint();
            art.add(posePainter.of(
                    shown.sheets(),
                    shown.playable().filter(),
                    sequenceFrame.pose().moved(by),
                    reviewed.at(position - 1).orElseThrow().pose().moved(by)));
            boolean chosen = isWall()
                    ? shown.clip().equals(Optional.of(sequenceFrame.clip()))
                    : position == model.playback.frame().get();
            boolean suspect = model.analysis.get().in(sequenceFrame.clip()).stream()
                    .anyMatch(one -> isWall() || one.frame() == sequenceFrame.index());
            overlays.add(new Overlay(Overlay.Shape.OUTLINE, place, chosen ? MarkColours.NOTE : OUTLINE, ""));
            overlays.add(new Overlay(
                    Overlay.Shape.TEXT,
                    place,
                    suspect ? MarkColours.SUSPECT : MarkColours.RESOLVED,
                    isWall() ? sequenceFrame.clip().name() : Integer.toString(sequenceFrame.index())));
        }
        ViewportItems.CustomDrawing background = posePainter.backgroundDrawing();
        return new ViewportItems(List.of(), Optional.empty(), overlays, "").withCustomDrawing((painter, view) -> {
            background.paint(painter, view);
            art.forEach(list -> list.paint(painter));
        });
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        IntStream.range(0, count())
                .filter(i -> cellBounds(i).contains(mousePress.point()))
                .findFirst()
                .ifPresent(i -> {
                    if (isWall()) {
                        shown.editor()
                                .selectClip(
                                        sequences.get(i).frames().get(0).clip().id());
                    } else {
                        model.playback.seek(first() + i);
                    }
                    if (mousePress.clicks() > 1) model.layout.set(ReviewViewModel.FrameLayout.FRAME);
                });
        return Optional.empty();
    }
}
