package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.StageSide;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.ClipSet;
import pegbar.model.clip.Facing;
import pegbar.model.clip.Ticks;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Painter;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.testing.TestRequirements;

/** Frames, placement and problems, against the worked values of the format pages. */
class OpenFilePlaybackTest {
    @TempDir
    Path folder;

    private OpenFile atlas(String... frames) {
        Fixtures.image(folder.resolve("a.png"), 16, 16);
        return Fixtures.open(Fixtures.write(folder.resolve("a.xml"), Fixtures.sparrow(frames)));
    }

    private static Page draw(OpenFile file, int frame) {
        return new ClipPictures(file, RenderOptions.of(null, null), PackRequest.decoder())
                .draw(new Painter(new CpuRenderer()), frame);
    }

    private static int[] blueChannel(Page page) {
        return Arrays.stream(page.pixels()).map(pixel -> pixel & 255).toArray();
    }

    private static Rect box(PlayableCharacter playable, String clip, int frame) {
        Clip found = playable.character().clipNamed(clip).orElseThrow();
        return playable.poses(found).get(frame).box();
    }

    private static List<String> idle(OpenFile file) {
        return file.playable(file.character(null)).clips().timeline("idle").frames().stream()
                .map(Frame::name)
                .toList();
    }

    private static Problem problem(OpenFile file, ProblemCode code) {
        return Rules.checkText(file).stream()
                .filter(found -> found.code().equals(code))
                .findFirst()
                .orElseThrow();
    }

    private static OpenFile fixed(OpenFile file, ProblemCode code) {
        return file.with(file.document().with(problem(file, code).fix().apply(file.character(null))));
    }

    @Test
    void missFramesPlayInTheGamesOrderWithAWarningAndAFix() {
        OpenFile file = Fixtures.open(Fixtures.mod(folder, Fixtures.PSYCH, "L0000", "L0001", "L MISS0000"));
        assertEquals(List.of("L0000", "L MISS0000", "L0001"), idle(file));
        assertEquals(
                Fixtures.PSYCH.replace("\"L\"", "\"L0\""),
                Fixtures.text(fixed(file, ProblemCode.PREFIX_CAPTURES_OTHERS).document()));
    }

    @Test
    void psychReadsAHyphenAsAMinusSign() {
        OpenFile file = Fixtures.open(Fixtures.mod(folder, Fixtures.PSYCH, "L-1", "L-2"));
        assertEquals(List.of("L-2", "L-1"), idle(file));
        assertEquals(List.of("L-1", "L-2"), idle(fixed(file, ProblemCode.ORDER_DIFFERS)));
    }

    @Test
    void aPrefixThatMatchesNothingOpensAndSuggestsTheNearest() {
        OpenFile file =
                Fixtures.open(Fixtures.mod(folder, Fixtures.PSYCH.replace("\"L\"", "\"idle\""), "Idle0000", "U0001"));
        assertEquals(
                List.of(11, 12),
                List.of(
                        problem(file, ProblemCode.PREFIX_MATCHES_NOTHING)
                                .place()
                                .line(),
                        problem(file, ProblemCode.PREFIX_MATCHES_NOTHING)
                                .place()
                                .column()));
        assertEquals(List.of("Idle0000"), idle(fixed(file, ProblemCode.PREFIX_MATCHES_NOTHING)));
        assertEquals(Severity.NOTE, problem(file, ProblemCode.DEAD_INDICES).severity());
        assertEquals(
                ProblemCode.PREFIX_MATCHES_NOTHING,
                assertThrows(
                                InputException.class,
                                () -> new ClipPictures(file, RenderOptions.of(null, "idle"), PackRequest.decoder()))
                        .problem()
                        .code());
    }

    @Test
    void suggestedClipsMatchOnlyTheirOwnFramesAndSaveAsAPsychCharacter() throws IOException {
        OpenFile file = atlas(
                "L0000",
                "L0001",
                "L MISS0000",
                "hit10000",
                "hit20000",
                "a10.png",
                "a2.png",
                "ab1.png",
                "walk-1",
                "walk-2");
        Map<String, List<String>> expected = Map.of(
                "L",
                List.of("L0000", "L0001"),
                "L MISS",
                List.of("L MISS0000"),
                "hit1",
                List.of("hit10000"),
                "hit2",
                List.of("hit20000"),
                "a",
                List.of("a2.png", "a10.png"),
                "ab",
                List.of("ab1.png"),
                "walk",
                List.of("walk-1", "walk-2"));
        Path saved = folder.resolve("new.json");
        Files.write(
                saved,
                Document.newCharacter(
                                TestFormats.characterFormat("psych"), saved, file.character(null), FieldValue.of("a"))
                        .bytes());
        for (OpenFile each : List.of(file, Fixtures.open(saved))) {
            ClipSet clips = each.playable(each.character(null)).clips();
            assertEquals(
                    expected,
                    clips.names().stream()
                            .collect(Collectors.toMap(
                                    name -> name,
                                    name -> clips.timeline(name).frames().stream()
                                            .map(Frame::name)
                                            .toList())));
            // As a character it lacks an idle and the sing poses, which an atlas cannot be blamed for.
            assertEquals(
                    each.equals(file)
                            ? List.of()
                            : List.of(ProblemCode.MISSING_ANIMATION, ProblemCode.MISSING_ANIMATION),
                    Rules.checkText(each).stream().map(Problem::code).toList());
        }
        JsonNode json = new ObjectMapper().readTree(saved.toFile());
        for (String key : List.of(
                "image",
                "scale",
                "position",
                "camera_position",
                "flip_x",
                "no_antialiasing",
                "sing_duration",
                "healthicon",
                "healthbar_colors")) {
            assertTrue(json.has(key), key);
        }
        assertEquals(
                "{\"anim\":\"L\",\"name\":\"L0\",\"indices\":[],\"fps\":24,\"loop\":true,\"offsets\":[0,0]}",
                json.get("animations").get(0).toString());
    }

    @Test
    void aRotatedFrameWithVerticalTrimComesOutUpright() {
        Page page = draw(
                atlas(
                        "name='f' x='0' y='0' width='2' height='3' rotated='true' frameX='0' frameY='-1.9' frameWidth='3' frameHeight='3'"),
                0);
        assertArrayEquals(new int[] {0, 0, 0, 2, 18, 34, 1, 17, 33}, blueChannel(page));
    }

    @Test
    void pixelsThatOverhangTheBoxAreExported() {
        Page page = draw(
                atlas(
                        "name='f' x='0' y='0' width='10' height='1' frameX='3' frameY='0' frameWidth='10' frameHeight='1'"),
                0);
        assertArrayEquals(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 0, 0}, blueChannel(page));
    }

    @Test
    void version1IsReadAndABlankFrameKeepsItsPlaceButNotItsJunk() {
        OpenFile file = atlas(
                "name='f0' x='0' y='0' w='2' h='1'",
                "name='f1' x='0' y='0' w='0' h='0' frameX='-107374182' frameY='0' frameWidth='0' frameHeight='0'",
                "name='f2' x='15' y='0' w='2' h='1'");
        assertEquals(
                "[[1, 2], [0, 0], [16, 0]]",
                IntStream.range(0, 3)
                        .mapToObj(i -> Arrays.toString(blueChannel(draw(file, i))))
                        .toList()
                        .toString());
        assertEquals(2, problem(file, ProblemCode.SPARROW_V1).place().line());
    }

    @Test
    void onlyFrameXSwitchesTrimOnAndOnlyTrueRotates() {
        List<Frame> frames = atlas(
                        "name='a' x='0' y='0' width='2' height='3' rotated='True' frameY='-5' frameWidth='9' frameHeight='9'",
                        "name='b' x='0' y='0' width='2' height='3' frameX='-1'")
                .document()
                .atlas()
                .frames();
        assertEquals(
                List.of(new Rect(0, 0, 2, 3), new Rect(1, 0, 2, 3)),
                frames.stream().map(Frame::drawnBounds).toList());
        assertEquals(
                List.of(new Rect(0, 0, 2, 3), new Rect(0, 0, 2, 3)),
                frames.stream().map(Frame::box).toList());
    }

    @Test
    void eachFrameMirrorsInItsOwnBoxAndThePlayerSideFlipsAgain() {
        OpenFile file = Fixtures.open(Fixtures.mod(
                folder,
                Fixtures.PSYCH.replace("\"flip_x\": false", "\"flip_x\": true").replace("1.00", "0.8"),
                "name='L0' x='0' y='0' width='2' height='2' frameX='-1' frameY='0' frameWidth='10' frameHeight='20'",
                "name='L1' x='0' y='0' width='2' height='2' frameX='-1' frameY='0' frameWidth='14' frameHeight='20'"));
        CharacterDef character = file.character(null);
        Clip idle = character.clips().get(0);
        Function<StageSide, double[]> lefts = side -> {
            PlayableCharacter playable =
                    new PlayableCharacter(character, file.sheets(character).atlas()).withSide(side);
            return playable.poses(idle).stream()
                    .mapToDouble(pose -> pose.drawnBounds().x())
                    .toArray();
        };
        // S + (1 - s) * F / 2 + s * q - a, with the offset unscaled
        assertArrayEquals(
                new double[] {100 + 1 + 0.8 * 7 - 5, 100 + 1 + 0.8 * 11 - 5}, lefts.apply(StageSide.OPPONENT), 1e-9);
        assertArrayEquals(new double[] {770 + 1 + 0.8 - 5, 770 + 1 + 0.8 - 5}, lefts.apply(StageSide.PLAYER), 1e-9);
    }

    @ParameterizedTest
    @CsvSource({
        "Walk, DOWN, '', 90, 98",
        "Run, LEFT, '', 351, 358",
        "Jump, DOWN, '', 252, 256",
        "Walk, DOWN, start_column=1 frame_count=8, 91, 98",
        "Jump, RIGHT, start_row=5 frame_count=7 directional=false, 45, 51",
        "Walk, UP, start_row=16 frame_count=13, 144, 156",
    })
    void gridClipsTakeTheirCells(String clip, Facing facing, String pairs, int first, int last) {
        OpenFile file = Fixtures.open(Fixtures.write(folder.resolve("c.ron"), Fixtures.RON));
        if (!pairs.isEmpty()) {
            file = file.with(FieldAssignments.applyToCharacter(file, null, clip, List.of(pairs.split(" "))));
        }
        Timeline timeline =
                file.playable(file.character(null)).withFacing(facing).clips().timeline(clip);
        assertEquals(
                IntStream.rangeClosed(first, last).mapToObj(String::valueOf).toList(),
                timeline.frames().stream().map(Frame::name).toList());
    }

    @Test
    void theGridAndItsTimingAreTheGames() {
        OpenFile file = Fixtures.open(Fixtures.write(folder.resolve("c.ron"), Fixtures.RON));
        CharacterDef scout = file.character(null);
        assertEquals(378, scout.engine().grid(scout).orElseThrow().cells());
        ClipSet clips = file.playable(scout).withFacing(Facing.RIGHT).clips();
        assertEquals(
                new Rect(192, 704, 64, 64), clips.frame("Walk", 3).orElseThrow().rect());
        assertEquals(Ticks.PER_SECOND / 2, clips.timeline("Jump").duration());
        assertTrue(clips.timeline("Walk").loops() && !clips.timeline("Jump").loops());
        String warning = problem(
                        file.with(FieldAssignments.applyToCharacter(file, null, "Run", List.of("frame_count=10"))),
                        ProblemCode.CLIP_LEAVES_GRID)
                .message();
        assertTrue(warning.startsWith("Run of scout has 10 frames"), warning);
    }

    @Test
    void senpaiAndTheStarlingStandWhereThePagesSay() {
        OpenFile senpai = Fixtures.open(TestRequirements.corpus("funkin-psych/base/characters/senpai.json"));
        Rect up = box(senpai.playable(senpai.character(null)), "singUP", 0);
        assertEquals(new Vec2(-67.5, 13), new Vec2(up.x(), up.y()));
        assertEquals(
                new Vec2(100 + 150 + 375 + 150 - 240, 100 + 360 + 492 - 100 - 330),
                senpai.playable(senpai.character(null)).cameraTarget());
        Frame bird =
                Document.read(TestRequirements.corpus("sparrow/with-image/starling-2x/atlas.xml"))
                        .atlas()
                        .frames()
                        .stream()
                        .filter(frame -> frame.name().equals("flight_06"))
                        .findFirst()
                        .orElseThrow();
        assertEquals(
                List.of(new Rect(82, 131, 333, 289), new Rect(0, 0, 440, 440)),
                List.of(bird.drawnBounds(), bird.box()));
    }

    @Test
    void severalSheetsArePooledInOrder() {
        OpenFile pico = Fixtures.open(TestRequirements.corpus("funkin-psych/base/characters/pico-playable.json"));
        PlayableCharacter playable = pico.playable(pico.character(null));
        assertEquals(
                Set.of(0, 1, 2),
                playable.character().clips().stream()
                        .flatMap(clip -> playable.timeline(clip).frames().stream())
                        .map(Frame::page)
                        .collect(Collectors.toSet()));
    }
}
