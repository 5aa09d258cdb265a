package pegbar.io.lua;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.model.draw.Blend;
import pegbar.model.geom.Vec2;
import pegbar.model.stage.PropArt;
import pegbar.model.stage.PropSheet;
import pegbar.model.stage.StageDef;
import pegbar.model.stage.StageEngine;
import pegbar.model.stage.StageItem;
import pegbar.model.stage.StageLook;
import pegbar.model.stage.StageProp;

/** A stage's script makes the props that Psych Engine would, and cannot get past its limits. */
class LuaStageTest {
    private static final Vec2 SIZE = new Vec2(200, 100);

    @TempDir
    Path folder;

    @Test
    void loopsSizesAndTheSongChooseTheProps() throws IOException {
        StageDef stage = run("""
            function onCreate()
              for i = 1, 2 do
                makeLuaSprite('tree' .. i, songName:lower() .. '/tree', i * 10, 5)
                addLuaSprite('tree' .. i)
              end
              scaleObject('tree1', 2, 3)
              scaleObject('tree2', 2, 2, false)
              makeLuaSprite('fog', nil, getProperty('tree1.x') + getProperty('tree1.width'), getProperty('tree2.height'))
              makeGraphic('fog', 40, 20, '102030')
              setBlendMode('fog', 'add')
              setScrollFactor('fog', 0.5, 0)
              addLuaSprite('fog', true)
              makeLuaSprite('neverAdded', 'tree')
              if not neverSet then doTweenX('a', 'fog', 0, 1) end
            end
            function onCreatePost() setObjectOrder('tree2', getObjectOrder('dadGroup')) end
            """);
        assertEquals(
                List.of("tree1", "girlfriend", "opponent", "tree2", "player", "fog"),
                stage.items().stream().map(StageItem::name).toList());
        assertEquals(new PropArt.Still("night walk/tree"), stage.props().get(0).art());
        assertEquals(new Vec2(210, 155), stage.props().get(0).middle(SIZE));
        assertEquals(new Vec2(120, 55), stage.props().get(1).middle(SIZE));
        StageProp fog = stage.props().get(2);
        assertEquals(new Vec2(410, 100), fog.position());
        assertEquals(new PropArt.Solid(new Vec2(40, 20), 0xFF102030), fog.art());
        assertEquals(StageLook.PLAIN.withBlend(Blend.ADD).withScroll(new Vec2(0.5, 0)), fog.look());
        assertEquals(List.of("park.lua makes calls that Pegbar does not run: doTweenX."), stage.leftOut());
    }

    @Test
    void instancesOfPlainSpritesAndBackdropsAreProps() throws IOException {
        StageDef stage = run("""
            createInstance('rock', 'flixel.FlxSprite', {3, 4})
            createInstance('hills', 'flixel.addons.display.FlxBackdrop', {nil, 1})
            createInstance('cat', 'objects.Character', {0, 0, 'cat'})
            for _, tag in ipairs({'hills', 'rock'}) do loadGraphic(tag, tag) addInstance(tag) end
            """);
        assertEquals(
                List.of("hills", "rock"),
                stage.props().stream().map(StageProp::name).toList());
        assertEquals(new Vec2(3, 4), stage.props().get(1).position());
        assertEquals(
                List.of(
                        "park.lua repeats these sprites without end, but each is drawn once: hills.",
                        "park.lua makes calls that Pegbar does not run: createInstance(cat)."),
                stage.leftOut());
    }

    @Test
    void aGroupDrawsItsMembersAtItsDepth() throws IOException {
        StageDef stage = run("""
            createInstance('front', 'flixel.group.FlxTypedGroup', {})
            addInstance('front', true)
            for _, tag in ipairs({'a', 'b', 'c'}) do makeLuaSprite(tag, tag, 1 / getPropertyFromClass('flixel.FlxG', 'elapsed')) end
            addLuaSprite('c', true)
            callMethod('front.add', {instanceArg('b')})
            addToGroup('front', 'a')
            """);
        assertEquals(
                List.of("girlfriend", "opponent", "player", "b", "a", "c"),
                stage.items().stream().map(StageItem::name).toList());
        assertEquals(List.of(), stage.leftOut());
    }

    @Test
    void animationsThatAreStartedOnBeatsBecomeDances() throws IOException {
        StageDef stage = run("""
            for _, tag in ipairs({'pair', 'late', 'once'}) do
              makeAnimatedLuaSprite(tag, 'crowd')
              addAnimationByPrefix(tag, 'left', 'l', 24, false)
              addAnimationByIndices(tag, 'right', 'r', '0, 1')
              addLuaSprite(tag)
            end
            function onBeatHit()
              playAnim('pair', curBeat % 2 == 0 and 'left' or 'right', true)
              if curBeat % 4 == 1 then playAnim('late', 'right', true) end
              if curBeat == 8 then playAnim('once', 'right', true) setProperty('once.visible', false) end
            end
            """);
        assertEquals(
                List.of(
                        new PropArt.Dance(List.of("left", "right"), 1, 0),
                        new PropArt.Dance(List.of("right"), 4, 3),
                        PropArt.Dance.NONE),
                stage.props().stream()
                        .map(prop -> ((PropArt.Animated) prop.art()).dance())
                        .toList());
        assertTrue(stage.props().get(2).look().visible());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
        local a = nil + 1 | arithmetic
        while true do end | steps
        while true do pcall(function() while true do end end) end | steps
        local function f() return f() end f() | steps
        local function f() return 1 + f() end pcall(f) | deep
        pcall(string.rep, 'x', 1e9) | KiB
        local s = 'x' while true do s = s .. s end | KiB
        local s, t = ('x'):rep(100000), {} for i = 1, 1e6 do t[i] = s .. i end | memory
        local t = {} while true do t = {t, t, t, t, t, t} end | memory
        local t = {unpack({}, 1, 1e9)} | memory
        local s = ('x'):rep(200000) table.concat({s, s, s}) | KiB
        local s = ('x'):rep(2000) s:gsub('.', s) | KiB
        local s = ('x'):rep(2000) s:gsub('.', function() return s end) | KiB
        local s = ('a'):rep(60) s:find(('a*'):rep(30) .. 'b') | steps
        local s = ('a'):rep(60) s:match(('a?'):rep(60) .. s) | steps
        for i = 1, 5000 do makeLuaSprite('s' .. i) end | sprites
        io.open('park.lua') | index
        os.exit() | index
        luajava.bindClass('java.lang.System') | index
        getmetatable('').__index = nil | index
        """)
    void aFailureNamesItsLineAndKeepsTheEarlierProps(String code, String cause) throws IOException {
        StageDef stage = run("function onCreate()\nmakeLuaSprite('a', 'tree') addLuaSprite('a')\n" + code
                + "\nremoveLuaSprite('a')\nend");
        assertEquals(List.of("a"), stage.props().stream().map(StageProp::name).toList());
        String note = stage.leftOut().get(0);
        assertTrue(note.startsWith("park.lua stopped at line 3: ") && note.contains(cause), note);
    }

    @Test
    void codeCannotBeLoadedAndOneScriptCannotChangeTheNext() throws IOException {
        assertEquals(
                List.of("park.lua makes calls that Pegbar does not run: dofile, load, require."),
                run("load('x') dofile('x') require('x') string.lower = nil").leftOut());
        assertEquals(
                List.of(),
                run("\uFEFFassert(('A'):lower() == 'a' and ('a, b'):match('^%s*(.-),') == 'a')\r\n")
                        .leftOut());
        assertTrue(run("\u001BLuaR").leftOut().get(0).startsWith("park.lua stopped at line 1: "));
        assertTrue(run("\n\nif then").leftOut().get(0).startsWith("park.lua stopped at line 3: "));
    }

    private StageDef run(String source) throws IOException {
        return LuaStage.run(
                StageDef.empty("park", StageEngine.PSYCH),
                Files.writeString(folder.resolve("park.lua"), source),
                new LuaSong("Night Walk", 120, "dad", "bf", "gf"),
                art -> Optional.of(PropSheet.wholeImage(200, 100)));
    }
}
