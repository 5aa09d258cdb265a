package pegbar.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.gl.GlOptions;
import pegbar.gl.GlRenderer;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.WritePlan;
import pegbar.testing.TestRequirements;

/** The commands draw and check stages, and never break the props that use a sheet. */
class StageCommandsTest {
    private static final String V_SLICE = """
            {"cameraZoom": 1, "props": [
              {"name": "sky", "assetPath": "#204060", "position": [0, 0], "scale": [1000, 720]},
              {"name": "lamp", "assetPath": "#101010", "position": [0, 0], "scale": [100, 100], "blend": "add", "zIndex": 1},
              {"name": "crowd", "assetPath": "characters/s", "position": [500.3, 300], "scale": 7.5, "angle": 20, "zIndex": 2,
               "alpha": 0.8, "startingAnimation": "idle", "animations": [{"name": "idle", "prefix": "angry"}]}],
             "characters": {"dad": {"position": [300, 600], "zIndex": 5}}}""";

    @TempDir
    Path folder;

    private TestMod mod;
    private Path sheet;
    private Path character;

    @BeforeEach
    void buildMod() {
        mod = new TestMod(folder);
        sheet = mod.sheet("characters/s", new Random(1), "idle", "angry");
        character = mod.vslice("a", "characters/s", "idle");
    }

    private Path stage(String text) {
        return Fixtures.write(mod.root.resolve("data/stages/yard.json"), text);
    }

    /** A stage of any kind whose prop plays the frames that the character does not. */
    private Path stageOf(String kind) {
        return switch (kind) {
            case "vslice" -> stage(V_SLICE);
            case "codename" ->
                Fixtures.write(
                        mod.root.resolve("data/stages/yard.xml"),
                        "<stage folder='characters/'><sprite name='crowd' sprite='s' x='500' y='400'>"
                                + "<anim name='a' anim='angry'/></sprite></stage>");
            default -> Fixtures.write(mod.root.resolve("stages/yard.lua"), """
                        function onCreate()
                          local folder = 'charac' .. 'ters/'
                          makeAnimatedLuaSprite('crowd', folder .. string.char(115), 500, 400)
                          addAnimationByPrefix('crowd', 'a', 'angry')
                          addLuaSprite('crowd')
                        end""");
        };
    }

    private byte[] render(Path stage, Object... options) throws IOException {
        Path out = mod.emptyFolder().resolve("out.png");
        mod.succeed(Stream.concat(Stream.of("render", stage, "-o", out), Stream.of(options))
                .toArray());
        return Files.readAllBytes(out);
    }

    private static BufferedImage decode(byte[] png) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(png));
    }

    @Test
    void renderDrawsTheViewAndOnlyTheCharactersThatAreNamed() throws IOException {
        BufferedImage empty = decode(render(stage(V_SLICE), "--camera", "640,360"));
        assertEquals(List.of(1280, 720), List.of(empty.getWidth(), empty.getHeight()));
        assertEquals(0xFF305070, empty.getRGB(50, 50));
        assertEquals(0xFF204060, empty.getRGB(295, 590));
        assertEquals(0xFF000000, empty.getRGB(1100, 50));
        BufferedImage cast = decode(render(stage(V_SLICE), "--camera", "300,600", "--zoom", "2", "--opponent", "a"));
        // The frame is 16 px high and stands on the middle of the view.
        assertEquals(ImageIO.read(sheet.resolveSibling("s.png").toFile()).getRGB(0, 0), cast.getRGB(624, 328));
        assertEquals(0xFF204060, cast.getRGB(623, 328));
    }

    @Test
    void openGlAndTheCpuGiveTheSameBytes() throws IOException {
        TestRequirements.gl(() -> GlRenderer.open(GlOptions.EXACT)).close();
        Path stage = stage(V_SLICE);
        assertArrayEquals(
                render(stage, "--opponent", "a", "--hud", "--zoom", "0.83", "--renderer", "cpu"),
                render(stage, "--opponent", "a", "--hud", "--zoom", "0.83", "--renderer", "gl"));
    }

    @Test
    void renderRefusesWhatItCannotDo() {
        Path stage = stage(V_SLICE);
        Path out = folder.resolve("out.png");
        refuses("no character \"zed\"", "render", stage, "-o", out, "--player", "zed");
        refuses("--clip has no effect", "render", stage, "-o", out, "--clip", "idle");
        refuses("--zoom is for a stage", "render", character, "-o", out, "--zoom", "2");
        refuses("s.png", "render", stage, "-o", sheet.resolveSibling("s.png"));
    }

    @Test
    void checkWarnsOfAMissingImageUnlessTheBaseGameHasIt() {
        stage("{\"cameraZoom\": 1, \"props\": [\n{\"assetPath\": \"stageback\"},\n{\"assetPath\": \"yard/gone\"}]}");
        TestMod.Result result = mod.succeed("check", mod.root);
        String text = result.out() + result.err();
        assertTrue(text.contains("yard.json:3:1") && text.contains("yard/gone.png"), text);
        assertFalse(text.contains("stageback"), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"if songName == 'Night' then show('s') end", "show(songPath:sub(1, 1))"})
    void aSheetThatOnlyOneSongShowsIsProtected(String choice) {
        Fixtures.write(mod.root.resolve("songs/storm/Inst.ogg"), "");
        Fixtures.write(
                mod.root.resolve("stages/yard.lua"),
                "function show(name) makeAnimatedLuaSprite('a', 'characters/' .. name) addLuaSprite('a') end\n"
                        + choice.replace("'s'", "string.char(115)"));
        refuses("yard.lua", "shrink", character, "--scale", "0.5");
    }

    @Test
    void checkWarnsOfAnImageThatOneSongLacks() {
        Fixtures.write(
                mod.root.resolve("stages/yard.lua"),
                "if songName:lower() == 'night' then makeLuaSprite('a', 'moon') addLuaSprite('a') end");
        TestMod.Result result = mod.succeed("check", mod.root);
        assertTrue(result.out().contains("moon.png"), result.out());
    }

    @Test
    void aDamagedStageIsAnErrorWithItsPlace() {
        stage(V_SLICE.substring(0, 90));
        TestMod.Result result = mod.run("check", mod.root);
        assertEquals(1, result.status());
        assertTrue(result.out().contains("yard.json:2:"), result.out());
    }

    @Test
    void theOverviewAndInspectKnowAStage() {
        Path stage = stage(V_SLICE);
        assertTrue(mod.succeed("inspect", stage).out().contains("characters/s at 500.3, 300"));
        String json = mod.succeed("overview", mod.root, "--json").out().replaceAll("\\s", "");
        assertTrue(json.contains("\"file\":\"data/stages/yard.json\",\"kind\":\"stage\""), json);
        assertTrue(json.contains("\"used_by\":[\"data/characters/a.json\",\"data/stages/yard.json\"]"), json);
    }

    @ParameterizedTest
    @ValueSource(strings = {"vslice", "codename", "lua"})
    void aSheetThatAPropUsesIsNeitherShrunkNorMoved(String kind) {
        String name = String.valueOf(stageOf(kind).getFileName());
        refuses(name, "shrink", character, "--scale", "0.5");
        refuses(name, "pack", sheet, "-o", sheet, "--force", "--scale", "0.5");
        InputException refusal =
                assertThrows(InputException.class, () -> FileMove.plan(sheet, sheet.resolveSibling("t.xml"), List::of));
        assertTrue(refusal.getMessage().contains(name), refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"vslice", "codename", "lua"})
    void repackingKeepsTheFramesThatOnlyAPropPlays(String kind) throws IOException {
        Path stage = stageOf(kind);
        byte[] before = render(stage, "--camera", "640,360");
        mod.succeed("pack", sheet, "-o", sheet, "--force", "--drop-unused");
        assertTrue(Files.readString(sheet).contains("angry0002"));
        assertArrayEquals(before, render(stage, "--camera", "640,360"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"vslice", "codename", "lua"})
    void savingAnAtlasWhoseRenamedFramesAPropPlaysIsRefused(String kind) {
        stageOf(kind);
        Document before = Document.read(sheet);
        Document after = before.with(before.atlas()
                .withFrames(before.atlas().frames().stream()
                        .map(frame -> frame.withName(frame.name().replace("angry", "cross")))
                        .toList()));
        WritePlan plan = WritePlan.forEdit();
        plan.putEdit(sheet, before, after);
        InputException refusal = assertThrows(InputException.class, () -> Fixtures.WRITER.check(plan));
        assertTrue(refusal.getMessage().contains("\"crowd\""), refusal.getMessage());
    }

    private void refuses(String named, Object... command) {
        Map<Path, String> before = mod.contents();
        TestMod.Result result = mod.run(command);
        assertTrue(result.status() != 0 && (result.out() + result.err()).contains(named), result.toString());
        assertEquals(before, mod.contents());
    }
}
