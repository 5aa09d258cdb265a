package pegbar.ui.playback;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import pegbar.styles.StyleClass;
import pegbar.ui.widgets.Nodes;

/** A small picture of each frame. Narrow frames share a cell, which shows the first of them. */
public final class FramePictureLane extends TimelineLane {
    private static final double NARROWEST_CELL = 31;
    private static final double SMALLEST_PICTURE = 12;
    private static final double GAP = 2;
    private static final double PADDING = 2;

    private final Pictures pictures;
    private final List<Cell> cells = new ArrayList<>();
    private final Region outline = StyleClass.styled(new Region(), StyleClass.CURRENT_FRAME);
    private final Label empty = Nodes.label("No frames to show", StyleClass.MUTED);
    private boolean outlined;

    /** Supplies the pictures. */
    public interface Pictures {
        /** The square picture of a frame, which is shown {@code side} pixels wide; null while it is not ready. */
        @Nullable
        Image of(int index, double side);
    }

    private record Cell(Region background, ImageView picture) {}

    /** {@code version} must change whenever a picture may have changed. */
    public FramePictureLane(double height, ObservableValue<?> version, Pictures pictures) {
        super(height);
        this.pictures = pictures;
        outline.setManaged(false);
        empty.setManaged(false);
        content().addAll(List.of(outline, empty));
        redrawOn(version);
    }

    /** Draws an outline round the frame at the playhead. */
    public FramePictureLane withOutline() {
        outlined = true;
        return this;
    }

    @Override
    protected void draw(int first, int last) {
        int framesInCell = (int) Math.ceil(NARROWEST_CELL / axis().frameWidth());
        int used = 0;
        for (int index = first / framesInCell * framesInCell; index <= last; index += framesInCell) {
            if (used == cells.size()) addCell();
            layOut(
                    cells.get(used++),
                    index,
                    Math.min(framesInCell, axis().count() - index) * axis().frameWidth() - GAP);
        }
        for (int i = 0; i < cells.size(); i++) {
            cells.get(i).background.setVisible(i < used);
            cells.get(i).picture.setVisible(i < used);
        }
        empty.setVisible(used == 0);
        empty.resizeRelocate(axis().left() + 4, 0, axis().visibleWidth(), 0.7 * getHeight());
        outline.setVisible(outlined && used > 0);
        outline.resize(axis().frameWidth() - GAP, getHeight());
    }

    @Override
    protected void playheadMoved(int index) {
        outline.setTranslateX(snapPositionX(axis().leftOf(index)));
    }

    private void addCell() {
        Cell cell = new Cell(StyleClass.styled(new Region(), StyleClass.FRAME_CELL), new ImageView());
        cell.background.setManaged(false);
        cell.picture.setManaged(false);
        cells.add(cell);
        content().addAll(0, List.of(cell.background, cell.picture));
        cell.background.applyCss();
    }

    private void layOut(Cell cell, int index, double width) {
        double x = snapPositionX(axis().leftOf(index));
        double side = Math.max(0, Math.min(width, getHeight()) - 2 * PADDING);
        cell.background.resizeRelocate(x, 0, width, getHeight());
        cell.picture.setImage(side < SMALLEST_PICTURE ? null : pictures.of(index, side));
        cell.picture.setFitWidth(side);
        cell.picture.setFitHeight(side);
        cell.picture.relocate(snapPositionX(x + (width - side) / 2), snapPositionY((getHeight() - side) / 2));
    }
}
