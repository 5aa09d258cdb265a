package pegbar.model.clip;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.atlas.FrameLookupRulesTest;

class PlaybackTest {
    private static final long TENTH = Ticks.PER_SECOND / 10;

    private final ClipSet clips = new ClipSet(FrameLookupRulesTest.atlas("walk#5", "hit#3"), FrameLookupRules.FLIXEL);
    private final ClipController controller = new ClipController(clips);

    @BeforeEach
    void register() {
        clips.addByPrefix("walk", "walk", 10, true);
        clips.addByPrefix("once", "walk", 10, false);
        clips.addByIndices("hit", "hit", List.of(2, 0), "", 10, false);
    }

    @Test
    void aSetListsCountsAndWrapsRound() {
        assertFalse(clips.addByPrefix("none", "Walk", 24, true));
        assertEquals(List.of("walk", "once", "hit"), clips.names());
        assertTrue(clips.has("hit") && !clips.has("none"));
        assertEquals(
                List.of(5, 2, 0),
                Stream.of("walk", "hit", "none").map(clips::frameCount).toList());
        assertEquals(
                List.of("walk0002", "walk0004"),
                Stream.of(7, -1)
                        .map(i -> clips.frame("walk", i).orElseThrow().name())
                        .toList());
        assertEquals(Optional.empty(), clips.frame("none", 0));
    }

    @Test
    void playRestartsOnlyForAnotherNameOrAFinishedClip() {
        controller.play("once");
        controller.advance(2 * TENTH);
        controller.play("once");
        controller.play("unknown");
        assertEquals("walk0002", controller.frame().orElseThrow().name());
        controller.forcePlay("once");
        assertEquals(0, controller.frameIndex());
        controller.advance(9 * TENTH);
        controller.play("once");
        assertEquals(0, controller.frameIndex());
        controller.advance(TENTH);
        controller.play("hit");
        assertEquals(
                List.of("hit", "hit0002"),
                List.of(controller.clip(), controller.frame().orElseThrow().name()));
    }

    @Test
    void aOneShotShowsItsLastFrameForAFullPeriod() {
        controller.play("once");
        controller.advance(5 * TENTH - 1);
        assertFalse(controller.isFinished());
        controller.advance(1);
        assertTrue(controller.isFinished());
        assertEquals(4, controller.frameIndex());
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 144})
    void speedDoesNotDependOnTheRefreshRate(int hertz) {
        clips.addByPrefix("fast", "walk", 20, true);
        controller.play("fast");
        int changes = 0;
        for (int i = 0; i < 10 * hertz; i++) {
            int before = controller.frameIndex();
            controller.advance(Ticks.PER_SECOND / hertz);
            changes += controller.frameIndex() == before ? 0 : 1;
        }
        assertEquals(200, changes);
    }

    @Test
    void rateAndLoopCanBeOverridden() {
        controller.play("once");
        controller.playhead().setRate(2);
        controller.playhead().setLoop(true);
        controller.advance(3 * TENTH);
        assertEquals(1, controller.frameIndex());
    }

    @Test
    void aRateOfZeroShowsTheFirstFrameAndIsFinished() {
        clips.addByPrefix("still", "walk", 0, true);
        controller.play("still");
        controller.advance(TENTH);
        assertTrue(controller.isFinished());
        assertEquals(0, controller.frameIndex());
    }

    @Test
    void anEditedClipCarriesOnFromTheSameFrame() {
        controller.play("walk");
        controller.advance(3 * TENTH + TENTH / 2);
        clips.addByPrefix("renamed", "walk", 1, true);
        controller.continueWith(clips, "renamed");
        assertEquals(
                List.of(3L, 35 * TENTH),
                List.of((long) controller.frameIndex(), controller.playhead().ticks()));
    }
}
