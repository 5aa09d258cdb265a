package pegbar.ui.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import pegbar.model.draw.DrawList;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;

/** Many frames at once: a contact sheet of the roll, or a wall of every clip playing. A double click opens one. */
final class GridScene implements Director {
    /** A longer roll is shown so many frames at a time. */
    private static final int PAGE = 400;

    private static final int OUTLINE = 0x40404040;

    private final Lightbox box;
    private final Lenses lenses;
    private Object laidOutFor = "";
    private List<Roll> rolls = List.of();

    private Rect cell = Rect.EMPTY;
    private int columns = 1;

    GridScene(Lightbox box, Lenses lenses) {
        this.box = box;
        this.lenses = lenses;
    }

    private boolean isWall() {
        return box.layout.get() == Lightbox.Layout.WALL;
    }

    private int first() {
        return isWall() ? 0 : box.head.index.get() / PAGE * PAGE;
    }

    private int count() {
        return Math.min(PAGE, isWall() ? rolls.size() : box.roll.get().size() - first());
    }

    private void layOut(Shown shown) {
        Object inputs = isWall() ? shown.figure() : box.roll.get();
        if (!inputs.equals(laidOutFor)) {
            laidOutFor = inputs;
            rolls = isWall()
                    ? shown.character().clips().stream()
                            .map(clip -> Roll.of(shown.figure(), List.of(clip)))
                            .filter(roll -> roll.size() > 0)
                            .toList()
                    : List.of(box.roll.get());
            List<Rect> bounds = rolls.stream().map(Roll::area).toList();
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

    private Rect place(int i) {
        return new Rect(
                i % columns * cell.width(), Math.floorDiv(i, columns) * cell.height(), cell.width(), cell.height());
    }

    @Override
    public Optional<Shot> shot(Shown shown) {
        layOut(shown);
        Rect all = place(Math.min(count(), columns) - 1).union(place(0)).union(place(count() - 1));
        return Optional.of(new Shot(List.of(box.layout.get(), all), all, 0));
    }

    @Override
    public Staging stage(Shown shown, int ignored) {
        layOut(shown);
        List<DrawList> art = new ArrayList<>();
        List<Overlay> over = new ArrayList<>();
        for (int i = 0; i < count(); i++) {
            Roll roll = rolls.get(isWall() ? i : 0);
            int position = isWall()
                    ? roll.timeline()
                            .indexAt(Math.floorMod(
                                    box.head.clock.get(),
                                    Math.max(1, roll.timeline().duration())))
                    : first() + i;
            Roll.Cut cut = roll.at(position).orElseThrow();
            Rect own = roll.area();
            Rect place = place(i);
            Vec2 by = new Vec2(
                            place.centre().x() - own.centre().x(), place.bottom() - 0.03 * cell.height() - own.bottom())
                    .rint();
            art.add(lenses.of(
                    shown.sheets(),
                    shown.figure().filter(),
                    cut.pose().moved(by),
                    roll.at(position - 1).orElseThrow().pose().moved(by)));
            boolean chosen = isWall() ? shown.clip().equals(Optional.of(cut.clip())) : position == box.head.index.get();
            boolean suspect =
                    box.survey.get().in(cut.clip()).stream().anyMatch(one -> isWall() || one.frame() == cut.index());
            over.add(new Overlay(Overlay.Shape.OUTLINE, place, chosen ? Marks.NOTE : OUTLINE, ""));
            over.add(new Overlay(
                    Overlay.Shape.TEXT,
                    place,
                    suspect ? Marks.SUSPECT : Marks.RESOLVED,
                    isWall() ? cut.clip().name() : Integer.toString(cut.index())));
        }
        Staging.Painting ground = lenses.ground();
        return new Staging(List.of(), Optional.empty(), over, "").painted((painter, view) -> {
            ground.paint(painter, view);
            art.forEach(list -> list.paint(painter));
        });
    }

    @Override
    public Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        IntStream.range(0, count())
                .filter(i -> place(i).contains(press.point()))
                .findFirst()
                .ifPresent(i -> {
                    if (isWall()) {
                        shown.editor()
                                .selectClip(rolls.get(i).cuts().get(0).clip().id());
                    } else {
                        box.head.seek(first() + i);
                    }
                    if (press.clicks() > 1) box.layout.set(Lightbox.Layout.FRAME);
                });
        return Optional.empty();
    }
}
