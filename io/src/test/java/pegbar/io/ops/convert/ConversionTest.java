package pegbar.io.ops.convert;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.format.EngineLayout;
import pegbar.io.format.Formats;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Facing;
import pegbar.model.draw.Filter;
import pegbar.model.draw.Painter;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

class ConversionTest {
    /** Art with sharp pixels may move this far for the sake of rounder numbers. Its pixels must still be equal. */
    private static final double SHARP_SLACK = 0.05;

    @TempDir
    Path folder;

    private final PageStore store = PageStore.blocking();
    private int made;
    private List<String> lastLosses = List.of();

    private Conversion plan(OpenFile file, StageSide side, EngineLayout target, Path mod) {
        CharacterDef character = file.character(null);
        return new Conversion(
                file.path(),
                file.document(),
                Fixtures.playable(file, side),
                file.sheets(character),
                target,
                character.name(),
                mod);
    }

    private OpenFile convert(OpenFile file, StageSide side, EngineLayout target) {
        Conversion conversion = plan(file, side, target, folder.resolve("out" + made++));
        Fixtures.WRITER.write(conversion.plan(), false, Progress.NONE);
        lastLosses = conversion.losses();
        return Fixtures.open(conversion.file());
    }

    @Test
    void theWorkedSenpaiLandsOnItsPoint() {
        OpenFile senpai = Fixtures.open(TestRequirements.corpus("funkin-psych/base/characters/senpai.json"));
        CharacterDef codename = convert(senpai, StageSide.OPPONENT, TestFormats.layout("codename"))
                .character(null);
        assertEquals(new Vec2(150, 360), codename.fields().pair(FieldRole.POSITION));
        // The exact values are 5/6 and 37/6. Two places give the same pixels at a scale of 6.
        assertEquals(
                0,
                Fixtures.offset(codename, "singUP")
                        .minus(new Vec2(5.0 / 6, 37.0 / 6))
                        .length(),
                0.01);
        OpenFile vslice = convert(senpai, StageSide.OPPONENT, TestFormats.layout("vslice"));
        assertEquals(
                0,
                vslice.character(null)
                        .fields()
                        .pair(FieldRole.POSITION)
                        .minus(new Vec2(-3.643, 20.429))
                        .length(),
                0.01);
        Rect box = Fixtures.poses(Fixtures.playable(vslice, StageSide.OPPONENT), "singUP")
                .get(0)
                .box();
        assertEquals(-67.5, box.x(), SHARP_SLACK);
        assertEquals(13, box.y(), SHARP_SLACK);
    }

    @Test
    void pixelArtGetsRoundNumbersThatGiveTheSamePixels() {
        for (String name : List.of("senpai", "bf-pixel")) {
            OpenFile psych = Fixtures.open(TestRequirements.corpus("funkin-psych/base/characters/" + name + ".json"));
            StageSide side = psych.playableOnLikelySide(psych.character(null)).side();
            for (String engine : List.of("vslice", "codename", "native")) {
                OpenFile converted = convert(psych, side, TestFormats.layout(engine));
                String text = new String(converted.document().bytes(), StandardCharsets.UTF_8);
                assertFalse(text.matches("(?s).*\\d\\.\\d{4}.*"), text);
                assertAlike(psych, converted, side, false);
                PlayableCharacter from = Fixtures.playable(psych, side);
                for (Clip clip : from.character().clips()) {
                    Rect art = from.poses(clip).get(0).drawnBounds();
                    Rect area = new Rect(
                            Math.floor(art.x()) - 4,
                            Math.floor(art.y()) - 4,
                            Math.ceil(art.width()) + 8,
                            Math.ceil(art.height()) + 8);
                    assertArrayEquals(
                            draw(psych, clip.name(), side, area).pixels(),
                            draw(converted, clip.name(), side, area).pixels(),
                            name + " " + engine + " " + clip.name());
                }
            }
        }
    }

    @LongRun
    @TestFactory
    Stream<DynamicTest> everyCorpusCharacterLooksTheSameInEveryDirection() {
        return Stream.of("funkin-psych", "funkin-vslice", "funkin-codename")
                .flatMap(engine -> TestRequirements.corpusFiles(engine, ".json", ".xml").stream())
                .filter(path -> !path.toString().contains("images"))
                .map(Fixtures::open)
                .filter(file -> file.sheets(file.character(null)).complete())
                .map(file -> DynamicTest.dynamicTest(file.path().toString(), () -> {
                    StageSide own =
                            file.playableOnLikelySide(file.character(null)).side();
                    OpenFile ours = convert(file, own, TestFormats.layout("native"));
                    for (EngineLayout target : Formats.layouts()) {
                        assertAlike(file, convert(file, own, target), own, true);
                        assertAlike(file, convert(file, own.opposite(), target), own.opposite(), false);
                        assertAlike(ours, convert(ours, own, target), own, true);
                        assertAlike(ours, convert(ours, own.opposite(), target), own.opposite(), false);
                    }
                }));
    }

    private void assertAlike(OpenFile before, OpenFile after, StageSide side, boolean drawn) {
        PlayableCharacter from = Fixtures.playable(before, side);
        PlayableCharacter to = Fixtures.playable(after, side);
        double slack = after.document().format() == TestFormats.format("psych")
                ? 0.71
                : from.filter() == Filter.NEAREST ? Math.hypot(SHARP_SLACK, SHARP_SLACK) : 0.01;
        assertEquals(0, from.cameraTarget().minus(to.cameraTarget()).length(), 0.01);
        assertEquals(from.filter(), to.filter());
        for (int c = 0; c < from.character().clips().size(); c++) {
            Clip was = from.character().clips().get(c);
            Clip is = to.character().clips().get(c);
            String what = after.path() + " " + side + " " + was.name();
            assertEquals(
                    from.nameOnThisSide(was.name()).replace("-hold", "-loop"),
                    to.nameOnThisSide(is.name()).replace("-hold", "-loop"),
                    what);
            assertEquals(from.timeline(was).duration(), to.timeline(is).duration(), what);
            List<Pose> wanted = from.poses(was);
            List<Pose> got = to.poses(is);
            assertEquals(
                    wanted.stream().map(pose -> pose.frame().name()).toList(),
                    got.stream().map(pose -> pose.frame().name()).toList(),
                    what);
            // Ours mirrors about the feet, and a game inside each box. Where boxes differ, that has to be owned up to.
            boolean warned = before.document().format() == TestFormats.format("native")
                    && lastLosses.stream()
                            .anyMatch(loss -> loss.startsWith("single frames") && loss.contains(is.name()));
            for (int i = 0; i < (warned ? 1 : wanted.size()); i++) {
                // Baking trims a composed frame, and keeps the coordinates of its box.
                Function<Pose, Vec2> mark = from.atlas().isComposed()
                        ? pose -> Vec2.ZERO.under(pose.matrix())
                        : pose -> pose.drawnBounds().centre();
                assertEquals(
                        0,
                        mark.apply(wanted.get(i)).minus(mark.apply(got.get(i))).length(),
                        slack,
                        what);
                assertEquals(wanted.get(i).matrix().m00(), got.get(i).matrix().m00(), 1e-9, what);
            }
            if (!drawn
                    || c % 4 != 1
                    || wanted.isEmpty()
                    || before.sheets(from.character())
                            .image(wanted.get(0).frame().page())
                            .isEmpty()) {
                continue;
            }
            Rect area = wanted.get(0).drawnBounds().grown(4, 4);
            double[] ink = coverageAndCentre(before, from.nameOnThisSide(was.name()), side, area);
            double[] other = coverageAndCentre(after, to.nameOnThisSide(is.name()), side, area);
            assertEquals(ink[0], other[0], ink[0] * 0.02, what);
            assertEquals(0, Math.hypot(ink[1] - other[1], ink[2] - other[2]), 1.01, what);
        }
    }

    private Page draw(OpenFile file, String clip, StageSide side, Rect area) {
        return new ClipPictures(
                        file,
                        new RenderOptions(null, clip, 0, Facing.DOWN, side, 1, null, Argb.CLEAR, List.of(), area),
                        image -> store.load(image).await())
                .draw(new Painter(new CpuRenderer()), 0);
    }

    /** How much a rendered rectangle of the stage holds, and where the middle of that lies. */
    private double[] coverageAndCentre(OpenFile file, String clip, StageSide side, Rect area) {
        Page picture = draw(file, clip, side, area);
        double[] sums = new double[3];
        for (int i = 0; i < picture.width() * picture.height(); i++) {
            int weight = (picture.pixels()[i] >>> 24) * (256 + (picture.pixels()[i] & 255));
            sums[0] += weight;
            sums[1] += (double) weight * (i % picture.width());
            sums[2] += (double) weight * Math.floorDiv(i, picture.width());
        }
        return new double[] {sums[0], sums[1] / sums[0], sums[2] / sums[0]};
    }

    @Test
    void psychGetsScreenPixelsItsOwnKeysAndAListOfWhatIsLost() throws IOException {
        OpenFile file = Fixtures.character(
                folder,
                "data/characters/hero.json",
                "{'assetPath': 'characters/hero', 'scale': 6, 'singTime': 8.8, 'death': {'cameraZoom': 2}, 'animations': [{'name': 'idle', 'prefix': 'i', 'offsets': [2, 6]}, {'name': 'singUP-hold', 'prefix': 'w', 'flipX': true}, {'name': 'singUP-end', 'prefix': 'i'}]}",
                "i0000",
                "w-1",
                "w-2");
        OpenFile psych = convert(file, StageSide.OPPONENT, TestFormats.layout("psych"));
        JsonNode json = new ObjectMapper().readTree(psych.path().toFile());
        assertEquals(
                List.of("[12,36]", "\"idle\"", "\"i\"", "\"singUP-loop\"", "8"),
                Stream.of(
                                "/animations/0/offsets",
                                "/animations/0/anim",
                                "/animations/0/name",
                                "/animations/1/anim",
                                "/sing_duration")
                        .map(json::at)
                        .map(JsonNode::toString)
                        .toList());
        assertEquals(
                List.of("w-1", "w-2"), Fixtures.names(Fixtures.playable(psych, StageSide.OPPONENT), "singUP-loop"));
        assertEquals(
                List.of(
                        "the new file has no place for these settings: Zoom (death)",
                        "animations that end a pose are kept, but never played: singUP-end",
                        "the beats between idles change: 1 to 2",
                        "single animations cannot be flipped: singUP-loop"),
                plan(file, StageSide.OPPONENT, TestFormats.layout("psych"), folder)
                        .losses());
    }

    @Test
    void severalSheetsOfMixedKindsSurviveEveryTarget() {
        Fixtures.write(folder.resolve("images/more.txt"), "u0000 = 1 2 3 4\n");
        Fixtures.image(folder.resolve("images/more.png"), 8, 8);
        OpenFile file = Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("'image': 'characters/hero, more', 'scale': 0.5, ", "idle:i:0,0", "singUP:u:3,1"),
                "i0000");
        for (EngineLayout target : Formats.layouts()) {
            assertAlike(file, convert(file, StageSide.PLAYER, target), StageSide.PLAYER, true);
        }
    }

    @Test
    void ownDurationsAndPingPongBecomeRepeatedIndices() {
        OpenFile file = Fixtures.character(
                folder,
                "hero.character.json",
                "{'format_version': 1, 'sheets': ['images/characters/hero.xml'], 'animations': [{'name': 'idle', 'prefix': 'a', 'fps': 10, 'loop': true, 'direction': 'ping-pong', 'frames': [{'frame': 0, 'seconds': 0.15}, {'frame': 2, 'offset': [4, 0]}]}]}",
                "a0000",
                "a0001",
                "a0002");
        Clip clip = convert(file, StageSide.OPPONENT, TestFormats.layout("codename"))
                .character(null)
                .clips()
                .get(0);
        assertEquals(List.of(0, 0, 0, 1, 1, 2, 2, 1, 1), clip.fields().integers(FieldRole.INDICES));
        assertEquals(20, clip.fields().number(FieldRole.FPS));
        assertEquals(
                List.of("single frames cannot have offsets, so some shift: idle"),
                plan(file, StageSide.OPPONENT, TestFormats.layout("codename"), folder)
                        .losses());
    }

    @Test
    void nothingIsReplacedUnaskedAndTheInputNever() throws IOException {
        OpenFile file = Fixtures.character(folder, "characters/hero.json", Fixtures.psych("", "idle:i:0,0"), "i0000");
        Path taken = Fixtures.write(folder.resolve("out/images/characters/hero.xml"), "mine");
        Conversion conversion = plan(file, StageSide.OPPONENT, TestFormats.layout("vslice"), folder.resolve("out"));
        assertThrows(InputException.class, () -> Fixtures.WRITER.write(conversion.plan(), false, Progress.NONE));
        assertEquals("mine", Files.readString(taken));
        assertFalse(Files.exists(conversion.file()));
        Fixtures.WRITER.write(conversion.plan(), true, Progress.NONE);
        assertEquals(Fixtures.sparrow("i0000"), Files.readString(taken));
        assertEquals(
                ProblemCode.IN_USE,
                assertThrows(
                                InputException.class,
                                () -> Fixtures.WRITER.write(
                                        plan(file, StageSide.PLAYER, TestFormats.layout("psych"), folder)
                                                .plan(),
                                        true,
                                        Progress.NONE))
                        .problem()
                        .code());
    }

    @Test
    void anAtlasBecomesACompleteCharacterOnTheFloor() {
        Fixtures.character(
                folder,
                "x.json",
                Fixtures.psych(""),
                "BF NOTE LEFT0000",
                "BF NOTE LEFT MISS0000",
                "BF HEY!!0000",
                "BF idle shaking0000",
                "BF idle dance0000",
                "BF Dead Loop0000",
                "bright0000",
                "singUP-alt0000");
        OpenFile atlas = Fixtures.open(folder.resolve("images/characters/hero.xml"));
        assertEquals(
                StageSide.PLAYER,
                Conversion.likelySide(atlas.document(), Fixtures.playable(atlas, StageSide.OPPONENT)));
        for (EngineLayout target : Formats.layouts()) {
            OpenFile file = convert(atlas, StageSide.PLAYER, target);
            PlayableCharacter playable = Fixtures.playable(file, StageSide.PLAYER);
            assertEquals(
                    List.of("idle", "singLEFT", "singLEFTmiss", "singUP-alt", "hey", "scared", "deathLoop", "bright"),
                    playable.character().clips().stream().map(Clip::name).toList());
            assertEquals(List.of("BF NOTE LEFT0000"), Fixtures.names(playable, "singLEFT"));
            Pose idle = Fixtures.poses(playable, "idle").get(0);
            assertEquals(
                    0, idle.drawnBounds().centre().minus(new Vec2(989.5, 884.5)).length(), 1e-3);
            assertEquals(1, idle.matrix().m00());
            assertTrue(
                    Rules.checkText(file).stream().allMatch(problem -> problem.code() == ProblemCode.MISSING_ANIMATION),
                    Rules.checkText(file).toString());
        }
    }

    @Test
    void aLoneDanceIsCutInHalves() {
        Fixtures.character(
                folder,
                "x.json",
                Fixtures.psych(""),
                "GF Dancing Beat0000",
                "GF Dancing Beat0001",
                "GF Dancing Beat0002",
                "GF Dancing Beat0003");
        PlayableCharacter playable = Fixtures.playable(
                convert(
                        Fixtures.open(folder.resolve("images/characters/hero.xml")),
                        StageSide.GIRLFRIEND,
                        TestFormats.layout("vslice")),
                StageSide.GIRLFRIEND);
        assertEquals(List.of("GF Dancing Beat0002", "GF Dancing Beat0003"), Fixtures.names(playable, "danceRight"));
    }
}
