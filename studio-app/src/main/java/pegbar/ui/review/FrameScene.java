package pegbar.ui.review;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import pegbar.model.character.Pose;
import pegbar.model.compare.Sighting;
import pegbar.model.draw.Blend;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.state.Shown;
import pegbar.ui.viewport.Director;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Staging;
import pegbar.ui.widgets.Nodes;

/** The frame at the playhead, alone or against its older version, with whatever is marked on it. */
final class FrameScene implements Director {
    private static final int EARLIER = 0x70701818;
    private static final int LATER = 0x70187030;
    private static final int TRAIL = 120;
    private static final int LABEL = 48;

    /** Which of the two a blink shows. */
    final BooleanProperty blinkOld = new SimpleBooleanProperty();

    private final Lightbox box;
    private final Versus versus;
    private final Notebook notebook;
    private final Lenses lenses;
    private final Runnable onPin;

    FrameScene(Lightbox box, Versus versus, Notebook notebook, Lenses lenses, Runnable onPin) {
        this.box = box;
        this.versus = versus;
        this.notebook = notebook;
        this.lenses = lenses;
        this.onPin = onPin;
    }

    private boolean isApart() {
        return versus.older.get() != null && versus.mode.get() == Versus.Mode.SIDE_BY_SIDE;
    }

    /** How far to the left the older version stands. */
    private Vec2 aside() {
        return new Vec2(-Math.ceil(box.roll.get().area().width() * 1.08), 0);
    }

    @Override
    public Optional<Shot> shot(Shown shown) {
        Rect own = box.roll.get().area();
        return isApart()
                ? Optional.of(new Shot(
                        List.of("apart", own),
                        Rect.ofEdges(own.x() + aside().x(), own.y(), own.right(), own.bottom()),
                        0))
                : Optional.empty();
    }

    @Override
    public boolean hover(@Nullable Vec2 point) {
        box.pointer.set(point);
        return versus.older.get() != null && versus.mode.get() == Versus.Mode.WIPE;
    }

    @Override
    public Optional<Consumer<Vec2>> press(Shown shown, Press press) {
        if (press.clicks() < 2) return Optional.empty();
        box.pointer.set(press.point());
        onPin.run();
        return Optional.of(by -> {});
    }

    @Override
    public Staging stage(Shown shown, int ignored) {
        Roll roll = box.roll.get();
        int position = box.head.index.get();
        Roll.Cut cut = roll.at(position).orElse(null);
        if (cut == null) return new Staging(List.of(), Optional.empty(), List.of(), "This clip has no frames");
        Filter filter = shown.figure().filter();
        Pose before = roll.at(position - 1).orElseThrow().pose();
        List<DrawList> art = new ArrayList<>();
        List<Overlay> over = new ArrayList<>();
        if (box.onionSkin.get()) {
            art.add(lenses.plain(shown.sheets(), filter, before, EARLIER));
            art.add(lenses.plain(
                    shown.sheets(), filter, roll.at(position + 1).orElseThrow().pose(), LATER));
        }
        DrawList own = lenses.of(shown.sheets(), filter, cut.pose(), before);
        String hint = versus.older.get() == null ? "" : against(shown, cut, own, art, over);
        if (versus.older.get() == null) art.add(own);
        mark(cut, over);
        List<List<Vec2>> trails = box.trails.get()
                ? List.of(trail(Sighting::feet, Marks.FEET, over), trail(Sighting::centre, Marks.CENTRE, over))
                : List.of();
        Staging.Painting ground = lenses.ground();
        return new Staging(List.of(), Optional.of(cut.pose()), over, hint).painted((painter, view) -> {
            ground.paint(painter, view);
            art.forEach(list -> list.paint(painter));
            for (int i = 0; i < trails.size(); i++) {
                List<Vec2> points = trails.get(i);
                for (int j = 1; j < points.size(); j++) {
                    painter.line(
                            points.get(j - 1).x(),
                            points.get(j - 1).y(),
                            points.get(j).x(),
                            points.get(j).y(),
                            2 / view.scale(),
                            i == 0 ? Marks.FEET : Marks.CENTRE);
                }
            }
        });
    }

    /** Adds both versions, and gives the hint. */
    private String against(Shown shown, Roll.Cut cut, DrawList own, List<DrawList> art, List<Overlay> over) {
        Versus.Older older = versus.older.get();
        Pose old = versus.poseAt(cut).orElse(null);
        if (!shown.sheets().canDraw(cut.pose().frame())
                || (old == null ? !older.sheets().complete() : !older.sheets().canDraw(old.frame()))) {
            art.add(own);
            return "Not compared: an image or an atlas is missing";
        }
        if (old == null) {
            art.add(own);
            return "The old version has no such clip";
        }
        Pose placed = isApart() ? old.moved(aside()) : old;
        DrawList theirs = lenses.of(older.sheets(), older.figure().filter(), placed, placed);
        Rect area = box.roll.get().area();
        return switch (versus.mode.get()) {
            case SIDE_BY_SIDE -> {
                art.addAll(List.of(theirs, own));
                over.add(new Overlay(Overlay.Shape.OUTLINE, placed.box(), Marks.RESOLVED, ""));
                yield "Old at the left, new at the right";
            }
            case WIPE -> {
                Rect all = old.bounds().union(cut.pose().bounds());
                double split = Math.max(
                        all.x(),
                        Math.min(
                                all.right(),
                                requireNonNullElse(box.pointer.get(), area.centre())
                                        .x()));
                art.add(painter ->
                        painter.group(Rect.ofEdges(all.x(), all.y(), split, all.bottom()), Blend.NORMAL, theirs));
                art.add(painter ->
                        painter.group(Rect.ofEdges(split, all.y(), all.right(), all.bottom()), Blend.NORMAL, own));
                over.add(Overlay.at(Overlay.Shape.UPRIGHT_LINE, new Vec2(split, 0), Marks.NOTE, ""));
                yield "Old left of the pointer, new right of it";
            }
            case BLINK -> {
                art.add(blinkOld.get() ? theirs : own);
                yield blinkOld.get() ? "Old" : "New";
            }
            case DIFFERENCE ->
                lenses.between(older.sheets(), old, shown.sheets(), cut.pose())
                        .map(difference -> {
                            art.add(Lenses.drawn(difference));
                            return difference.count() == 0
                                    ? "The same"
                                    : Nodes.count(difference.count(), "different pixel");
                        })
                        .orElse("");
        };
    }

    private void mark(Roll.Cut cut, List<Overlay> over) {
        box.survey.get().in(cut.clip()).stream()
                .filter(suspect -> suspect.frame() == cut.index())
                .forEach(suspect -> over.add(Overlay.at(
                        Overlay.Shape.RING,
                        suspect.point(),
                        Marks.SUSPECT,
                        suspect.kind().code().replace('-', ' '))));
        versus.of(cut.clip()).stream()
                .filter(change -> !change.area().isEmpty() && change.where().holds(cut.index()))
                .forEach(change -> over.add(
                        new Overlay(Overlay.Shape.OUTLINE, change.area().grown(4, 4), Marks.CHANGE, "")));
        notebook.of(cut.clip()).filter(pin -> pin.frame() == cut.index()).forEach(pin -> {
            String text = pin.note().text();
            over.add(Overlay.at(
                    Overlay.Shape.RING,
                    pin.note().point().under(cut.pose().matrix()),
                    Marks.of(pin),
                    text.length() > LABEL ? text.substring(0, LABEL) + "…" : text));
        });
        Optional.ofNullable(notebook.draft.get())
                .filter(spot -> spot.cut().equals(cut))
                .ifPresent(spot -> over.add(Overlay.at(Overlay.Shape.RING, spot.point(), Marks.NOTE, "new note")));
    }

    private List<Vec2> trail(Function<Sighting, Vec2> mark, int colour, List<Overlay> over) {
        int at = box.head.index.get();
        box.cut()
                .flatMap(box.survey.get()::of)
                .ifPresent(seen -> over.add(Overlay.at(Overlay.Shape.POINT, mark.apply(seen), colour, "")));
        return box
                .roll
                .get()
                .cuts()
                .subList(Math.max(0, at - TRAIL), Math.min(box.roll.get().size(), at + TRAIL))
                .stream()
                .flatMap(cut -> box.survey.get().of(cut).stream())
                .map(mark)
                .toList();
    }
}
