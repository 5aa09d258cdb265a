package pegbar.ui.playback;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.FrameOverrides;
import pegbar.model.edit.Edit;
import pegbar.model.field.DecimalText;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.TabSnapshot;
import pegbar.ui.widgets.Nodes;

/**
 * The lanes of a clip in our own format: the frames' durations, their events, and the span of each box and point. A clip
 * of any other format gets only the durations, and only if they differ.
 */
final class MarkerLanes extends TimelineLane {
    private static final double ROW = 18;
    private static final double GAP = 2;
    private static final double MILLIS_PER_PIXEL = 2;
    private static final int FIXED_ROWS = 2;

    private final ObservableValue<TabSnapshot> snapshot;
    private final Runnable nameEvent;
    /** The labels are used again for each drawing, because styling new ones would slow scrolling down. */
    private final List<Label> labels = new ArrayList<>();

    private OptionalLong usualMillis = OptionalLong.empty();
    private int labelsInUse;
    private Object drawnFor = "";
    private DoubleConsumer drag = x -> {};

    MarkerLanes(ObservableValue<TabSnapshot> snapshot, Runnable nameEvent) {
        super(0);
        this.snapshot = snapshot;
        this.nameEvent = nameEvent;
        Nodes.withIdAndName(this, "lanes", "Durations, events and boxes");
        redrawOn(snapshot);
        snapshot.subscribe(shown -> {
            usualMillis =
                    shown == null ? OptionalLong.empty() : shown.timeline().usualMillis();
            boolean used = shown != null
                    && (shown.canHoldMarks() || usualMillis.isPresent())
                    && !shown.timeline().isEmpty();
            Nodes.setShown(this, used);
            if (!used) return;
            setPrefSize(0, (shown.canHoldMarks() ? FIXED_ROWS + spans(shown).size() : 1) * ROW + 2 * GAP);
        });
        setOnMousePressed(event -> {
            if (!snapshot.getValue().canHoldMarks()) return;
            press(event);
            event.consume();
        });
        setOnMouseDragged(event -> {
            if (!snapshot.getValue().canHoldMarks()) return;
            drag.accept(event.getX());
            event.consume();
        });
    }

    /** The boxes and points, lane by lane. The entries of one box that moves share a lane. */
    private static List<List<ClipMarker>> spans(TabSnapshot shown) {
        List<List<ClipMarker>> lanes = new ArrayList<>();
        for (ClipMarker marker : ClipMarker.of(shown.clip().orElseThrow())) {
            if (marker.role() == FieldRole.EVENTS) continue;
            lanes.stream()
                    .filter(lane -> lane.stream().allMatch(other -> canShareLane(marker, other)))
                    .findFirst()
                    .ifPresentOrElse(lane -> lane.add(marker), () -> lanes.add(new ArrayList<>(List.of(marker))));
        }
        return lanes;
    }

    private static boolean canShareLane(ClipMarker a, ClipMarker b) {
        return a.role() == b.role() && a.name().equals(b.name()) && (a.to() < b.from() || b.to() < a.from());
    }

    @Override
    protected void draw(int first, int last) {
        TabSnapshot shown = snapshot.getValue();
        if (shown == null) return;
        Object state = List.of(shown, axis());
        if (state.equals(drawnFor)) return;
        drawnFor = state;
        labelsInUse = 0;
        drawDurations(shown, first, last);
        if (shown.canHoldMarks()) drawMarkers(shown, first, last);
        for (int i = 0; i < labels.size(); i++) labels.get(i).setVisible(i < labelsInUse);
    }

    /** A frame that is held for longer than most stands out, and so does one that was given a duration of its own. */
    private void drawDurations(TabSnapshot shown, int first, int last) {
        Clip clip = shown.clip().orElseThrow();
        Map<Integer, Double> own = FrameOverrides.seconds(clip);
        List<Integer> order = own.isEmpty() ? List.of() : shown.playable().playOrder(clip);
        for (int index = first; index <= last; index++) {
            long millis = shown.timeline().millisOf(index);
            String text = millis < 1000 ? millis + " ms" : DecimalText.formatRounded(millis / 1000.0, 2) + " s";
            if (millis > usualMillis.orElse(millis)) {
                showLabel(text, 0, index, index, StyleClass.CHIP, StyleClass.HELD);
            } else {
                boolean isOwn = !own.isEmpty() && own.containsKey(order.get(index));
                showLabel(text, 0, index, index, isOwn ? StyleClass.CHIP : StyleClass.LANE);
            }
        }
    }

    private void drawMarkers(TabSnapshot shown, int first, int last) {
        Clip clip = shown.clip().orElseThrow();
        List<Integer> order = shown.playable().playOrder(clip);
        List<ClipMarker> events = ClipMarker.of(clip).stream()
                .filter(marker -> marker.role() == FieldRole.EVENTS)
                .toList();

        showLabel(events.isEmpty() ? "Click under a frame to add an event" : "", 1, first, last, StyleClass.LANE);
        for (int index = first; index <= last; index++) {
            int found = order.get(index);

            List<ClipMarker> here =
                    events.stream().filter(event -> event.covers(found)).toList();
            if (!here.isEmpty()) showChip(shown, here, "event", 1, index, index);
        }
        List<List<ClipMarker>> spans = spans(shown);
        for (int row = 0; row < spans.size(); row++) {
            showLabel("", FIXED_ROWS + row, first, last, StyleClass.LANE);
            for (ClipMarker marker : spans.get(row)) {
                int start = -1;
                for (int index = first; index <= last + 1; index++) {
                    boolean covered = index <= last && marker.covers(order.get(index));
                    if (!covered && start >= 0) {
                        showChip(shown, List.of(marker), marker.kind(), FIXED_ROWS + row, start, index - 1);
                    }
                    start = !covered ? -1 : start < 0 ? index : start;
                }
            }
        }
    }

    private void showChip(TabSnapshot shown, List<ClipMarker> marks, String kind, int row, int from, int to) {
        String names = marks.stream().map(ClipMarker::name).collect(Collectors.joining(", "));
        String style = kind.equals("event") || ClipMarker.KINDS.contains(kind) ? kind : StyleClass.CHIP;
        Label chip = showLabel(names, row, from, to, StyleClass.CHIP, style);
        if (shown.selectedMark().filter(marks::contains).isPresent()) {
            chip.pseudoClassStateChanged(StyleClass.CHOSEN, true);
            chip.applyCss();
        }
    }

    private Label showLabel(String text, int row, int from, int to, String... styles) {
        if (labelsInUse == labels.size()) addLabel();
        Label label = labels.get(labelsInUse++);
        List<String> classes =
                Stream.concat(Stream.of("label"), Stream.of(styles)).toList();
        if (!label.getStyleClass().equals(classes)
                || label.getPseudoClassStates().contains(StyleClass.CHOSEN)) {
            label.getStyleClass().setAll(classes);
            label.pseudoClassStateChanged(StyleClass.CHOSEN, false);
            label.applyCss();
        }
        label.setText(text);
        label.setAlignment(row == 0 ? Pos.CENTER : Pos.CENTER_LEFT);
        // A duration needs the whole width of a narrow frame.
        label.setStyle(row == 0 ? "-fx-padding: 0;" : "");
        label.resizeRelocate(
                snapPositionX(axis().leftOf(from)),
                2 * GAP + row * ROW,
                (to - from + 1) * axis().frameWidth() - GAP,
                ROW - GAP);
        label.layout();
        return label;
    }

    private void addLabel() {
        Label label = new Label();
        label.setManaged(false);
        label.setMouseTransparent(true);
        labels.add(label);
        content().add(label);
    }

    private void press(MouseEvent event) {
        TabSnapshot shown = snapshot.getValue();
        Clip clip = shown.clip().orElseThrow();
        int index = axis().indexAt(event.getX());
        int found = shown.matchedFrameIndex(index);
        int row = (int) ((event.getY() - 2 * GAP) / ROW);
        Object gesture = new Object();
        BiConsumer<String, Clip> commit = (label, changed) -> shown.editor()
                .edit(new Edit<>(label, character -> character.withClip(clip.id(), old -> changed)), gesture);
        DoubleFunction<Integer> frameAt = x -> shown.matchedFrameIndex(axis().indexAt(x));
        shown.editor().playback().seek(index);
        drag = x -> {};
        if (row == 0) {
            if (event.getClickCount() > 1) commit.accept("Reset duration", FrameOverrides.withSeconds(clip, found, 0));
            double millis = Math.rint(shown.timeline().secondsOf(index) * 1000);
            drag = x -> commit.accept(
                    "Change duration",
                    FrameOverrides.withSeconds(
                            clip,
                            found,
                            Math.max(1, Math.rint(millis + (x - event.getX()) * MILLIS_PER_PIXEL)) / 1000));
        } else if (row == 1) {
            // If a frame has several events, each click selects the next one.
            List<ClipMarker> here = ClipMarker.of(clip).stream()
                    .filter(marker -> marker.role() == FieldRole.EVENTS && marker.covers(found))
                    .toList();
            ClipMarker marker = here.isEmpty()
                    ? ClipMarker.create(clip, FieldRole.EVENTS, "", found, found, Rect.EMPTY)
                    : here.get((shown.selectedMark().map(here::indexOf).orElse(-1) + 1) % here.size());
            if (here.isEmpty()) commit.accept("Add event", marker.putIn(clip));
            shown.editor().viewOptions().selectMark(marker);
            if (here.isEmpty()) nameEvent.run();
            drag = x -> commit.accept(
                    "Move event", marker.withFrameRange(frameAt.apply(x), 0).putIn(clip));
        } else if (row - FIXED_ROWS < spans(shown).size()) {
            ClipMarker marker = Collections.min(
                    spans(shown).get(row - FIXED_ROWS),
                    Comparator.comparingInt(one -> Math.max(one.from() - found, found - one.to())));
            int anchor = Math.abs(found - marker.from()) <= Math.abs(found - marker.to()) ? marker.to() : marker.from();
            shown.editor().viewOptions().selectMark(marker);
            drag = x -> commit.accept(
                    "Change the frames of " + marker.name(),
                    marker.withFrameRange(Math.min(anchor, frameAt.apply(x)), Math.max(anchor, frameAt.apply(x)))
                            .putIn(clip));
        }
    }
}
