package pegbar.ui.playback;

import java.util.List;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import pegbar.model.clip.Playhead;
import pegbar.model.clip.Timeline;
import pegbar.styles.StyleClass;
import pegbar.ui.app.tabs.Playback;
import pegbar.ui.widgets.Nodes;

/** The timeline of every workspace: lanes that share one axis of frames, under a playhead that the user can drag. */
public final class TimelineView extends Region {
    private static final double SCROLL_BAR_HEIGHT = 12;
    private static final double PLAYHEAD_WIDTH = 10;
    private static final double WHEEL_NOTCH = 40;

    /** How frames that do not all fit are shown. */
    public enum Mode {
        /** Every frame stays wide enough for a picture. The wheel and a scroll bar move along them. */
        SCROLLING(8, 8, 64),

        /** All frames fit until the user zooms in. The wheel steps, and dragging with Shift sets a range. Lanes can have captions. */
        ZOOMING(64, 12, 96);

        private static final double NARROWEST_SCROLLING_FRAME = 44;

        private final double leftMargin;
        private final double rightMargin;
        private final double widestFrame;

        Mode(double leftMargin, double rightMargin, double widestFrame) {
            this.leftMargin = leftMargin;
            this.rightMargin = rightMargin;
            this.widestFrame = widestFrame;
        }
    }

    private final Mode mode;
    private final ObservableValue<Playback> playback;
    private final ObservableValue<Timeline> timeline;
    private final ObservableValue<Number> frame;
    private final ObservableValue<Playhead.Range> range;
    private final List<TimelineLane> lanes;
    private final Region playhead = StyleClass.styled(new Region(), StyleClass.PLAYHEAD);
    private final Region rangeShade = StyleClass.styled(new Region(), StyleClass.PLAYED_RANGE);

    /** It holds the scroll position even while it is hidden. */
    private final ScrollBar scrollBar = new ScrollBar();

    /** At 1, all frames fit. */
    private double zoom = 1;

    private double wheelNotches;
    private int pressedFrame;

    /** The lanes are shown from the top down. The value of {@code playback} is null while there is nothing to show. */
    public TimelineView(String id, Mode mode, ObservableValue<Playback> playback, List<TimelineLane> lanes) {
        this.mode = mode;
        this.playback = playback;
        this.lanes = List.copyOf(lanes);
        timeline = playback.flatMap(Playback::timeline).orElse(Timeline.EMPTY);
        frame = playback.flatMap(Playback::frame).orElse(0);
        range = playback.flatMap(Playback::range);
        Nodes.withIdAndName(this, id, "Timeline");
        setMinSize(0, USE_PREF_SIZE);
        setPrefWidth(0);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);

        playhead.setId("playhead");
        scrollBar.setAccessibleText("Timeline position");
        Stream.of(rangeShade, playhead).forEach(node -> node.setMouseTransparent(true));
        Stream.of(rangeShade, playhead, scrollBar).forEach(node -> node.setManaged(false));
        getChildren().addAll(lanes);
        getChildren().addAll(rangeShade, playhead, scrollBar);

        Stream.<ObservableValue<?>>of(timeline, range, scrollBar.valueProperty())
                .forEach(value -> value.subscribe(any -> requestLayout()));
        frame.subscribe(index -> followPlayhead());
        setOnMousePressed(event -> {
            pressedFrame = axis().indexAt(event.getX());
            scrub(event);
        });
        setOnMouseDragged(this::scrub);
        setOnScroll(this::turnWheel);
    }

    /** Zooms in or out, and keeps the playhead where it is on the screen. */
    public void zoomBy(double factor) {
        zoomBy(factor, axis().leftOf(frameIndex() + 0.5));
    }

    /** Zooms so that about this many frames are in sight. */
    public void zoomToFrames(int count) {
        zoom = Math.max(1, (double) timeline.getValue().size() / count);
        followPlayhead();
        requestLayout();
    }

    private void zoomBy(double factor, double x) {
        FrameAxis before = axis();
        zoom = Math.max(1, Math.min(mode.widestFrame * before.count() / before.visibleWidth(), zoom * factor));
        double offset = x - before.left();
        scrollTo((before.scroll() + offset) * axis().frameWidth() / before.frameWidth() - offset);
        requestLayout();
    }

    private int frameIndex() {
        return frame.getValue().intValue();
    }

    private FrameAxis axis() {
        int count = timeline.getValue().size();
        double visibleWidth = Math.max(1, getWidth() - mode.leftMargin - mode.rightMargin);
        double fitting = visibleWidth / Math.max(1, count);
        double wanted =
                mode == Mode.ZOOMING ? zoom * fitting : Math.max(Mode.NARROWEST_SCROLLING_FRAME, Math.floor(fitting));
        return new FrameAxis(
                count, mode.leftMargin, visibleWidth, Math.min(mode.widestFrame, wanted), scrollBar.getValue());
    }

    private void scrollTo(double scroll) {
        scrollBar.setValue(Math.max(0, Math.min(axis().maxScroll(), scroll)));
    }

    private void scrub(MouseEvent event) {
        if (timeline.getValue().isEmpty()) return;
        int index = axis().indexAt(event.getX());
        if (mode == Mode.ZOOMING && event.isShiftDown()) {
            playback.getValue().range().set(index == pressedFrame ? null : Playhead.Range.between(pressedFrame, index));
        }
        playback.getValue().seek(index);
    }

    private void turnWheel(ScrollEvent event) {
        double turn = event.getDeltaY() + event.getDeltaX();
        if (mode == Mode.SCROLLING) {
            scrollTo(scrollBar.getValue() - turn);
        } else if (event.isShortcutDown()) {
            zoomBy(Math.pow(1.3, turn / WHEEL_NOTCH), event.getX());
        } else if (event.isShiftDown() || event.getDeltaY() == 0) {
            scrollTo(scrollBar.getValue() - 2 * turn);
        } else if (!timeline.getValue().isEmpty()) {
            wheelNotches -= turn / WHEEL_NOTCH;
            if ((int) wheelNotches != 0) playback.getValue().stepBy((int) wheelNotches);
            wheelNotches %= 1;
        }
    }

    /** When the playhead leaves the view, playing scrolls by a whole page, and dragging no further than it must. */
    private void followPlayhead() {
        FrameAxis axis = axis();
        double atLeftEdge = frameIndex() * axis.frameWidth();
        double atRightEdge = atLeftEdge + axis.frameWidth() - axis.visibleWidth();
        if (getWidth() > 0 && (axis.scroll() > atLeftEdge || axis.scroll() < atRightEdge)) {
            boolean backwards = playback.getValue() != null
                    && playback.getValue().backwards().get();
            boolean toRightEdge = isPressed() ? axis.scroll() < atRightEdge : backwards;
            scrollTo(toRightEdge ? atRightEdge : atLeftEdge);
        }
        placePlayhead();
    }

    private void placePlayhead() {
        double x = snapPositionX(axis().leftOf(frameIndex() + (mode == Mode.ZOOMING ? 0.5 : 0)));
        playhead.setTranslateX(x);
        playhead.setVisible(!timeline.getValue().isEmpty() && x >= clipLeft() && x <= getWidth());
        lanes.forEach(lane -> lane.playheadMoved(frameIndex()));
    }

    /** A scrolling timeline has no captions, so its frames run to the edges. */
    private double clipLeft() {
        return mode == Mode.ZOOMING ? mode.leftMargin : 0;
    }

    private double clipRight() {
        return getWidth() - (mode == Mode.ZOOMING ? mode.rightMargin : 0);
    }

    @Override
    protected double computePrefHeight(double width) {
        return lanes.stream()
                        .filter(Node::isManaged)
                        .mapToDouble(lane -> lane.prefHeight(-1))
                        .sum()
                + (mode == Mode.SCROLLING ? SCROLL_BAR_HEIGHT : SCROLL_BAR_HEIGHT / 2);
    }

    @Override
    protected void layoutChildren() {
        scrollTo(scrollBar.getValue());
        FrameAxis axis = axis();
        double y = 0;
        for (TimelineLane lane : lanes) {
            if (!lane.isManaged()) continue;
            lane.resizeRelocate(0, y, getWidth(), lane.prefHeight(-1));
            lane.show(axis, clipLeft(), clipRight());
            y += lane.getHeight();
        }
        playhead.resizeRelocate(-PLAYHEAD_WIDTH / 2, 2, PLAYHEAD_WIDTH, y - 2);
        placePlayhead();
        layOutRange(axis, y);
        layOutScrollBar(axis, y);
    }

    private void layOutRange(FrameAxis axis, double height) {
        Playhead.Range frames = range.getValue();
        rangeShade.setVisible(frames != null);
        if (frames == null) return;
        double left = Math.max(clipLeft(), axis.leftOf(frames.from()));
        double right = Math.min(clipRight(), axis.leftOf(frames.to() + 1));
        rangeShade.resizeRelocate(left, 0, Math.max(0, right - left), height);
    }

    private void layOutScrollBar(FrameAxis axis, double y) {
        scrollBar.setMax(axis.maxScroll());
        scrollBar.setVisibleAmount(
                axis.maxScroll() * axis.visibleWidth() / Math.max(1, axis.count() * axis.frameWidth()));
        scrollBar.setUnitIncrement(axis.frameWidth());
        scrollBar.setBlockIncrement(axis.visibleWidth());
        scrollBar.setVisible(mode == Mode.SCROLLING && axis.maxScroll() > 0);
        scrollBar.resizeRelocate(axis.left(), y + 2, axis.visibleWidth(), SCROLL_BAR_HEIGHT - 4);
    }
}
