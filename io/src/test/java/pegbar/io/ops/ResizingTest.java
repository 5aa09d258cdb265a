package pegbar.io.ops;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.edit.Resizing;
import pegbar.model.field.Role;
import pegbar.model.field.Value;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

class ResizingTest {
    @TempDir
    Path mod;

    private OpenFile hero() {
        return Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych("", "idle:a:4,6", "singUP:b:34,46"),
                "name='a0' x='0' y='0' width='4' height='4' frameX='-18' frameY='-56' frameWidth='40' frameHeight='60'",
                Fixtures.boxed("b0", 70, 100));
    }

    @Test
    void everyPoseGrowsAboutTheFeetInEveryEngineAndOnEitherSide() {
        Random random = new Random(16);
        OpenFile psych = hero();
        CharacterDef hero = psych.character(null);
        for (Target target : Target.values()) {
            Conversion conversion = new Conversion(
                    psych.path(),
                    psych.document(),
                    psych.figure(hero),
                    psych.sheets(hero),
                    target,
                    "copy",
                    mod.resolve(target.name()));
            conversion.write(false);
            for (Side side : List.of(Side.OPPONENT, Side.PLAYER)) {
                Figure before = Fixtures.figure(Fixtures.open(conversion.file()), side);
                Rect idle = Fixtures.poses(before, "idle").get(0).drawn();
                Vec2 feet = new Vec2(
                        target == Target.NATIVE
                                ? before.origin().x()
                                : idle.centre().x(),
                        idle.bottom());
                for (int round = 0; round < 8; round++) {
                    double scale = (1 + random.nextInt(60)) / 10.0;
                    Figure after = before.with(
                            Resizing.edit(before, scale, pose -> pose.drawn().bottom())
                                    .apply(before.character()));
                    assertEquals(scale, after.character().fields().number(Role.SCALE));
                    for (String clip : List.of("idle", "singUP")) {
                        Vec2 was = Fixtures.poses(before, clip).get(0).middle();
                        Vec2 now = Fixtures.poses(after, clip).get(0).middle();
                        // Psych's offsets are whole numbers, so each of two poses may be rounded by half a pixel.
                        assertEquals(
                                0,
                                feet.plus(was.minus(feet).times(scale))
                                        .minus(now)
                                        .length(),
                                target == Target.PSYCH ? 1.42 : 0.01,
                                target + " " + side + " " + clip + " at " + scale);
                    }
                }
            }
        }
    }

    @Test
    void settingTheScaleAloneIsDescribed() {
        Figure before = Fixtures.figure(hero(), Side.OPPONENT);
        assertEquals(
                List.of(
                        "The feet moved 0 px right and 30 px down.",
                        "This engine does not scale offsets, so these poses are now out of line: singUP by 50 px."),
                Resizing.effects(before, before.with(before.character().with(Role.SCALE, Value.of(2)))));
        assertEquals(
                List.of(),
                Resizing.effects(
                        before,
                        before.with(
                                Resizing.edit(before, 2, pose -> pose.drawn().bottom())
                                        .apply(before.character()))));
    }
}
