package pegbar.model.playtest;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Engines;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldSpec;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.playtest.PlatformerMotion.Input;

class PlatformerGameTest {
    private static final PlatformerHero BOX = new PlatformerHero(Map.of(), new Rect(-5, -20, 10, 20));
    private static final Input PRESS = new Input(0, true, true, false);
    private static final Input HOLD = new Input(0, true, false, false);
    private static final Input RIGHT = new Input(1, false, false, false);

    @Test
    void anyJumpReachesItsHeightExactlyAndItsArcAgrees() {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            double height = 1 + 500 * random.nextDouble();
            double seconds = 0.02 + random.nextDouble();
            double fall = 0.3 + 4 * random.nextDouble();
            PlatformerSettings settings = new PlatformerSettings(120, 0, height, seconds, fall, 0.5, 0, 0, 16);
            PlatformerGame game = new PlatformerGame(BOX, settings, PlatformerCourse.flat(16));
            double top = 0;
            do {
                game.step(new Input(1, true, game.steps() == 0, false));
                top = Math.max(top, -game.feet().y());
            } while (!game.motion().onFloor());
            assertEquals(height, top, 1e-6);
            assertEquals(seconds * (1 + 1 / Math.sqrt(fall)), game.steps() / 60.0, 2 / 60.0);
            assertEquals(game.feet().x(), JumpArc.full(settings).reach(), 1e-6);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.1, 6, true", "0.1, 7, false", "0, 1, false"})
    void coyoteTimeAllowsALateJump(double coyote, int stepsLate, boolean jumps) {
        PlatformerCourse ledge = new PlatformerCourse(16, List.of(new Rect(-50, 0, 60, 50)), List.of(), Rect.EMPTY);
        PlatformerGame game = new PlatformerGame(
                BOX, PlatformerSettings.DEFAULTS.with(PlatformerNumber.COYOTE_SECONDS, coyote), ledge);
        while (game.motion().onFloor()) game.step(RIGHT);
        for (int i = 1; i < stepsLate; i++) game.step(RIGHT);
        game.step(PRESS);
        assertEquals(jumps, game.motion().jumped());
        game.step(PRESS);
        assertFalse(game.motion().jumped(), "there is no second jump in the air");
    }

    @ParameterizedTest
    @CsvSource({"0.1, 6, true", "0.1, 7, false", "0, 1, false"})
    void anEarlyPressIsRememberedForTheBufferTime(double buffer, int stepsEarly, boolean jumps) {
        PlatformerSettings settings = PlatformerSettings.DEFAULTS
                .with(PlatformerNumber.JUMP_BUFFER_SECONDS, buffer)
                .with(PlatformerNumber.FALL_MULTIPLIER, 1.5);
        PlatformerGame game = new PlatformerGame(BOX, settings, PlatformerCourse.flat(16));
        // The way up takes 24 steps, and the way down 24 / sqrt(1.5) = 19.6. So step 45 is the first from the floor.
        for (int step = 1; step <= 45; step++) game.step(step == 1 || step == 45 - stepsEarly ? PRESS : HOLD);
        assertEquals(jumps, game.motion().jumped());
    }

    @Test
    void theHeroNeverEntersTheGroundAtAnySpeed() {
        Random random = new Random(2);
        for (int round = 0; round < 40; round++) {
            double tile = 1 + 60 * random.nextDouble();
            PlatformerCourse course = PlatformerCourse.standard(tile, BOX.body());
            PlatformerSettings settings = new PlatformerSettings(
                    tile * 200 * random.nextDouble(), 0.1, tile * 6 * random.nextDouble(), 0.2, 3, 0.5, 0.1, 0.1, tile);
            PlatformerGame game =
                    new PlatformerGame(new PlatformerHero(Map.of(), BOX.body().times(tile / 16)), settings, course);
            for (int step = 0; step < 600; step++) {
                game.step(new Input(random.nextInt(4) == 0 ? -1 : 1, true, random.nextInt(9) == 0, false));
                Rect body = game.body().grown(-1e-5, -1e-5);
                assertTrue(course.solids().stream()
                        .allMatch(solid -> solid.intersection(body).isEmpty()));
            }
        }
    }

    @Test
    void theGhostRepeatsTheRunWithItsOwnNumbersAndTheRunSurvivesReplays() {
        PlatformerSettings slow = new PlatformerSettings(60, 0, 50, 0.4, 1, 0.5, 0, 0, 16);
        PlatformerSession session = new PlatformerSession(BOX, slow);
        session.continueWith(BOX, slow, slow.with(PlatformerNumber.SPEED, 180));
        for (int step = 0; step < 130; step++) session.step(step < 100 ? Input.NONE : RIGHT);
        for (int watched : new int[] {10, 30, 20}) {
            session.replay();
            for (int step = 0; step < watched; step++) session.step(Input.NONE);
            assertEquals(watched, session.game().feet().x(), 1e-9);
            assertEquals(3 * watched, session.ghost().orElseThrow().feet().x(), 1e-9);
        }
        session.step(new Input(-1, false, false, false));
        assertEquals(19, session.game().feet().x(), 1e-9);
        assertEquals(63, session.ghost().orElseThrow().feet().x(), 1e-9);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Idle,Walk,Run,Jump,Attack2,Attack1,Jump_Attack | Idle,Run,Jump,,,Attack2",
                "double_jump,wall_jump,jump,falling,idle,running | idle,running,jump,falling,,",
                "frog-idle,frog-jump,player-idle,player-run,eagle-attack | player-idle,player-run,,,,",
                "JumpUp,JumpDown,JumpLand,StandStill,SwordSlash | StandStill,,JumpUp,JumpDown,JumpLand,SwordSlash",
                "walk-down,walk-left,walk-right,walk-up | ,walk-right,,,,",
                "island,brunch | ,,,,,"
            })
    void rolesAreFoundByName(String names, String expected) {
        List<FieldSpec> specs = List.of(FieldSpec.text("name", FieldRole.NAME, "", "", ""));
        List<Clip> clips = new ArrayList<>();
        for (String name : names.split(",", -1)) {
            clips.add(new Clip(clips.size(), new Fields(specs, Map.of("name", FieldValue.of(name)))));
        }
        CharacterDef character =
                new CharacterDef(0, "a", Engines.NATIVE, new Fields(List.of(), Map.of()), specs, clips);
        assertEquals(
                expected,
                Stream.of(PlatformerRole.values())
                        .map(role -> role.clipOf(character).map(Clip::name).orElse(""))
                        .collect(Collectors.joining(",")));
    }
}
