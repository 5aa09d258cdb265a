package pegbar.io.ops.simulate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.model.character.CharacterDef;
import pegbar.model.clip.Facing;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.FootSlideAdvice;
import pegbar.model.playtest.MovementSpeeds;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.playtest.StrideMeasurement;
import pegbar.testing.TestRequirements;

/**
 * The strides of the Bevy tutorial game's six characters, which share one LPC body. The expected values are
 * model-labelled: they were read from enlarged frames and from a list of each row's solid columns, without Pegbar.
 *
 * <p>Walk, row 11. The near toe is at x = 40, 38, 34, 31 and 28 in columns 5, 6, 7, 8 and 1. The far toe goes from 43 in
 * column 1 to 31 in column 5. That is 24 pixels a cycle. Column 0 is the standing pose, and covers no ground.
 *
 * <p>Run, row 41. A foot goes back 5 and 10 pixels from column 0, and 4 and 12 from column 4, and then leaves the
 * ground. So eight frames cover 62 pixels at the pace of all four steps, and 88 at the pace of the flat foot alone.
 */
class RealStridesTest {
    private static final double GAME_SCALE = 0.8;

    private record Gait(CharacterDef character, ActionFrames side, Optional<StrideMeasurement> feet) {
        double pixels() {
            return feet.orElseThrow().stride() / GAME_SCALE;
        }

        FootSlideAdvice advice() {
            return FootSlideAdvice.of(
                            FootSlideAdvice.Pace.of(character, side),
                            feet.orElseThrow().stride())
                    .orElseThrow();
        }
    }

    private static Gait gait(String fileName, String name, PlayerAction action) {
        OpenFile file = OpenFile.open(TestRequirements.corpus("bevy-ron/src/assets/characters/" + fileName), List::of);
        CharacterDef character = file.character(name);
        ActionFrames side =
                ActionFrames.of(file.playable(character), action, Facing.RIGHT).orElseThrow();
        PageStore pages = PageStore.blocking();
        var sheets = file.sheets(character);
        return new Gait(
                character,
                side,
                StrideMeasurement.of(
                        side.poses(),
                        pose -> sheets.pixels(
                                pose.frame(), image -> pages.load(image).await())));
    }

    @ParameterizedTest
    @CsvSource({
        "male, 94, 140",
        "female, 100, 150",
        "crimson_count, 120, 180",
        "graveyard_reaper, 80, 120",
        "lantern_warden, 74, 110",
        "starlit_oracle, 114, 170"
    })
    void aWalkIsMeasuredWithinThreePixelsAndIsTooShortForItsSpeed(String name, double slowest, double own) {
        Gait walk = gait("characters.ron", name, PlayerAction.WALK);
        assertEquals(24, walk.pixels(), 3.001);
        assertEquals(
                24, gait("chapter10.characters.ron", name, PlayerAction.WALK).pixels(), 3.001);
        FootSlideAdvice advice = walk.advice();
        assertFalse(advice.plants());
        assertTrue(advice.obstacle().startsWith("No setting both plants the feet and stays playable."));
        assertEquals(List.of(slowest, own), List.of(advice.slowest(), advice.fastest()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"male", "female", "crimson_count", "graveyard_reaper", "lantern_warden"})
    void aRunIsMeasuredAndNeverMadeSlowerThanTheWalk(String name) {
        Gait run = gait("characters.ron", name, PlayerAction.RUN);
        assertTrue(run.pixels() >= 62 && run.pixels() <= 88, run.pixels() + " pixels");
        CharacterDef slowest = run.advice().applyTo(run.character(), run.side().clip(), 0);
        assertTrue(MovementSpeeds.speed(slowest, true) > MovementSpeeds.speed(run.character(), false));
    }

    @Test
    void wingsThatHideTheFeetGiveNoStride() {
        assertEquals(
                Optional.empty(),
                gait("characters.ron", "starlit_oracle", PlayerAction.RUN).feet());
    }
}
