package pegbar.io.ops.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.edit.CharacterResizer;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.work.Progress;

class CharacterResizerTest {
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
        for (EngineLayout target : Formats.layouts()) {
            Conversion conversion = new Conversion(
                    psych.path(),
                    psych.document(),
                    psych.playable(hero),
                    psych.sheets(hero),
                    target,
                    "copy",
                    mod.resolve(target.id()));
            Fixtures.WRITER.write(conversion.plan(), false, Progress.NONE);
            for (StageSide side : List.of(StageSide.OPPONENT, StageSide.PLAYER)) {
                PlayableCharacter before = Fixtures.playable(Fixtures.open(conversion.file()), side);
                Rect idle = Fixtures.poses(before, "idle").get(0).drawnBounds();
                Vec2 feet = new Vec2(
                        target.id().equals("native")
                                ? before.origin().x()
                                : idle.centre().x(),
                        idle.bottom());
                for (int round = 0; round < 8; round++) {
                    double scale = (1 + random.nextInt(60)) / 10.0;
                    PlayableCharacter after = before.with(CharacterResizer.edit(
                                    before, scale, pose -> pose.drawnBounds().bottom())
                            .apply(before.character()));
                    assertEquals(scale, after.character().fields().number(FieldRole.SCALE));
                    for (String clip : List.of("idle", "singUP")) {
                        Vec2 was = Fixtures.poses(before, clip).get(0).middle();
                        Vec2 now = Fixtures.poses(after, clip).get(0).middle();
                        // Psych's offsets are whole numbers, so each of two poses may be rounded by half a pixel.
                        assertEquals(
                                0,
                                feet.plus(was.minus(feet).times(scale))
                                        .minus(now)
                                        .length(),
                                target.id().equals("psych") ? 1.42 : 0.01,
                                target + " " + side + " " + clip + " at " + scale);
                    }
                }
            }
        }
    }

    @Test
    void settingTheScaleAloneIsDescribed() {
        PlayableCharacter before = Fixtures.playable(hero(), StageSide.OPPONENT);
        assertEquals(
                List.of(
                        "The feet moved 30 px down.",
                        "This engine does not scale offsets, so these poses are now out of line: singUP by 50 px."),
                CharacterResizer.effects(
                        before, before.with(before.character().with(FieldRole.SCALE, FieldValue.of(2)))));
        assertEquals(
                List.of(),
                CharacterResizer.effects(
                        before,
                        before.with(CharacterResizer.edit(
                                        before, 2, pose -> pose.drawnBounds().bottom())
                                .apply(before.character()))));
    }
}
