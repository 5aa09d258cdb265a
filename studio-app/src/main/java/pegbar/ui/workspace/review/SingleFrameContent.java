package pegbar.ui.workspace.review;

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
import pegbar.model.clip.Ticks;
import pegbar.model.compare.DisplayedFrame;
import pegbar.model.draw.Blend;
import pegbar.model.draw.DrawList;
import pegbar.model.draw.Filter;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.viewport.KeyboardPointer;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.ViewportContent;
import pegbar.ui.viewport.ViewportHandle;
import pegbar.ui.viewport.ViewportItems;
import pegbar.ui.widgets.Nodes;

/** Draws the frame at the playhead, alone or with its older version, and marks its suspects, changes and notes. */
final class SingleFrameContent implements ViewportContent {
    private static final int EARLIER = 0x70701818;
    private static final int LATER = 0x70187030;
    private static final int TRAIL = 120;
    private static final long BLINK_TICKS = Ticks.ofSeconds(0.4);

    /** Whether the Blink mode is showing the older version now. */
    final BooleanProperty blinkShowsOld = new SimpleBooleanProperty();

    private final ReviewViewModel model;
    private final ComparisonViewModel comparison;
    private final ReviewNotesPanel notes;
    private final ReviewPosePainter posePainter;
    private final KeyboardPointer keyboardPointer;
    private long blinkTicks;

    SingleFrameContent(
            ReviewViewModel model,
            ComparisonViewModel comparison,
            ReviewNotesPanel notes,
            ReviewPosePainter posePainter) {
        this.model = model;
        this.comparison = comparison;
        this.notes = notes;
        this.posePainter = posePainter;
        keyboardPointer = new KeyboardPointer(model.pointer::set);
    }

    /** Lets time pass for the Blink mode, which shows the old and the new version in turn. */
    void advanceBlink(long elapsed) {
        blinkTicks += elapsed;
        blinkShowsOld.set(blinkTicks / BLINK_TICKS % 2 == 1);
    }

    private boolean isSideBySide() {
        return comparison.oldVersion.get() != null && comparison.mode.get() == ComparisonViewModel.Mode.SIDE_BY_SIDE;
    }

    /** How far the older version is moved to the left when the two are side by side. */
    private Vec2 oldVersionShift() {
        return new Vec2(-Math.ceil(model.sequence.get().area().width() * 1.08), 0);
    }

    @Override
    public Optional<CameraSetup> cameraSetup(TabSnapshot shown) {
        Rect own = model.sequence.get().area();
        return isSideBySide()
                ? Optional.of(new CameraSetup(
                        List.of("apart", own),
                        Rect.ofEdges(own.x() + oldVersionShift().x(), own.y(), own.right(), own.bottom()),
                        0))
                : Optional.empty();
    }

    @Override
    public boolean hover(@Nullable Vec2 point) {
        model.pointer.set(point);
        return comparison.oldVersion.get() != null && comparison.mode.get() == ComparisonViewModel.Mode.WIPE;
    }

    @Override
    public Optional<Consumer<Vec2>> press(TabSnapshot shown, MousePress mousePress) {
        Optional<Consumer<Vec2>> drawing = notes.tool.press(mousePress.point());
        if (drawing.isPresent() || mousePress.clicks() < 2) return drawing;
        model.pointer.set(mousePress.point());
        notes.addNote.run();
        return Optional.of(by -> {});
    }

    /** The pointer places a note, and is also the line of the Wipe mode. */
    @Override
    public List<ViewportHandle> handles(TabSnapshot shown) {
        return model.currentFrame().stream()
                .map(frame -> keyboardPointer.over(frame.pose(), "pins a note there", point -> {
                    model.pointer.set(point);
                    notes.addNote.run();
                }))
                .map(pointer -> pointer.whenChosen(() -> {
                    model.playback.playing().set(false);
                    notes.tool.stop();
                    pointer.onChosen().run();
                }))
                .toList();
    }

    @Override
    public void release() {
        notes.tool.release();
    }

    @Override
    public ViewportItems buildContent(TabSnapshot shown, int ignored) {
        ReviewedClips reviewed = model.sequence.get();
        int position = model.playback.frame().get();
        ReviewedClips.SequenceFrame sequenceFrame = reviewed.at(position).orElse(null);
        if (sequenceFrame == null) {
            return new ViewportItems(List.of(), Optional.empty(), List.of(), "This animation has no frames");
        }
        Filter filter = shown.playable().filter();
        Pose before = reviewed.at(position - 1).orElseThrow().pose();
        List<DrawList> art = new ArrayList<>();
        List<Overlay> overlays = new ArrayList<>();
        if (model.onionSkin.get()) {
            art.add(posePainter.drawPlain(shown.sheets(), filter, before, EARLIER));
            art.add(posePainter.drawPlain(
                    shown.sheets(),
                    filter,
                    reviewed.at(position + 1).orElseThrow().pose(),
                    LATER));
        }
        DrawList own = posePainter.of(shown.sheets(), filter, sequenceFrame.pose(), before);
        String hint = comparison.oldVersion.get() == null
                ? comparison.whyNoOldPicture(sequenceFrame.clip())
                : addBothVersions(shown, sequenceFrame, own, art, overlays);
        if (comparison.oldVersion.get() == null) art.add(own);
        addMarks(sequenceFrame, overlays);
        List<List<Vec2>> trails = model.trails.get()
                ? List.of(
                        trail(DisplayedFrame::feet, MarkColours.FEET, overlays),
                        trail(DisplayedFrame::centre, MarkColours.CENTRE, overlays))
                : List.of();
        ViewportItems.CustomDrawing background = posePainter.backgroundDrawing();
        return new ViewportItems(
                        List.of(),
                        Optional.of(sequenceFrame.pose()),
                        overlays,
                        notes.tool.hint().orElse(hint))
                .withCustomDrawing((painter, view) -> {
                    background.paint(painter, view);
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
                                    i == 0 ? MarkColours.FEET : MarkColours.CENTRE);
                        }
                    }
                });
    }

    /** Adds the drawings of both versions, and returns the hint to show under them. */
    private String addBothVersions(
            TabSnapshot shown,
            ReviewedClips.SequenceFrame sequenceFrame,
            DrawList own,
            List<DrawList> art,
            List<Overlay> overlays) {
        ComparisonViewModel.OldVersion oldVersion = comparison.oldVersion.get();
        Pose old = comparison.oldPoseAt(sequenceFrame).orElse(null);
        if (!shown.sheets().canDraw(sequenceFrame.pose().frame())
                || (old == null
                        ? !oldVersion.sheets().complete()
                        : !oldVersion.sheets().canDraw(old.frame()))) {
            art.add(own);
            return "Not compared: an image or an atlas is missing";
        }
        if (old == null) {
            art.add(own);
            return comparison.whyNoOldPicture(sequenceFrame.clip());
        }
        Pose placed = isSideBySide() ? old.moved(oldVersionShift()) : old;
        DrawList oldDrawing =
                posePainter.of(oldVersion.sheets(), oldVersion.playable().filter(), placed, placed);
        Rect area = model.sequence.get().area();
        String oldName = comparison.baseline.get() == null ? "Approved" : "Old";
        return switch (comparison.mode.get()) {
            case SIDE_BY_SIDE -> {
                art.addAll(List.of(oldDrawing, own));
                // An approved look keeps no frame box. The same box on both sides shows how far the art has moved.
                Pose boxed =
                        comparison.baseline.get() == null ? sequenceFrame.pose().moved(oldVersionShift()) : placed;
                overlays.add(new Overlay(Overlay.Shape.OUTLINE, boxed.box(), MarkColours.RESOLVED, ""));
                yield oldName + " at the left, new at the right";
            }
            case WIPE -> {
                Rect all = old.bounds().union(sequenceFrame.pose().bounds());
                double split = Math.max(
                        all.x(),
                        Math.min(
                                all.right(),
                                requireNonNullElse(model.pointer.get(), area.centre())
                                        .x()));
                art.add(painter ->
                        painter.group(Rect.ofEdges(all.x(), all.y(), split, all.bottom()), Blend.NORMAL, oldDrawing));
                art.add(painter ->
                        painter.group(Rect.ofEdges(split, all.y(), all.right(), all.bottom()), Blend.NORMAL, own));
                overlays.add(Overlay.at(Overlay.Shape.UPRIGHT_LINE, new Vec2(split, 0), MarkColours.NOTE, ""));
                yield oldName + " left of the pointer, new right of it";
            }
            case BLINK -> {
                art.add(blinkShowsOld.get() ? oldDrawing : own);
                yield blinkShowsOld.get() ? oldName : "New";
            }
            case DIFFERENCE ->
                posePainter
                        .differenceBetween(oldVersion.sheets(), old, shown.sheets(), sequenceFrame.pose())
                        .map(difference -> {
                            art.add(ReviewPosePainter.drawDifference(difference));
                            return difference.count() == 0
                                    ? "The same"
                                    : Nodes.count(difference.count(), "different pixel");
                        })
                        .orElse("");
        };
    }

    private void addMarks(ReviewedClips.SequenceFrame sequenceFrame, List<Overlay> overlays) {
        model.analysis.get().in(sequenceFrame.clip()).stream()
                .filter(suspect -> suspect.frame() == sequenceFrame.index())
                .forEach(suspect -> overlays.add(Overlay.at(
                        Overlay.Shape.RING,
                        suspect.point(),
                        MarkColours.SUSPECT,
                        suspect.kind().code().id().replace('-', ' '))));
        comparison.of(sequenceFrame.clip()).stream()
                .filter(change -> !change.area().isEmpty() && change.location().containsFrame(sequenceFrame.index()))
                .forEach(change -> overlays.add(
                        new Overlay(Overlay.Shape.OUTLINE, change.area().grown(4, 4), MarkColours.CHANGE, "")));
        overlays.addAll(notes.overlays(sequenceFrame));
    }

    private List<Vec2> trail(Function<DisplayedFrame, Vec2> mark, int colour, List<Overlay> overlays) {
        int at = model.playback.frame().get();
        model.currentFrame()
                .flatMap(model.analysis.get()::of)
                .ifPresent(seen -> overlays.add(Overlay.at(Overlay.Shape.POINT, mark.apply(seen), colour, "")));
        return model
                .sequence
                .get()
                .frames()
                .subList(Math.max(0, at - TRAIL), Math.min(model.sequence.get().size(), at + TRAIL))
                .stream()
                .flatMap(sequenceFrame -> model.analysis.get().of(sequenceFrame).stream())
                .map(mark)
                .toList();
    }
}
