package pegbar.model.draw;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class DirectionTest {
    private final Direction direction = new Direction();

    @Test
    void anyAngleAgreesWithTheLibrary() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double degrees = random.nextGaussian() * Math.pow(10, random.nextInt(20) - 3);
            direction.set(degrees);
            assertEquals(StrictMath.cos(Math.toRadians(degrees % 360)), direction.cos, 3e-15, degrees + " degrees");
            assertEquals(StrictMath.sin(Math.toRadians(degrees % 360)), direction.sin, 3e-15, degrees + " degrees");
        }
    }

    @Test
    void quarterTurnsAreExact() {
        int[] sines = {0, 1, 0, -1};
        for (int quarters = -9; quarters <= 9; quarters++) {
            direction.set(90 * quarters);
            assertEquals(sines[quarters & 3], direction.sin, 0);
            assertEquals(sines[(quarters + 1) & 3], direction.cos, 0);
        }
    }

    @Test
    void anAngleThatIsNoNumberHasNoDirection() {
        direction.set(Double.POSITIVE_INFINITY);
        assertTrue(Double.isNaN(direction.cos) && Double.isNaN(direction.sin));
    }
}
