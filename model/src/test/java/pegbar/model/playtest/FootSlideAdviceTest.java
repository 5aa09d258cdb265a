package pegbar.model.playtest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import pegbar.model.playtest.FootSlideAdvice.Pace;

/** The feet are planted when speed x frame time x frames is the stride. The expected values follow from that. */
class FootSlideAdviceTest {
    private static FootSlideAdvice walk(double speed, double frameTime, int frames, double stride) {
        return FootSlideAdvice.of(new Pace(speed, frameTime, frames, false, speed), stride)
                .orElseThrow();
    }

    @Test
    void aHigherSpeedHasAShorterFrameTime() {
        FootSlideAdvice advice = walk(64, 0.08, 8, 25.6);
        assertEquals("", advice.obstacle());
        assertEquals(List.of(43.0, 64.0), List.of(advice.slowest(), advice.fastest()));
        assertEquals(List.of(0.064, 0.05), List.of(advice.frameTimeAt(50), advice.frameTimeAt(64)));
    }

    @Test
    void aStrideThatNoPlayableSettingFitsIsExplained() {
        assertEquals(
                "No setting both plants the feet and stays playable. This stride needs a speed of 48 or less."
                        + " Accept some slide, or draw a stride of 56 units.",
                walk(140, 0.1, 9, 19.2).obstacle());
        assertTrue(walk(10, 0.1, 8, 80).obstacle().contains("a speed of 50 or more"));
        assertTrue(FootSlideAdvice.of(new Pace(180, 0.08, 8, true, 150), 42)
                .orElseThrow()
                .obstacle()
                .contains("140 or less, which is too slow beside the walk"));
    }

    @Test
    void aCharacterThatStandsStillGetsNoAdvice() {
        assertEquals(Optional.empty(), FootSlideAdvice.of(new Pace(0, 0.1, 8, false, 0), 20));
        assertEquals(Optional.empty(), FootSlideAdvice.of(new Pace(40, 0, 0, false, 40), 20));
    }

    @Test
    void everyOfferIsPlayableAndPlantsTheFeetIfItSaysSo() {
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            double walk = 1 + 300 * random.nextDouble();
            boolean run = random.nextBoolean();
            double own = run ? walk * (0.5 + 3 * random.nextDouble()) : walk;
            Pace pace = new Pace(own, 0.005 + 0.3 * random.nextDouble(), 2 + random.nextInt(30), run, walk);
            double stride = 2 + 200 * random.nextDouble();
            FootSlideAdvice advice = FootSlideAdvice.of(pace, stride).orElseThrow();
            for (double wanted : new double[] {0, own, 1e9}) {
                double speed = advice.speedNear(wanted);
                double frameTime = advice.frameTimeAt(speed);
                double cycle = frameTime * pace.frames();
                String what = advice + " at " + speed;
                assertTrue(speed >= own / 1.501 && (!run || speed > walk), what);
                assertTrue(speed <= 1.501 * Math.max(own, 1.1 * walk), what);
                assertTrue(frameTime >= 1 / 60.0, what);
                assertTrue(cycle >= Math.min(run ? 0.3 : 0.4, pace.frameTime() * pace.frames()) - 0.002, what);
                assertTrue(cycle <= Math.max(1.6, pace.frameTime() * pace.frames()) + 0.002, what);
                double slide = Math.abs(speed * cycle / stride - 1);
                assertTrue(advice.obstacle().isEmpty() ? slide < 0.055 : slide > 0.045, what);
            }
        }
    }
}
