package pegbar.io.ops.simulate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.assets.OpenFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.field.DecimalText;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.ActionFrames;
import pegbar.model.playtest.GameKey;
import pegbar.model.playtest.GameQuirk;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.playtest.Playtest;
import pegbar.model.playtest.PlaytestRules;

/** The worked rows of the game's rules, and its quirks. */
class SimulationTest {
    private static final long DT = Ticks.ofSeconds(0.02);
    private static final String LIST = """
        (characters: [
          (name: "scout", max_health: 90.0, base_move_speed: 140.0, run_speed_multiplier: 1.8, texture_path: "a.png", tile_size: 64, atlas_columns: 9, animations: {
            Walk: (start_row: 8, frame_count: 9, frame_time: 0.1, directional: true),
            Run: (start_row: 38, frame_count: 8, frame_time: 0.08, directional: true),
            Jump: (start_row: 26, frame_count: 5, frame_time: 0.1, directional: true),
            Idle: (start_row: 22, frame_count: 2, frame_time: 0.4, directional: true),
            Attack: (start_row: 12, frame_count: 2, frame_time: 0.04, directional: true)}),
          (name: "odd", max_health: 1.0, base_move_speed: 10.0, run_speed_multiplier: 2.0, texture_path: "a.png", tile_size: 64, atlas_columns: 9, animations: {
            Walk: (start_row: 8, start_column: 1, frame_count: 8, frame_time: 0.001, directional: true),
            Run: (start_row: 5, frame_count: 7, frame_time: 0.1, directional: false)}),
        ])""";

    private final OpenFile file =
            OpenFile.resolve(Path.of("characters.ron"), Fixtures.read("characters.ron", LIST), List::of);

    private Simulation run(String character, String keys, int ticks, PlaytestRules... variants) {
        Map<GameKey, Integer> presses = Stream.of(keys.split(" "))
                .filter(key -> !key.isEmpty())
                .map(key -> (key + "@1").split("@"))
                .collect(Collectors.toMap(key -> GameKey.valueOf(key[0]), key -> Integer.parseInt(key[1])));
        return Simulation.of(file, character, presses, ticks, 0.02, Set.of(variants));
    }

    /** Each tick at which the index changes, with the new index. */
    private static String changes(Simulation run) {
        List<Playtest.State> states = run.states();
        return IntStream.range(0, states.size())
                .filter(i ->
                        i == 0 || states.get(i).index() != states.get(i - 1).index())
                .mapToObj(i -> states.get(i).tick() + ": " + states.get(i).index())
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "RIGHT          | 46 | 1: 99, 6: 100, 11: 101, 16: 102, 21: 103, 26: 104, 31: 105, 36: 106, 41: 107, 46: 99 | STANDING_POSE",
                "RIGHT SHIFT    | 13 | 1: 369, 5: 370, 9: 371, 13: 372 |",
                "RIGHT SHIFT@8  | 22 | 1: 99, 6: 100, 8: 369, 12: 370, 17: 371, 22: 372 | STALE_FRAME_TIME",
                "SPACE          | 30 | 1: 252, 6: 253, 11: 254, 16: 255, 21: 256, 22: 90 | SHORT_LAST_FRAME",
                "SPACE LEFT@8   | 12 | 1: 252, 6: 253, 8: 243, 12: 244 | TURN_RESTARTS",
                "LEFT RIGHT     | 20 | 1: 90 |",
                "LEFT SHIFT     | 33 | 1: 351, 5: 352, 9: 353, 13: 354, 17: 355, 21: 356, 25: 357, 29: 358, 33: 351 |",
            })
    void theFlagVersionGivesTheWorkedRows(String keys, int ticks, String expected, GameQuirk quirk) {
        Simulation run = run("scout", keys, ticks);
        assertEquals(expected, changes(run));
        assertEquals(quirk == null ? Set.of() : Set.of(quirk), run.quirks());
    }

    @ParameterizedTest
    @CsvSource({
        "RIGHT, 140, 0, RIGHT",
        "RIGHT SHIFT, 252, 0, RIGHT",
        "RIGHT UP, 98.995, 98.995, UP",
        "LEFT DOWN, -98.995, -98.995, DOWN",
        "RIGHT SPACE SHIFT, 252, 0, RIGHT"
    })
    void oneSecondMovesAsWorked(String keys, double x, double y, Facing facing) {
        Playtest.State last = run("scout", keys, 50).states().get(49);
        assertEquals(0, last.position().minus(new Vec2(x, y)).length(), 1e-3);
        assertEquals(facing, last.facing());
    }

    @Test
    void theStateMachineFollowsTheCurrentClipAndStandsWhileJumping() {
        assertEquals(
                "1: 99, 5: 100, 8: 369, 11: 370, 15: 371",
                changes(run("scout", "RIGHT SHIFT@8", 15, PlaytestRules.STATES)));
        Simulation jump = run("scout", "SPACE RIGHT", 22, PlaytestRules.STATES);
        assertEquals("1: 261, 5: 262, 10: 263, 15: 264, 20: 265, 21: 99", changes(jump));
        assertEquals(
                List.of(0.0, 2.8),
                jump.states().stream()
                        .skip(20)
                        .map(state -> DecimalText.round(state.position().x(), 6))
                        .toList());
        assertEquals(Set.of(GameQuirk.ROOTED, GameQuirk.SHORT_LAST_FRAME), jump.quirks());
    }

    @Test
    void aJumpPressedJustAfterARunFrameIsLost() {
        Simulation run = run("scout", "RIGHT SHIFT SPACE@6", 8);
        assertTrue(run.states().stream().noneMatch(state -> state.move() == PlayerAction.JUMP));
        assertTrue(run.quirks().contains(GameQuirk.SWALLOWED_JUMP));
    }

    @Test
    void oddClipsBehaveAsInTheGame() {
        assertEquals("1: 91, 2: 92, 3: 93", changes(run("odd", "DOWN", 3)));
        assertEquals("1: 45, 6: 46", changes(run("odd", "UP SHIFT", 6)));
        Simulation stuck = run("odd", "SPACE@2 RIGHT@3", 500);
        assertEquals("1: 91", changes(stuck));
        assertEquals(PlayerAction.JUMP, stuck.states().get(499).move());
        assertEquals(
                2.5,
                Simulation.of(file, "odd", Map.of(GameKey.RIGHT, 1), 1, 9, Set.of())
                        .states()
                        .get(0)
                        .position()
                        .x());
    }

    @Test
    void theOptionsActOnlyWhenSwitchedOn() {
        assertEquals("1: 90", changes(run("scout", "ATTACK", 40)));
        assertEquals("1: 216, 20: 217, 40: 216", changes(run("scout", "", 40, PlaytestRules.IDLE)));
        assertEquals("1: 126, 3: 127, 4: 90", changes(run("scout", "ATTACK", 9, PlaytestRules.ATTACK)));
        // 0.08 x 140 / 252 is 0.0444 s.
        assertEquals(
                "1: 369, 4: 370, 6: 371, 8: 372", changes(run("scout", "RIGHT SHIFT", 8, PlaytestRules.SPEED_SCALED)));
    }

    @Test
    void aDigitSwitchesWithinTheListAndKeepsThePlace() {
        Playtest game = new Playtest(
                file.document().characters().stream().map(file::playable).toList(), 0, Set.of());
        IntFunction<Playtest.State> tick =
                digit -> game.step(new Playtest.Input(Set.of(GameKey.RIGHT), Set.of(), digit), DT);
        assertEquals(0, tick.apply(2).character());
        Playtest.State switched = tick.apply(1);
        // The timer keeps the first character's period, so the short frame_time is not felt yet.
        assertEquals(
                List.of(1L, 100L, 100L),
                List.of(
                        (long) switched.character(),
                        switched.index(),
                        tick.apply(-1).index()));
        assertEquals(3, switched.position().x(), 1e-9);
    }

    @Test
    void ourOwnFileWalksByItsClipsNamesAndDurations(@TempDir Path mod) {
        OpenFile ours = Fixtures.character(
                mod,
                "hero.character.json",
                "{'format_version': 1, 'sheets': ['images/characters/hero.xml'], 'stats': {'speed': 50}, 'animations': [{'name': 'walk-right', 'prefix': 'a', 'fps': 10, 'frames': [{'frame': 1, 'seconds': 0.2}]}]}",
                "a0",
                "a1",
                "a2");
        Simulation run = Simulation.of(ours, null, Map.of(GameKey.LEFT, 1), 21, 0.02, Set.of());
        assertEquals("1: 0, 6: 1, 16: 2, 21: 0", changes(run));
        assertEquals(-21, run.states().get(20).position().x(), 1e-9);
        assertEquals(
                -1,
                ActionFrames.of(ours.playable(ours.character(null)), PlayerAction.WALK, Facing.LEFT)
                        .orElseThrow()
                        .poses()
                        .get(0)
                        .matrix()
                        .m00());
    }
}
