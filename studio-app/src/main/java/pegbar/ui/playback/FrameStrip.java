package pegbar.ui.playback;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import pegbar.model.geom.Rect;
import pegbar.styles.StyleClass;
import pegbar.ui.state.Studio;
import pegbar.ui.widgets.Nodes;
import pegbar.ui.widgets.ThumbnailCache;

/** A clip's frames in a row, with a playhead to drag. Only the cells in sight exist, so any length is smooth. */
public final class FrameStrip extends Region {
    private static final double MARGIN = 8;
    private static final double RULER = 18;
    private static final double CELL_HEIGHT = 60;
    private static final double NARROWEST = 44;
    private static final double WIDEST = 64;
    private static final double GAP = 2;
    private static final double BAR = 12;
    private static final double HANDLE = 10;

    private final Studio studio;
    private final ThumbnailCache thumbnails;
    private final List<Cell> cells = new ArrayList<>();
    private final Region current = StyleClass.styled(new Region(), StyleClass.CURRENT_FRAME);
    private final Region playhead = StyleClass.styled(new Region(), StyleClass.PLAYHEAD);
    private final ScrollBar scroll = new ScrollBar();
    private final Label empty = Nodes.label("No frames to show", StyleClass.MUTED);
    private Rect area = Rect.EMPTY;
    private int count;
    private double cellSpacing = WIDEST;
    private boolean dragging;
    private Runnable placed = () -> {};

    private record Cell(Region background, ImageView picture, Label number) {}

    public FrameStrip(Studio studio, ThumbnailCache thumbnails) {
        this.studio = studio;
        this.thumbnails = thumbnails;
        Nodes.withIdAndName(this, "timeline", "Timeline");
        setMinHeight(RULER + CELL_HEIGHT + BAR);
        setPrefSize(0, RULER + CELL_HEIGHT + BAR);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        playhead.setId("playhead");
        scroll.setAccessibleText("Timeline position");
        Stream.of(current, playhead, scroll, empty).forEach(node -> node.setManaged(false));
        getChildren().addAll(current, playhead, scroll, empty);
        studio.tabs().snapshot().subscribe(shown -> {
            count = shown == null ? 0 : shown.timeline().size();
            area = shown == null
                    ? Rect.EMPTY
                    : shown.clip().map(shown.playable()::bounds).orElse(Rect.EMPTY);
            requestLayout();
        });
        studio.tabs().frame().subscribe(index -> followPlayhead());
        thumbnails.version().subscribe(now -> requestLayout());
        scroll.valueProperty().subscribe(now -> requestLayout());
        setOnMousePressed(this::scrub);
        setOnMouseDragged(this::scrub);
        setOnMouseReleased(event -> dragging = false);
        setOnScroll(event -> scrollTo(scroll.getValue() - event.getDeltaY() - event.getDeltaX()));
    }

    private void scrub(MouseEvent event) {
        dragging = true;
        if (count > 0) studio.tabs().active().get().playback().seek(indexAt(event.getX()));
    }

    private void scrollTo(double value) {
        scroll.setValue(Math.max(0, Math.min(scroll.getMax(), value)));
    }

    /** Playing turns the page when the playhead leaves it; dragging moves no further than it must. */
    private void followPlayhead() {
        double left = studio.tabs().frame().getValue() * cellSpacing;
        double past = left + cellSpacing + 2 * MARGIN - getWidth();
        if (left < scroll.getValue()) {
            scrollTo(left);
        } else if (past > scroll.getValue()) {
            scrollTo(dragging ? past : left);
        }
        placePlayhead();
    }

    private void placePlayhead() {
        double x = leftOf(studio.tabs().frame().getValue());
        current.setTranslateX(x);
        playhead.setTranslateX(x);
    }

    /** Tells {@code listener} whenever the cells have moved. */
    void onCellsMoved(Runnable listener) {
        placed = listener;
    }

    double cellSpacing() {
        return cellSpacing;
    }

    /** The frame under a point, or the nearest one. */
    int indexAt(double x) {
        return Math.max(0, Math.min(count - 1, (int) Math.floor((x + scroll.getValue() - MARGIN) / cellSpacing)));
    }

    double leftOf(int index) {
        return snapPositionX(MARGIN + index * cellSpacing - scroll.getValue());
    }

    @Override
    protected void layoutChildren() {
        double room = getWidth() - 2 * MARGIN;
        cellSpacing = Math.max(NARROWEST, Math.min(WIDEST, Math.floor(room / Math.max(1, count))));
        scroll.setMax(Math.max(0, count * cellSpacing - room));
        scroll.setVisibleAmount(scroll.getMax() * room / Math.max(1, count * cellSpacing));
        scroll.setUnitIncrement(cellSpacing);
        scroll.setBlockIncrement(room);
        scroll.setVisible(scroll.getMax() > 0);
        scroll.resizeRelocate(MARGIN, RULER + CELL_HEIGHT + GAP, room, BAR - 2 * GAP);
        scrollTo(scroll.getValue());
        empty.setVisible(count == 0);
        empty.resizeRelocate(MARGIN + 4, RULER, room, CELL_HEIGHT - RULER);
        current.setVisible(count > 0);
        current.resizeRelocate(0, RULER, cellSpacing - GAP, CELL_HEIGHT);
        playhead.setVisible(count > 0);
        playhead.resizeRelocate(-HANDLE / 2, 2, HANDLE, RULER + CELL_HEIGHT - 2);
        placePlayhead();
        int first = (int) (scroll.getValue() / cellSpacing);
        int inSight = Math.max(0, Math.min(count - first, (int) (getWidth() / cellSpacing) + 2));
        while (cells.size() < inSight) addCell();
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            for (Node part : List.of(cell.background, cell.picture, cell.number)) part.setVisible(i < inSight);
            if (i < inSight) layOut(cell, first + i);
        }
        placed.run();
    }

    private void addCell() {
        Cell cell = new Cell(
                StyleClass.styled(new Region(), StyleClass.FRAME_CELL),
                new ImageView(),
                Nodes.label("", StyleClass.FRAME_NUMBER));
        List<Node> parts = List.of(cell.background, cell.picture, cell.number);
        parts.forEach(part -> part.setManaged(false));
        cells.add(cell);
        getChildren().addAll(0, parts);
        parts.forEach(Node::applyCss);
    }

    private void layOut(Cell cell, int index) {
        double x = leftOf(index);
        double side = Math.min(cellSpacing - GAP, CELL_HEIGHT) - 4;
        cell.background.resizeRelocate(x, RULER, cellSpacing - GAP, CELL_HEIGHT);
        cell.number.setText(Integer.toString(index));
        cell.number.resizeRelocate(x + HANDLE / 2 + 2, 0, cellSpacing, RULER);
        cell.picture.setImage(studio.tabs()
                .current()
                .flatMap(shown -> shown.pose(index).map(pose -> thumbnails.of(shown.sheets(), pose, area, side)))
                .orElse(null));
        cell.picture.setFitWidth(side);
        cell.picture.setFitHeight(side);
        cell.picture.relocate(
                snapPositionX(x + (cellSpacing - GAP - side) / 2), snapPositionY(RULER + (CELL_HEIGHT - side) / 2));
    }
}
