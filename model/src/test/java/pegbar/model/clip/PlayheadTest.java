package pegbar.model.clip;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.model.atlas.Frame;
import pegbar.model.geom.Rect;

class PlayheadTest {
    private static final long TENTH = Ticks.PER_SECOND / 10;
    private final Playhead playhead = new Playhead();

    private static Timeline tenths(int count, boolean loops) {
        return Timeline.atRate(Collections.nCopies(count, new Frame(0, "", 0, Rect.EMPTY, false, null)), 10, loops);
    }

    private List<Integer> framesAfterEachTenth(int steps) {
        List<Integer> seen = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            playhead.advance(TENTH);
            seen.add(playhead.frameIndex());
        }
        return seen;
    }

    @Test
    void aRangeLoopsInBothDirections() {
        playhead.start(tenths(8, true));
        playhead.setRange(Playhead.Range.between(4, 2));
        playhead.seek(2);
        assertEquals(List.of(3, 4, 2, 3), framesAfterEachTenth(4));
        playhead.setBackwards(true);
        assertEquals(List.of(2, 4, 3, 2), framesAfterEachTenth(4));
    }

    @Test
    void withoutLoopingItFinishesAtEitherEndOfTheRange() {
        playhead.start(tenths(8, false));
        playhead.setRange(new Playhead.Range(2, 4));
        playhead.rewind();
        assertEquals(List.of(3, 4, 4, 4), framesAfterEachTenth(4));
        assertTrue(playhead.isFinished());

        playhead.setBackwards(true);
        playhead.rewind();
        assertFalse(playhead.isFinished());
        assertEquals(List.of(3, 2, 2), framesAfterEachTenth(3));
        assertTrue(playhead.isFinished());
    }

    @Test
    void steppingWrapsWithinTheRangeAndSeekingWithinTheTimeline() {
        playhead.start(tenths(8, true));
        playhead.setRange(new Playhead.Range(2, 4));
        playhead.seek(-1);
        assertEquals(7, playhead.frameIndex());
        playhead.seek(2);
        playhead.stepBy(-1);
        assertEquals(4, playhead.frameIndex());
        playhead.stepBy(10);
        assertEquals(2, playhead.frameIndex());
    }

    @Test
    void onlyAnotherNumberOfFramesClearsTheRange() {
        playhead.start(tenths(8, true));
        playhead.setRange(new Playhead.Range(2, 4));
        playhead.continueWith(tenths(8, false));
        assertEquals(new Playhead.Range(2, 4), playhead.playedRange());
        playhead.continueWith(tenths(6, true));
        assertEquals(new Playhead.Range(0, 5), playhead.playedRange());
    }

    @Test
    void unwrappedTimeFollowsTheSpeedPastTheEnd() {
        playhead.start(tenths(3, true));
        playhead.setRate(0.5);
        playhead.advance(14 * TENTH);
        assertEquals(List.of(TENTH, 7 * TENTH), List.of(playhead.ticks(), playhead.unwrappedTicks()));
    }

    @Test
    void anEmptyTimelineStaysAtZero() {
        playhead.setLoop(true);
        playhead.stepBy(3);
        playhead.advance(TENTH);
        assertEquals(0, playhead.frameIndex());
        assertTrue(playhead.isFinished());
    }

    @Test
    void manySmallStepsEndWhereOneLargeStepDoes() {
        Random random = new Random(1);
        for (int run = 0; run < 200; run++) {
            Playhead once = new Playhead();
            Timeline timeline = tenths(1 + random.nextInt(9), random.nextBoolean());
            Playhead.Range range =
                    Playhead.Range.between(random.nextInt(timeline.size()), random.nextInt(timeline.size()));
            boolean backwards = random.nextBoolean();
            for (Playhead each : List.of(playhead, once)) {
                each.start(timeline);
                each.setRange(range);
                each.setBackwards(backwards);
                each.rewind();
            }
            long total = 0;
            for (int step = random.nextInt(30); step > 0; step--) {
                long elapsed = random.nextLong(TENTH);
                playhead.advance(elapsed);
                total += elapsed;
            }
            once.advance(total);
            assertEquals(once.ticks(), playhead.ticks());
            assertEquals(once.frameIndex(), playhead.frameIndex());
        }
    }
}
