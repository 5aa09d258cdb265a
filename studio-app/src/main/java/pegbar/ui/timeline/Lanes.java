package pegbar.ui.timeline;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import pegbar.model.character.Clip;
import pegbar.model.character.Mark;
import pegbar.model.character.Tweaks;
import pegbar.model.edit.Edit;
import pegbar.model.field.Role;
import pegbar.model.geom.Rect;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Shown;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;

/** Under the frames of a clip in our own format: their durations, their events, and the span of each box and point. */
public final class Lanes extends Region {
    private static final double ROW = 18;
    private static final double GAP = 2;
    private static final double MILLIS_A_PIXEL = 2;
    private static final int FIXED_ROWS = 2;

    private final Studio studio;
    private final FrameStrip strip;
    private Object drawnFor = "";
    private DoubleConsumer drag = x -> {};

    public Lanes(Studio studio, FrameStrip strip) {
        this.studio = studio;
        this.strip = strip;
        Nodes.named(this, "lanes", "Durations, events and boxes");
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setMinHeight(USE_PREF_SIZE);
        strip.onPlaced(this::draw);
        studio.shown().subscribe(shown -> {
            boolean used =
                    shown != null && shown.holdsMarks() && !shown.timeline().isEmpty();
            Nodes.show(this, used);
            if (used) setPrefSize(0, (FIXED_ROWS + spans(shown).size()) * ROW + 2 * GAP);
        });
        setOnMousePressed(this::press);
        setOnMouseDragged(event -> drag.accept(event.getX()));
    }

    private static List<Mark> spans(Shown shown) {
        return Mark.of(shown.clip().orElseThrow()).stream()
                .filter(mark -> mark.role() != Role.EVENTS)
                .toList();
    }

    private void draw() {
        Shown shown = studio.shown().getValue();
        if (!isVisible() || shown == null) return;
        Object state = List.of(shown, strip.leftOf(0), strip.pitch(), strip.getWidth());
        if (state.equals(drawnFor)) return;
        drawnFor = state;
        getChildren().clear();
        Clip clip = shown.clip().orElseThrow();
        List<Integer> order = shown.figure().order(clip);
        Map<Integer, Double> own = Tweaks.seconds(clip);
        List<Mark> events = Mark.of(clip).stream()
                .filter(mark -> mark.role() == Role.EVENTS)
                .toList();
        int first = strip.indexAt(0);
        int last = strip.indexAt(strip.getWidth());
        put(
                Nodes.label(events.isEmpty() ? "Click under a frame to add an event" : "", StyleClass.LANE),
                1,
                first,
                last);
        for (int index = first; index <= last; index++) {
            int found = order.get(index);
            Label length = Nodes.label(
                    Math.round(shown.timeline().secondsOf(index) * 1000) + " ms",
                    own.containsKey(found) ? StyleClass.CHIP : StyleClass.LANE);
            length.setAlignment(Pos.CENTER);
            length.setCursor(Cursor.H_RESIZE);
            put(length, 0, index, index);
            List<Mark> here =
                    events.stream().filter(event -> event.covers(found)).toList();
            if (!here.isEmpty()) put(chip(shown, here, "event"), 1, index, index);
        }
        List<Mark> spans = spans(shown);
        for (int row = 0; row < spans.size(); row++) {
            Mark mark = spans.get(row);
            put(Nodes.label("", StyleClass.LANE), FIXED_ROWS + row, first, last);
            int start = -1;
            for (int index = first; index <= last + 1; index++) {
                boolean covered = index <= last && mark.covers(order.get(index));
                if (!covered && start >= 0) {
                    put(chip(shown, List.of(mark), mark.kind()), FIXED_ROWS + row, start, index - 1);
                }
                start = !covered ? -1 : start < 0 ? index : start;
            }
        }
    }

    private static Label chip(Shown shown, List<Mark> marks, String kind) {
        Label chip = Nodes.label(
                marks.stream().map(Mark::name).collect(Collectors.joining(", ")),
                StyleClass.CHIP,
                kind.equals("event") || Mark.KINDS.contains(kind) ? kind : StyleClass.CHIP);
        chip.pseudoClassStateChanged(
                StyleClass.CHOSEN, shown.mark().filter(marks::contains).isPresent());
        return chip;
    }

    private void put(Label label, int row, int from, int to) {
        label.setManaged(false);
        label.setMouseTransparent(true);
        getChildren().add(label);
        label.applyCss();
        label.resizeRelocate(strip.leftOf(from), row * ROW, (to - from + 1) * strip.pitch() - GAP, ROW - GAP);
        label.layout();
    }

    private void press(MouseEvent event) {
        Shown shown = studio.current().orElseThrow();
        Clip clip = shown.clip().orElseThrow();
        int index = strip.indexAt(event.getX());
        int found = shown.foundIndex(index);
        int row = (int) (event.getY() / ROW);
        Object gesture = new Object();
        BiConsumer<String, Clip> commit = (label, changed) -> shown.editor()
                .edit(new Edit<>(label, character -> character.withClip(clip.id(), old -> changed)), gesture);
        DoubleFunction<Integer> frameAt = x -> shown.foundIndex(strip.indexAt(x));
        shown.editor().playback().seek(index);
        drag = x -> {};
        if (row == 0) {
            if (event.getClickCount() > 1) commit.accept("Reset duration", Tweaks.withSeconds(clip, found, 0));
            double millis = Math.rint(shown.timeline().secondsOf(index) * 1000);
            drag = x -> commit.accept(
                    "Change duration",
                    Tweaks.withSeconds(
                            clip, found, Math.max(1, Math.rint(millis + (x - event.getX()) * MILLIS_A_PIXEL)) / 1000));
        } else if (row == 1) {
            // Clicking again turns to the next of several events on one frame.
            List<Mark> here = Mark.of(clip).stream()
                    .filter(mark -> mark.role() == Role.EVENTS && mark.covers(found))
                    .toList();
            Mark mark = here.isEmpty()
                    ? Mark.fresh(clip, Role.EVENTS, "", found, found, Rect.EMPTY)
                    : here.get((shown.mark().map(here::indexOf).orElse(-1) + 1) % here.size());
            if (here.isEmpty()) commit.accept("Add event", mark.putIn(clip));
            shown.editor().aids().selectMark(mark);
            drag = x ->
                    commit.accept("Move event", mark.during(frameAt.apply(x), 0).putIn(clip));
        } else if (row - FIXED_ROWS < spans(shown).size()) {
            Mark mark = spans(shown).get(row - FIXED_ROWS);
            int anchor = Math.abs(found - mark.from()) <= Math.abs(found - mark.to()) ? mark.to() : mark.from();
            shown.editor().aids().selectMark(mark);
            drag = x -> commit.accept(
                    "Change the frames of " + mark.name(),
                    mark.during(Math.min(anchor, frameAt.apply(x)), Math.max(anchor, frameAt.apply(x)))
                            .putIn(clip));
        }
    }
}
