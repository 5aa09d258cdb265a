package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.format.Document;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.EngineProfile;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameLookupRules;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.song.SingingCharacter;

/** Expected values are worked by hand from each engine's formula. */
class EnginePlacementTest {
    private static final String[] FRAMES = {
        Fixtures.boxed("first0000", 20, 30),
        Fixtures.boxed("i0000", 10, 12),
        Fixtures.boxed("l0000", 14, 12),
        Fixtures.boxed("r0000", 16, 12)
    };

    @TempDir
    Path mod;

    private OpenFile vslice(String fields, String clipFields) {
        return Fixtures.character(
                mod,
                "data/characters/hero.json",
                "{'assetPath': 'shared:characters/hero', " + fields
                        + "'animations': [{'name': 'singLEFT', 'prefix': 'l', " + clipFields
                        + "'offsets': [2, 6]}, {'name': 'idle', 'prefix': 'i'}, {'name': 'skipped'}]}\0\0",
                FRAMES);
    }

    private OpenFile codename(String attributes, String anims) {
        return Fixtures.character(
                mod,
                "data/characters/hero.xml",
                "<character " + attributes
                        + "><anim name='singLEFT' anim='l' x='2' y='6'/><anim name='singRIGHT' anim='r'/>" + anims
                        + "</character>",
                FRAMES);
    }

    private static Rect box(OpenFile file, StageSide side, String clip) {
        return Fixtures.poses(Fixtures.playable(file, side), clip).get(0).box();
    }

    @Test
    void vSliceStandsOnItsIdleFeetAndScalesOffsets() {
        OpenFile file = vslice("'scale': 3, 'offsets': [10, -5], 'cameraOffsets': [1, 2], ", "");
        assertEquals(
                new Rect(335 - 15 + 40 - 6, 885 - 36 - 20 - 18, 42, 36), box(file, StageSide.OPPONENT, "singLEFT"));
        assertEquals(
                new Vec2(335 + 10 + 1 + 150, 885 - 5 - 18 + 2 - 100),
                Fixtures.playable(file, StageSide.OPPONENT).cameraTarget());
        assertEquals(List.of(), Fixtures.names(Fixtures.playable(file, StageSide.OPPONENT), "skipped"));
    }

    @Test
    void vSliceAppliesTheCharactersOwnOffsetTwice() {
        assertEquals(
                20,
                box(vslice("'offsets': [10, 0], ", ""), StageSide.OPPONENT, "idle")
                                .x()
                        - box(vslice("", ""), StageSide.OPPONENT, "idle").x());
    }

    @Test
    void aVSliceClipTogglesTheFlip() {
        PlayableCharacter player = Fixtures.playable(vslice("", "'flipX': true, 'flipY': true, "), StageSide.PLAYER);
        assertEquals(
                new Rect(989.5 - 5 + 6, 873, 4, 4),
                Fixtures.poses(player, "idle").get(0).drawnBounds());
        assertEquals(
                new Rect(989.5 - 5 - 2, 873 - 6 + 8, 4, 4),
                Fixtures.poses(player, "singLEFT").get(0).drawnBounds());
    }

    @Test
    void multisparrowHasOnePoolInWhichTheMainSheetWins() {
        Fixtures.write(mod.resolve("images/extra.xml"), Fixtures.sparrow("l0000", "l0001"));
        assertEquals(
                List.of("l0000"),
                Fixtures.names(
                        Fixtures.playable(vslice("", "'assetPath': 'extra', "), StageSide.OPPONENT), "singLEFT"));
        PlayableCharacter multi = Fixtures.playable(
                vslice("'renderType': 'multisparrow', ", "'assetPath': 'extra', "), StageSide.OPPONENT);
        assertEquals(
                List.of("l0000 of 0", "l0001 of 1"),
                Fixtures.poses(multi, "singLEFT").stream()
                        .map(pose -> pose.frame().name() + " of " + pose.frame().page())
                        .toList());
    }

    @Test
    void codenameMirrorsThePictureAndSwapsPosesOnTheOtherSide() {
        OpenFile file = codename("scale='2' x='7' y='1' camx='3'", "");
        assertEquals(new Rect(100 + 7 - 10 - 4, 100 + 1 - 15 - 12, 28, 24), box(file, StageSide.OPPONENT, "singLEFT"));
        // As authored the box would run from 763 to 791, and the mirror is at 780.
        assertEquals(new Rect(769, 74, 28, 24), box(file, StageSide.PLAYER, "singLEFT"));
        PlayableCharacter player = Fixtures.playable(file, StageSide.PLAYER);
        assertEquals("r0000", player.clips().frame("singLEFT", 0).orElseThrow().name());
        assertEquals(new Vec2(770 + 7 + 10 - 100 + 3, 100 + 1 + 15 - 100), player.cameraTarget());
    }

    @Test
    void codenameReadsRangesPositionsAndOnlyExactWords() {
        OpenFile file = codename(
                "flipX='True' flipx='true'",
                "<anim name='a' indices='1..3,5,x,8..6' fps='0'/><anim name='b' indices='3..2' fps='12.5'/>");
        PlayableCharacter playable = Fixtures.playable(file, StageSide.OPPONENT);
        assertEquals(
                List.of(1, 2, 3, 5, 8, 7, 6),
                playable.character().clipNamed("a").orElseThrow().fields().integers(FieldRole.INDICES));
        assertEquals(List.of("r0000", "l0000"), Fixtures.names(playable, "b"));
        assertEquals(1 / 24.0, playable.clips().timeline("a").secondsOf(0), 1e-9);
        assertEquals(0.08, playable.clips().timeline("b").secondsOf(0), 1e-9);
        assertEquals(1, Fixtures.poses(playable, "b").get(0).matrix().m00());
        assertEquals(
                List.of(ProblemCode.BAD_VALUE, ProblemCode.ATTRIBUTE_CASE),
                file.document().problems().stream().map(Problem::code).toList());
    }

    @Test
    void codenameLoadsAFolderOfNumberedSheets() {
        for (int number : List.of(1, 2, 4)) {
            Fixtures.write(mod.resolve("images/characters/many/" + number + ".xml"), Fixtures.sparrow("l000" + number));
        }
        assertEquals(
                List.of("l0001", "l0002"),
                Fixtures.names(Fixtures.playable(codename("sprite='many'", ""), StageSide.OPPONENT), "singLEFT"));
    }

    @Test
    void aCharacterWhoseAnimateAtlasIsEmptyOpensAndPointsAtIt() {
        Fixtures.write(mod.resolve("images/characters/rig/Animation.json"), "{}");
        for (OpenFile file : List.of(
                vslice("'renderType': 'animateatlas', 'assetPath': 'characters/rig',  ", ""),
                codename("sprite='rig'", ""))) {
            assertTrue(
                    Rules.checkText(file).stream()
                            .anyMatch(problem -> problem.severity() == Severity.ERROR
                                    && problem.place().file().endsWith("Animation.json")),
                    Rules.checkText(file)::toString);
        }
    }

    @Test
    void profilesOrderTheSameAtlasAsTheirEnginesDo() {
        PlayableCharacter playable = Fixtures.playable(
                Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "w:w:0,0", "d:d:0,0"),
                        "w-2",
                        "w-1",
                        "w-3",
                        "d0001",
                        "d0000",
                        "d0000"),
                StageSide.OPPONENT);
        assertEquals(List.of("w-1", "w-2", "w-3"), Fixtures.names(playable.withProfile(EngineProfile.FLIXEL), "w"));
        assertEquals(List.of("w-3", "w-2", "w-1"), Fixtures.names(playable.withProfile(EngineProfile.OLD_FLIXEL), "w"));
        assertEquals(List.of("w-2", "w-1", "w-3"), Fixtures.names(playable.withProfile(EngineProfile.RUSTIC), "w"));
        assertEquals(
                List.of("d0000", "d0000", "d0001"), Fixtures.names(playable.withProfile(EngineProfile.RUSTIC), "d"));
        assertEquals(
                List.of(5),
                FrameLookupRules.RUSTIC.byIndices(playable.atlas(), "d", List.of(0), "").stream()
                        .map(Frame::id)
                        .toList());
        assertEquals(List.of(), FrameLookupRules.RUSTIC.byIndices(playable.atlas(), "d0", List.of(0), ""));
    }

    @Test
    void theOtherSideCopyMirrorsOffsetsAndSwapsLeftAndRight() {
        OpenFile file = Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "singLEFT:l:30,4"),
                Fixtures.boxed("i0000", 100, 9),
                Fixtures.boxed("l0000", 140, 9));
        CharacterDef copy = OffsetEdits.convertToOtherSide(Fixtures.playable(file, StageSide.OPPONENT));
        assertEquals(new Vec2(10, 4), Fixtures.offset(copy, "singRIGHT"));
        assertEquals(StageSide.PLAYER, copy.engine().likelySide(copy));
        // In V-Slice the same sum is done in sheet pixels: 2 x 0 - 2 + (14 - 10).
        assertEquals(
                new Vec2(2, 6),
                Fixtures.offset(
                        OffsetEdits.convertToOtherSide(
                                Fixtures.playable(vslice("'scale': 3, ", ""), StageSide.OPPONENT)),
                        "singRIGHT"));
    }

    @Test
    void aSharedOffsetMovesIntoThePositionWithNothingShifting() {
        OpenFile psych = Fixtures.character(
                mod, "characters/hero.json", Fixtures.psych("", "idle:i:1,1", "singLEFT:l:-5,0"), FRAMES);
        for (OpenFile file : List.of(psych, vslice("'scale': 0.8, ", ""), codename("scale='6'", ""))) {
            for (StageSide side : StageSide.values()) {
                PlayableCharacter before = Fixtures.playable(file, side);
                PlayableCharacter after = before.with(OffsetEdits.moveOffsetIntoPosition(
                                before, before.character().clipNamed("singLEFT").orElseThrow())
                        .apply(before.character()));
                assertEquals(Vec2.ZERO, Fixtures.offset(after.character(), "singLEFT"));
                assertEquals(
                        0, after.cameraTarget().minus(before.cameraTarget()).length(), 1e-3);
                for (String clip : before.character().clips().stream()
                        .limit(2)
                        .map(Clip::name)
                        .toList()) {
                    assertEquals(
                            0,
                            Fixtures.poses(after, clip)
                                    .get(0)
                                    .middle()
                                    .minus(Fixtures.poses(before, clip).get(0).middle())
                                    .length(),
                            1e-3);
                }
            }
        }
    }

    @Test
    void draggingOneFrameChangesOnlyItsTrimAndAnUntrimmedOneGainsAllFour() {
        OpenFile file =
                Fixtures.character(mod, "characters/hero.json", Fixtures.psych("", "idle:i:0,0"), "i0000", "i0001");
        Frame moved = OffsetEdits.dragFrame(
                Fixtures.poses(Fixtures.playable(file, StageSide.PLAYER), "idle")
                        .get(1),
                new Vec2(2, 3));
        Document atlas = file.sheets(file.character(null))
                .withFrames(List.of(moved))
                .values()
                .iterator()
                .next();
        assertEquals(
                Fixtures.sparrow(
                        "i0000",
                        "name='i0001' x='0' y='0' width='1' height='1' frameX='2' frameY='-3' frameWidth='1' frameHeight='1'"),
                Fixtures.text(atlas));
    }

    @Test
    void aSingerHoldsItsPoseGoesOnToTheLoopAndIdlesWhenItsTimeIsUp() {
        SingingCharacter singer = new SingingCharacter(Fixtures.playable(
                Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:i:0,0", "singLEFT:l:0,0", "singLEFT-loop:r:0,0"),
                        FRAMES),
                StageSide.OPPONENT));
        singer.setTempo(120);
        singer.press("singLEFT", false);
        singer.release("singLEFT");
        // 4.4 steps end at 0.55 s. The pose does not wait for the next beat, at 1 s.
        assertEquals(
                List.of("singLEFT", "singLEFT-loop", "singLEFT-loop", "idle"), playedAt(singer, 0.02, 0.1, 0.54, 0.56));
    }

    @Test
    void aVSliceSingerHoldsWhileTheKeyIsDownThenEndsAndDancesInTurn() {
        String clips = Stream.of("danceLeft", "danceRight", "singUP", "singUP-hold", "singUP-end")
                .map(name -> "{'name': '" + name + "', 'prefix': 'i', 'frameRate': 10}")
                .collect(Collectors.joining(","));
        SingingCharacter singer = new SingingCharacter(Fixtures.playable(
                Fixtures.character(
                        mod,
                        "data/characters/hero.json",
                        "{'assetPath': 'characters/hero', 'singTime': 2, 'animations': [" + clips + "]}",
                        FRAMES),
                StageSide.OPPONENT));
        singer.setTempo(60);
        singer.press("singUP", false);
        assertEquals(List.of("singUP-hold"), playedAt(singer, 2.5));
        singer.release("singUP");
        assertEquals(List.of("singUP-end", "danceRight", "danceLeft"), playedAt(singer, 0.05, 0.4, 0.55));
    }

    private static List<String> playedAt(SingingCharacter singer, double... seconds) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < seconds.length; i++) {
            singer.advance(Ticks.ofSeconds(seconds[i] - (i == 0 ? 0 : seconds[i - 1])));
            names.add(singer.clipName());
        }
        return names;
    }
}
