package pegbar.io.ops.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.ops.create.PlaytestCharacterBuilder;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.FrameOverrides;
import pegbar.model.clip.Facing;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Vec2;
import pegbar.model.pack.PackOptions;
import pegbar.model.playtest.PlayerAction;
import pegbar.model.work.Progress;

/** An export holds the values that the window shows, whether or not a file holds them. */
class UnsavedEditsExportTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;

    @TempDir
    Path folder;

    /** Frames of one pixel and 100 ms: idle is red and green, walk is blue and white. */
    private OpenFile tagged() throws IOException {
        TestImages.png(folder.resolve("s.png"), 4, 1, RED, GREEN, BLUE, WHITE);
        return Fixtures.open(Fixtures.write(folder.resolve("s.json"), """
                {"frames": [
                  {"filename": "s 0", "frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": 100},
                  {"filename": "s 1", "frame": {"x": 1, "y": 0, "w": 1, "h": 1}, "duration": 100},
                  {"filename": "s 2", "frame": {"x": 2, "y": 0, "w": 1, "h": 1}, "duration": 100},
                  {"filename": "s 3", "frame": {"x": 3, "y": 0, "w": 1, "h": 1}, "duration": 100}],
                 "meta": {"app": "https://www.aseprite.org/", "image": "s.png", "frameTags": [
                  {"name": "idle", "from": 0, "to": 1, "direction": "forward"},
                  {"name": "walk", "from": 2, "to": 3, "direction": "forward"}]}}"""));
    }

    private static OpenFile edit(OpenFile file, String clip, UnaryOperator<Clip> change) {
        CharacterDef character = file.character(null);
        return file.with(file.document()
                .with(character.withClip(file.clip(character, clip).id(), change)));
    }

    private PackPlan pack(OpenFile file, AtlasOutput format) {
        PackPlan plan = PackJob.plan(
                List.of(file),
                List.of(),
                PackRequest.of(PackOptions.DEFAULT, List::of),
                format,
                folder.resolve("out/o" + format.fileEnding()),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        return plan;
    }

    /** The durations, loop, name and speed of each animation of a Godot resource, in the file's order. */
    private List<String> godot(OpenFile file) throws IOException {
        return Pattern.compile("\"(?:duration|loop|name|speed)\": &?\"?([\\w.]+)")
                .matcher(
                        Files.readString(pack(file, TestFormats.output("godot")).file()))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void godotGetsTheLoopAndTheDurationOnScreen() throws IOException {
        OpenFile file = edit(
                tagged(),
                "idle",
                clip -> FrameOverrides.withSeconds(clip.with(FieldRole.LOOP, FieldValue.of(false)), 1, 0.2));
        // A Godot frame lasts duration / speed seconds.
        assertEquals(List.of("0.5", "1.0", "false", "idle", "5.0", "1.0", "1.0", "true", "walk", "10.0"), godot(file));
    }

    @Test
    void aRenamedClipIsExportedByItsNewNameAndADeletedOneIsNot() throws IOException {
        OpenFile file = edit(tagged(), "walk", clip -> clip.with(FieldRole.NAME, FieldValue.of("run")));
        CharacterDef character = file.character(null);
        file = file.with(
                file.document().with(character.withClips(character.clips().subList(1, 2))));
        assertEquals(List.of("1.0", "1.0", "true", "run", "10.0"), godot(file));
    }

    @Test
    void aSparrowAtlasGetsTheRateAndTheIndicesOnScreen() throws IOException {
        Fixtures.mod(folder, Fixtures.PSYCH, "a0000", "a0001", "a0002");
        OpenFile file = edit(
                Fixtures.open(folder.resolve("images/characters/hero.xml")),
                "a",
                clip -> clip.with(FieldRole.FPS, FieldValue.of(12))
                        .with(FieldRole.INDICES, FieldValue.of(List.of(2L, 0L))));
        assertEquals(List.of("1.0", "1.0", "true", "a", "12.0"), godot(file));
    }

    @Test
    void asepriteJsonGetsTheDirectionAndTheRateOnScreen() throws IOException {
        OpenFile file = edit(
                tagged(),
                "idle",
                clip -> clip.with(FieldRole.DIRECTION, FieldValue.of("reverse"))
                        .with(FieldRole.FPS, FieldValue.of(20)));
        Path out = pack(file, TestFormats.output("aseprite")).file();
        assertEquals(
                List.of(List.of(1, 1, GREEN), List.of(1, 1, RED), List.of(1, 1, BLUE), List.of(1, 1, WHITE)),
                TestImages.frames(out));
        assertEquals(
                List.of(50, 50, 100, 100),
                Document.read(out).atlas().frames().stream()
                        .map(frame -> frame.attributes().millis())
                        .toList());
    }

    @Test
    void anOffsetOnScreenIsDrawnIntoTheFrames() throws IOException {
        OpenFile file = edit(tagged(), "walk", clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(1, 0))));
        assertEquals(
                List.of(
                        List.of(2, 1, RED, 0),
                        List.of(2, 1, GREEN, 0),
                        List.of(2, 1, 0, BLUE),
                        List.of(2, 1, 0, WHITE)),
                TestImages.frames(pack(file, TestFormats.output("aseprite")).file()));
    }

    @Test
    void aFormatWithNoTimingSaysThatItLosesTheRateOnScreen() {
        Fixtures.mod(folder, Fixtures.PSYCH, "a0000", "a0001");
        OpenFile file = edit(
                Fixtures.open(folder.resolve("images/characters/hero.xml")),
                "a",
                clip -> clip.with(FieldRole.FPS, FieldValue.of(12)));
        assertTrue(pack(file, TestFormats.output("hash")).losses().toString().contains("holds no timing"));
    }

    @Test
    void tuningKeepsTheLoopTheFlipAndTheFeetOnScreen() throws IOException {
        OpenFile file = edit(
                tagged(),
                "idle",
                clip -> clip.with(FieldRole.LOOP, FieldValue.of(false)).with(FieldRole.FLIP, FieldValue.of(true)));
        CharacterDef made = PlaytestCharacterBuilder.character(
                        folder.resolve("s.character.json"),
                        file.path(),
                        file.playable(file.character(null).with(FieldRole.FEET, FieldValue.of(new Vec2(7, 9)))),
                        Map.of(new PlaytestCharacterBuilder.ActionFacing(PlayerAction.IDLE, Facing.RIGHT), "idle"))
                .characters()
                .get(0);
        Clip right = made.clipNamed("idle-right").orElseThrow();
        assertFalse(right.fields().flag(FieldRole.LOOP));
        assertTrue(right.fields().flag(FieldRole.FLIP));
        assertFalse(made.clipNamed("idle-left").orElseThrow().fields().flag(FieldRole.FLIP));
        assertEquals(new Vec2(7, 9), made.fields().pair(FieldRole.FEET));
    }

    @Test
    void aGridHoldsOffsetsAndVerticalFlipsAndNamesWhatItCannotHold() throws IOException {
        TestImages.png(folder.resolve("body.png"), 2, 6, RED, 0, 0, 0, GREEN, 0, 0, 0, BLUE, 0, 0, WHITE);
        OpenFile file = Fixtures.open(Fixtures.write(folder.resolve("hero.character.json"), """
                {"format_version": 1, "pixel_art": true,
                 "animations": [{"name": "walk", "tag": "walk"}, {"name": "run", "tag": "run"}, {"name": "jump", "tag": "jump"}],
                 "layers": [{"name": "body", "sheet": "body.png", "grid": "2x2", "rows": ["walk", "run", "jump"]}]}"""));
        file = edit(file, "walk", clip -> clip.with(FieldRole.OFFSET, FieldValue.of(new Vec2(1, 0))));
        file = edit(file, "run", clip -> clip.with(FieldRole.FLIP_Y, FieldValue.of(true)));
        file = edit(
                file,
                "jump",
                clip -> FrameOverrides.withSeconds(FrameOverrides.withOffset(clip, 0, new Vec2(0, 1)), 0, 1));
        PackPlan plan = LayerBake.toGrid(
                file, PackRequest.decoder(), folder.resolve("assets/characters/characters.ron"), Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        assertEquals(
                List.of(2, 6, 0, RED, 0, 0, 0, 0, GREEN, 0, 0, 0, BLUE, 0),
                TestImages.read(folder.resolve("assets/hero.png")));
        String losses = plan.losses().toString();
        assertTrue(losses.matches(".*where they are cut: [a-z, ]*jump.*") && losses.contains("averaged: jump"), losses);
    }
}
