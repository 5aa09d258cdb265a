package pegbar.ui.workspace.review;

import static javafx.scene.input.KeyCombination.SHIFT_DOWN;
import static javafx.scene.input.KeyCombination.SHORTCUT_DOWN;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.BooleanExpression;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import pegbar.model.compare.NoteDrawing;
import pegbar.model.compare.NoteSeverity;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.ui.notes.NoteOverlays;
import pegbar.ui.viewport.Overlay;
import pegbar.ui.viewport.Viewport;
import pegbar.ui.widgets.Action;
import pegbar.ui.widgets.MenuModel;

/**
 * The pen, the arrow, the box and the pin. The mouse drags them. The keyboard moves a cursor with the arrow keys, and
 * starts and ends a drawing with Space. Points are in world coordinates.
 */
final class NoteDrawingTool {
    /** Distances on the screen, in layout pixels. */
    private static final double STEP = 16;

    private static final double FINE_STEP = 2;
    private static final double SHORTEST_LINE = 3;
    private static final double CURSOR_ARM = 9;

    final Action pen;
    final Action arrow;
    final Action box;
    final Action pin;

    private final ObjectProperty<NoteDrawing.Kind> kind = new SimpleObjectProperty<>();
    private final ReviewViewModel model;
    private final NoteWriter writer;
    private final Viewport viewport;
    private final List<Vec2> stroke = new ArrayList<>();
    private @Nullable Vec2 cursor;
    private boolean isDragging;

    NoteDrawingTool(ReviewViewModel model, NoteWriter writer, Viewport viewport) {
        this.model = model;
        this.writer = writer;
        this.viewport = viewport;
        pen = choice("Draw with the Pen", NoteDrawing.Kind.PEN, KeyCode.P);
        arrow = choice("Draw an Arrow", NoteDrawing.Kind.ARROW, KeyCode.A);
        box = choice("Draw a Box", NoteDrawing.Kind.BOX, KeyCode.B);
        pin = choice("Move the Note's Pin", NoteDrawing.Kind.PIN, KeyCode.M);
        model.playback.frame().subscribe(this::dropStroke);
        model.sequence.subscribe(this::dropStroke);
        model.characterPixels.subscribe(this::stop);
        model.layout.subscribe(this::stop);
    }

    /** The keyboard's way to draw. These keys win over their usual actions only while a tool is chosen. */
    MenuModel cursorMenu() {
        MenuModel menu = new MenuModel("Drawing Cursor");
        List<KeyCode> keys = List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN);
        List<Vec2> directions = List.of(new Vec2(-1, 0), new Vec2(1, 0), new Vec2(0, -1), new Vec2(0, 1));
        for (int i = 0; i < keys.size(); i++) {
            Vec2 direction = directions.get(i);
            String name = "Cursor " + keys.get(i).getName();
            menu.add(List.of(
                    whileDrawing(name, () -> moveCursor(direction.times(STEP))).withShortcut(keys.get(i)),
                    whileDrawing(name + " a Little", () -> moveCursor(direction.times(FINE_STEP)))
                            .withShortcut(keys.get(i), SHIFT_DOWN)));
        }
        return menu.group(
                whileDrawing("Start or End the Drawing", this::startOrEnd).withShortcut(KeyCode.SPACE),
                whileDrawing("Take Back the Last Drawing", writer::removeLastDrawing)
                        .withShortcut(KeyCode.Z, SHORTCUT_DOWN),
                whileDrawing("Stop Drawing", this::stop).withShortcut(KeyCode.ESCAPE));
    }

    BooleanExpression isChosen() {
        return kind.isNotNull();
    }

    /** Where the keyboard's cursor is, if it is in use. */
    Optional<Vec2> cursor() {
        return Optional.ofNullable(cursor);
    }

    /** Starts a drag, if a tool is chosen. */
    Optional<Consumer<Vec2>> press(Vec2 point) {
        if (kind.get() == null) return Optional.empty();
        model.playback.playing().set(false);
        cursor = null;
        stroke.clear();
        stroke.add(point);
        isDragging = true;
        return Optional.of(by -> extendTo(point.plus(by), SHORTEST_LINE));
    }

    void release() {
        if (isDragging) finish();
    }

    /** The unfinished drawing and the cursor. */
    List<Overlay> overlays() {
        List<Overlay> overlays = new ArrayList<>();
        if (!stroke.isEmpty()) overlays.add(Overlay.of(drawing(), NoteSeverity.NORMAL.colour()));
        if (cursor != null) {
            double arm = CURSOR_ARM / viewport.zoom().get();
            Vec2 across = new Vec2(arm, 0);
            Vec2 down = new Vec2(0, arm);
            overlays.add(Overlay.of(
                    new NoteDrawing(
                            NoteDrawing.Kind.PEN,
                            List.of(
                                    cursor.minus(across),
                                    cursor.plus(across),
                                    cursor,
                                    cursor.minus(down),
                                    cursor.plus(down))),
                    Argb.WHITE));
        }
        return overlays;
    }

    /** Says how to draw, and which note gets the drawing. It is empty while no tool is chosen. */
    Optional<String> hint() {
        if (kind.get() == NoteDrawing.Kind.PIN && writer.hasDrawingInHand()) {
            return Optional.of("This note shows its drawing in place of a pin. Backspace removes the drawing.");
        }
        String target = writer.wordsOfNoteInHand()
                .map(words -> words.isEmpty() ? "this note" : "“" + NoteOverlays.shortened(words) + "”")
                .orElse("a new note");
        return Optional.ofNullable(kind.get())
                .map(tool -> stroke.isEmpty() || isDragging
                        ? "For " + target + ": " + (tool == NoteDrawing.Kind.PIN ? "click" : "drag")
                                + ", or use the arrow keys and Space. Escape stops."
                        : "Move with the arrow keys, and end with Space. Escape cancels.");
    }

    void stop() {
        kind.set(null);
        cursor = null;
        dropStroke();
    }

    private Action choice(String name, NoteDrawing.Kind tool, KeyCode key) {
        return new Action(name, () -> choose(tool))
                .withShortcut(key, SHIFT_DOWN)
                .checkedWhen(kind.isEqualTo(tool))
                .enabledWhen(
                        model.sequence.map(reviewed -> reviewed.size() > 0),
                        "This animation has no frames to draw on.");
    }

    private Action whileDrawing(String name, Runnable work) {
        return new Action(name, work).withKeyPriority().enabledWhen(kind.isNotNull(), "Choose a drawing tool first.");
    }

    private void choose(NoteDrawing.Kind tool) {
        if (kind.get() == tool) {
            stop();
            return;
        }
        model.layout.set(ReviewViewModel.FrameLayout.FRAME);
        model.playback.playing().set(false);
        dropStroke();
        viewport.handles().release();
        kind.set(tool);
        viewport.node().requestFocus();
    }

    private Vec2 cursorOrMiddle() {
        return cursor != null
                ? cursor
                : model.currentFrame()
                        .map(frame -> frame.pose().drawnBounds().centre())
                        .orElse(Vec2.ZERO);
    }

    private void moveCursor(Vec2 onScreen) {
        cursor = cursorOrMiddle().plus(onScreen.times(1 / viewport.zoom().get()));
        extendTo(cursor, 0);
    }

    private void startOrEnd() {
        cursor = cursorOrMiddle();
        boolean starts = stroke.isEmpty();
        if (starts) stroke.add(cursor);
        if (!starts || kind.get() == NoteDrawing.Kind.PIN) finish();
        viewport.redrawSoon();
    }

    private void extendTo(Vec2 point, double leastOnScreen) {
        if (!stroke.isEmpty()
                && point.minus(stroke.get(stroke.size() - 1)).length()
                                * viewport.zoom().get()
                        >= leastOnScreen) {
            stroke.add(point);
        }
        viewport.redrawSoon();
    }

    private NoteDrawing drawing() {
        Vec2 last = stroke.get(stroke.size() - 1);
        return switch (kind.get()) {
            case PEN -> new NoteDrawing(NoteDrawing.Kind.PEN, stroke);
            case ARROW, BOX -> new NoteDrawing(kind.get(), List.of(stroke.get(0), last));
            case PIN -> NoteDrawing.pin(last);
        };
    }

    /** Saves the drawing. A click that did not move draws nothing. */
    private void finish() {
        if (stroke.size() > 1 || kind.get() == NoteDrawing.Kind.PIN) writer.draw(drawing());
        dropStroke();
    }

    private void dropStroke() {
        isDragging = false;
        stroke.clear();
        viewport.redrawSoon();
    }
}
