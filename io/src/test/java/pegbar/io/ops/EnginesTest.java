package pegbar.io.ops;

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
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.FrameRules;
import pegbar.model.atlas.Profile;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.Figure;
import pegbar.model.character.Side;
import pegbar.model.check.Problem;
import pegbar.model.check.Severity;
import pegbar.model.clip.Ticks;
import pegbar.model.edit.Offsets;
import pegbar.model.field.Role;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.playtest.Singer;

/** Expected values are worked by hand from each engine's formula. */
class EnginesTest {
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

    private static Rect box(OpenFile file, Side side, String clip) {
        return Fixtures.poses(Fixtures.figure(file, side), clip).get(0).box();
    }

    @Test
    void vSliceStandsOnItsIdleFeetAndScalesOffsets() {
        OpenFile file = vslice("'scale': 3, 'offsets': [10, -5], 'cameraOffsets': [1, 2], ", "");
        assertEquals(new Rect(335 - 15 + 40 - 6, 885 - 36 - 20 - 18, 42, 36), box(file, Side.OPPONENT, "singLEFT"));
        assertEquals(
                new Vec2(335 + 10 + 1 + 150, 885 - 5 - 18 + 2 - 100),
                Fixtures.figure(file, Side.OPPONENT).cameraTarget());
        assertEquals(List.of(), Fixtures.names(Fixtures.figure(file, Side.OPPONENT), "skipped"));
    }

    @Test
    void vSliceAppliesTheCharactersOwnOffsetTwice() {
        assertEquals(
                20,
                box(vslice("'offsets': [10, 0], ", ""), Side.OPPONENT, "idle").x()
                        - box(vslice("", ""), Side.OPPONENT, "idle").x());
    }

    @Test
    void aVSliceClipTogglesTheFlip() {
        Figure player = Fixtures.figure(vslice("", "'flipX': true, 'flipY': true, "), Side.PLAYER);
        assertEquals(
                new Rect(989.5 - 5 + 6, 873, 4, 4),
                Fixtures.poses(player, "idle").get(0).drawn());
        assertEquals(
                new Rect(989.5 - 5 - 2, 873 - 6 + 8, 4, 4),
                Fixtures.poses(player, "singLEFT").get(0).drawn());
    }

    @Test
    void multisparrowHasOnePoolInWhichTheMainSheetWins() {
        Fixtures.write(mod.resolve("images/extra.xml"), Fixtures.sparrow("l0000", "l0001"));
        assertEquals(
                List.of("l0000"),
                Fixtures.names(Fixtures.figure(vslice("", "'assetPath': 'extra', "), Side.OPPONENT), "singLEFT"));
        Figure multi =
                Fixtures.figure(vslice("'renderType': 'multisparrow', ", "'assetPath': 'extra', "), Side.OPPONENT);
        assertEquals(
                List.of("l0000 of 0", "l0001 of 1"),
                Fixtures.poses(multi, "singLEFT").stream()
                        .map(pose -> pose.frame().name() + " of " + pose.frame().page())
                        .toList());
    }

    @Test
    void codenameMirrorsThePictureAndSwapsPosesOnTheOtherSide() {
        OpenFile file = codename("scale='2' x='7' y='1' camx='3'", "");
        assertEquals(new Rect(100 + 7 - 10 - 4, 100 + 1 - 15 - 12, 28, 24), box(file, Side.OPPONENT, "singLEFT"));
        // As authored the box would run from 763 to 791, and the mirror is at 780.
        assertEquals(new Rect(769, 74, 28, 24), box(file, Side.PLAYER, "singLEFT"));
        Figure player = Fixtures.figure(file, Side.PLAYER);
        assertEquals("r0000", player.clips().frame("singLEFT", 0).orElseThrow().name());
        assertEquals(new Vec2(770 + 7 + 10 - 100 + 3, 100 + 1 + 15 - 100), player.cameraTarget());
    }

    @Test
    void codenameReadsRangesPositionsAndOnlyExactWords() {
        OpenFile file = codename(
                "flipX='True' flipx='true'",
                "<anim name='a' indices='1..3,5,x,8..6' fps='0'/><anim name='b' indices='3..2' fps='12.5'/>");
        Figure figure = Fixtures.figure(file, Side.OPPONENT);
        assertEquals(
                List.of(1, 2, 3, 5, 8, 7, 6),
                figure.character().clipNamed("a").orElseThrow().fields().integers(Role.INDICES));
        assertEquals(List.of("r0000", "l0000"), Fixtures.names(figure, "b"));
        assertEquals(1 / 24.0, figure.clips().timeline("a").secondsOf(0), 1e-9);
        assertEquals(0.08, figure.clips().timeline("b").secondsOf(0), 1e-9);
        assertEquals(1, Fixtures.poses(figure, "b").get(0).matrix().m00());
        assertEquals(
                List.of("bad-value", "attribute-case"),
                file.document().problems().stream().map(Problem::code).toList());
    }

    @Test
    void codenameLoadsAFolderOfNumberedSheets() {
        for (int number : List.of(1, 2, 4)) {
            Fixtures.write(mod.resolve("images/characters/many/" + number + ".xml"), Fixtures.sparrow("l000" + number));
        }
        assertEquals(
                List.of("l0001", "l0002"),
                Fixtures.names(Fixtures.figure(codename("sprite='many'", ""), Side.OPPONENT), "singLEFT"));
    }

    @Test
    void aCharacterWhoseAnimateAtlasIsEmptyOpensAndPointsAtIt() {
        Fixtures.write(mod.resolve("images/characters/rig/Animation.json"), "{}");
        for (OpenFile file : List.of(
                vslice("'renderType': 'animateatlas', 'assetPath': 'characters/rig',  ", ""),
                codename("sprite='rig'", ""))) {
            assertTrue(
                    file.problems().stream()
                            .anyMatch(problem -> problem.severity() == Severity.ERROR
                                    && problem.place().file().endsWith("Animation.json")),
                    file.problems()::toString);
        }
    }

    @Test
    void profilesOrderTheSameAtlasAsTheirEnginesDo() {
        Figure figure = Fixtures.figure(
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
                Side.OPPONENT);
        assertEquals(List.of("w-1", "w-2", "w-3"), Fixtures.names(figure.under(Profile.FLIXEL), "w"));
        assertEquals(List.of("w-3", "w-2", "w-1"), Fixtures.names(figure.under(Profile.OLD_FLIXEL), "w"));
        assertEquals(List.of("w-2", "w-1", "w-3"), Fixtures.names(figure.under(Profile.RUSTIC), "w"));
        assertEquals(List.of("d0000", "d0000", "d0001"), Fixtures.names(figure.under(Profile.RUSTIC), "d"));
        assertEquals(
                List.of(5),
                FrameRules.RUSTIC.byIndices(figure.atlas(), "d", List.of(0), "").stream()
                        .map(Frame::id)
                        .toList());
        assertEquals(List.of(), FrameRules.RUSTIC.byIndices(figure.atlas(), "d0", List.of(0), ""));
    }

    @Test
    void theOtherSideCopyMirrorsOffsetsAndSwapsLeftAndRight() {
        OpenFile file = Fixtures.character(
                mod,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "singLEFT:l:30,4"),
                Fixtures.boxed("i0000", 100, 9),
                Fixtures.boxed("l0000", 140, 9));
        CharacterDef copy = Offsets.otherSide(Fixtures.figure(file, Side.OPPONENT));
        assertEquals(new Vec2(10, 4), Fixtures.offset(copy, "singRIGHT"));
        assertEquals(Side.PLAYER, copy.engine().likelySide(copy));
        // In V-Slice the same sum is done in sheet pixels: 2 x 0 - 2 + (14 - 10).
        assertEquals(
                new Vec2(2, 6),
                Fixtures.offset(
                        Offsets.otherSide(Fixtures.figure(vslice("'scale': 3, ", ""), Side.OPPONENT)), "singRIGHT"));
    }

    @Test
    void aSharedOffsetMovesIntoThePositionWithNothingShifting() {
        OpenFile psych = Fixtures.character(
                mod, "characters/hero.json", Fixtures.psych("", "idle:i:1,1", "singLEFT:l:-5,0"), FRAMES);
        for (OpenFile file : List.of(psych, vslice("'scale': 0.8, ", ""), codename("scale='6'", ""))) {
            for (Side side : Side.values()) {
                Figure before = Fixtures.figure(file, side);
                Figure after = before.with(Offsets.intoPosition(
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
        Frame moved = Offsets.dragFrame(
                Fixtures.poses(Fixtures.figure(file, Side.PLAYER), "idle").get(1), new Vec2(2, 3));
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
    void aSingerHoldsItsPoseGoesOnToTheLoopAndIdlesOnTheBeat() {
        Singer singer = new Singer(Fixtures.figure(
                Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:i:0,0", "singLEFT:l:0,0", "singLEFT-loop:r:0,0"),
                        FRAMES),
                Side.OPPONENT));
        singer.setTempo(120);
        singer.press("singLEFT", false);
        singer.release("singLEFT");
        // 4.4 steps end at 0.55 s, just after the first beat; the next is at 1 s.
        assertEquals(
                List.of("singLEFT", "singLEFT-loop", "singLEFT-loop", "idle"), playedAt(singer, 0.02, 0.1, 0.99, 1.01));
    }

    @Test
    void aVSliceSingerHoldsWhileTheKeyIsDownThenEndsAndDancesInTurn() {
        String clips = Stream.of("danceLeft", "danceRight", "singUP", "singUP-hold", "singUP-end")
                .map(name -> "{'name': '" + name + "', 'prefix': 'i', 'frameRate': 10}")
                .collect(Collectors.joining(","));
        Singer singer = new Singer(Fixtures.figure(
                Fixtures.character(
                        mod,
                        "data/characters/hero.json",
                        "{'assetPath': 'characters/hero', 'singTime': 2, 'animations': [" + clips + "]}",
                        FRAMES),
                Side.OPPONENT));
        singer.setTempo(60);
        singer.press("singUP", false);
        assertEquals(List.of("singUP-hold"), playedAt(singer, 2.5));
        singer.release("singUP");
        assertEquals(
                List.of("singUP-hold", "singUP-end", "danceRight", "danceLeft"),
                playedAt(singer, 0.4, 0.55, 0.8, 1.55));
    }

    private static List<String> playedAt(Singer singer, double... seconds) {
        List<String> names = new ArrayList<>();
        for (int i = 0; i < seconds.length; i++) {
            singer.advance(Ticks.ofSeconds(seconds[i] - (i == 0 ? 0 : seconds[i - 1])));
            names.add(singer.clipName());
        }
        return names;
    }
}
