package pegbar.ui.playback;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FrameCounterTextTest {
    @Test
    void theCounterGivesTheFramesNumberAndItsPlaceInTheCount() {
        assertEquals("frame 13 (14th of 14)", FrameCounterText.of(13, 14));
        assertEquals("frame 0 (1st of 14)", FrameCounterText.of(0, 14));
        assertEquals("frame 11 (12th of 30)", FrameCounterText.of(11, 30));
        assertEquals("frame 22 (23rd of 30)", FrameCounterText.of(22, 30));
    }
}
