package pegbar.ui.playback;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameAxisTest {
    private final FrameAxis axis = new FrameAxis(10, 8, 200, 50, 75);

    @Test
    void scrollingMovesTheFramesLeftUntilTheLastIsInSight() {
        assertEquals(33, axis.leftOf(2));
        assertEquals(300, axis.maxScroll());
    }

    @Test
    void aFrameOwnsItsLeftEdgeAndAPointOutsideGivesTheNearestFrame() {
        assertEquals(
                List.of(0, 1, 2, 9),
                Stream.of(-500, 32, 33, 5000).map(axis::indexAt).toList());
        assertEquals(0, FrameAxis.EMPTY.indexAt(40));
    }

    @Test
    void rulersStepByOneTwoOrFiveTimesAPowerOfTen() {
        assertEquals(
                List.of(0.05, 1.0, 2.0, 50.0, 100.0),
                Stream.of(0.03, 1.0, 1.1, 21.0, 51.0).map(FrameAxis::roundStep).toList());
    }
}
