package pegbar.io.ops.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.format.AtlasOutput;
import pegbar.io.format.Document;
import pegbar.io.format.Formats;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.convert.Conversion;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.create.PlaytestCharacterBuilder;
import pegbar.io.ops.unpack.UnpackJob;
import pegbar.io.paths.SafeFileNames;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.io.write.PlanWriter;
import pegbar.io.write.WritePlan;
import pegbar.model.atlas.Frame;
import pegbar.model.atlas.Tag;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.MirroredClips;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.check.ProblemCode;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.model.pack.AlignmentAnchor;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;
import pegbar.testing.LongRun;
import pegbar.testing.TestRequirements;

/** Packing images and atlases, and reading the results back. */
public class PackJobTest {
    private static final List<AtlasOutput> READ = Formats.outputs().stream()
            .filter(format -> format.format().isAtlas())
            .toList();

    @TempDir
    Path folder;

    public static PackRequest request(int maxSize, boolean rotate, double scale, boolean drop) {
        return new PackRequest(
                new PackOptions(maxSize, 2, 0, 0, rotate, false, true, true, scale),
                drop,
                null,
                PackRequest.decoder(),
                List::of,
                List.of());
    }

    private static PackPlan pack(Path input, PackRequest request, AtlasOutput format, Path out) {
        boolean loose = Files.isDirectory(input);
        PackPlan plan = PackJob.plan(
                loose ? List.of() : List.of(Fixtures.open(input)),
                loose ? List.of(input) : List.of(),
                request,
                format,
                out,
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        return plan;
    }

    private Path pack(Path input, AtlasOutput format, String name) {
        return pack(input, request(8192, true, 1, false), format, folder.resolve(name + format.fileEnding()))
                .file();
    }

    public static List<Path> unpack(Path atlas, Path into) {
        WritePlan outputs = UnpackJob.plan(Fixtures.open(atlas), into, PackRequest.decoder(), Progress.NONE);
        Fixtures.WRITER.write(outputs, false, Progress.NONE);
        return outputs.files();
    }

    /** Each clip's texels, placed from the corner of the first clip's first picture. */
    private static Map<String, List<Map<Vec2, Integer>>> played(Path path) {
        OpenFile file = Fixtures.open(path);
        PlayableCharacter playable = file.playableOnLikelySide(file.character(null));
        Function<ImageFile, Page> pages = PackRequest.decoder();
        Function<Pose, Page> page = pose -> pages.apply(
                file.sheets(file.character(null)).image(pose.frame().page()).orElseThrow());
        List<Clip> clips = playable.character().clips().stream()
                .sorted(Comparator.comparing(Clip::name))
                .toList();
        Pose first = playable.poses(clips.get(0)).get(0);
        Vec2 from = Collections.min(
                        TestImages.texels(first, page.apply(first), Vec2.ZERO).keySet(),
                        Comparator.comparingDouble(Vec2::y).thenComparingDouble(Vec2::x))
                .times(1 / 16.0);
        return clips.stream()
                .collect(Collectors.toMap(
                        Clip::name,
                        clip -> playable.poses(clip).stream()
                                .map(pose -> TestImages.texels(pose, page.apply(pose), from))
                                .toList()));
    }

    private static List<String> names(Path atlas) {
        return Document.read(atlas).atlas().frames().stream().map(Frame::name).toList();
    }

    @Test
    void unpackAfterPackIsTheIdentity() throws IOException {
        for (int seed = 0; seed < 32; seed++) {
            Random random = new Random(seed);
            Path in = folder.resolve(seed + "/in");
            List<Path> frames = new ArrayList<>();
            for (int i = random.nextInt(12); i >= 0; i--) {
                frames.add(TestImages.patch(
                        in.resolve((i % 2 == 0 ? "walk_" : "é & <b>_") + i + ".png"),
                        1 + random.nextInt(30),
                        1 + random.nextInt(30),
                        random));
            }
            frames.add(TestImages.png(in.resolve("empty.png"), 3, 2, new int[6]));
            AtlasOutput format = READ.get(seed % READ.size());
            PackOptions options = new PackOptions(
                    format.id().equals("aseprite") ? 512 : 64,
                    random.nextInt(4),
                    random.nextInt(3),
                    random.nextInt(3),
                    random.nextBoolean(),
                    random.nextBoolean(),
                    random.nextBoolean(),
                    true,
                    1);
            // Frames are found again by their names, which a new Aseprite file would replace with numbers.
            AtlasOutput named = format.keepingNames();
            PackPlan plan = pack(
                    in, PackRequest.of(options, List::of), named, folder.resolve(seed + "/out" + format.fileEnding()));
            PackPlan again = pack(
                    in,
                    PackRequest.of(options, List::of),
                    named,
                    folder.resolve(seed + "/again/out" + format.fileEnding()));
            for (Path file : plan.outputs().files()) {
                assertEquals(-1, Files.mismatch(file, again.file().resolveSibling(file.getFileName())));
            }
            List<Path> back = new ArrayList<>();
            for (Path atlas : format.id().equals("sparrow")
                    ? plan.outputs().files().stream()
                            .filter(format::matchesFileName)
                            .toList()
                    : List.of(plan.file())) {
                back.addAll(unpack(atlas, folder.resolve(seed + "/back")));
            }
            assertEquals(frames.size(), back.size());
            for (Path frame : frames) {
                assertEquals(
                        TestImages.read(frame),
                        TestImages.read(folder.resolve(seed + "/back")
                                .resolve(SafeFileNames.sanitise(
                                        frame.getFileName().toString()))),
                        format + " " + frame);
            }
        }
    }

    @Test
    void everyFormatToEveryOtherKeepsPlacementAndOrder() throws IOException {

        Fixtures.image(folder.resolve("a.png"), 32, 32);
        String frame =
                "'%s': {'frame': {'x': %d, 'y': 1, 'w': 3, 'h': 5}, 'rotated': %b, 'spriteSourceSize': {'x': %d, 'y': 2}, 'sourceSize': {'w': %d, 'h': 10}, 'anchor': {'x': 0.5, 'y': 1}}";
        Path pivoted = Fixtures.write(
                folder.resolve("a.json"),
                ("{'frames': {"
                                + String.join(
                                        ",",
                                        frame.formatted("x", 0, true, 1, 8),
                                        frame.formatted("y", 6, false, 4, 12),
                                        frame.formatted("z", 12, false, -1, 4))
                                + "}, 'animations': {'hop': ['z', 'x', 'z'], 'hop2': ['y', 'x']}}")
                        .replace('\'', '"'));
        Path sparrow = Fixtures.write(
                folder.resolve("a.xml"),
                Fixtures.sparrow(
                        "name='w10001' x='9' y='0' width='4' height='3' rotated='true'",
                        Fixtures.boxed("w10000", 9, 7),
                        "name='w20000' x='2' y='2' width='5' height='5' frameX='2' frameY='-3' frameWidth='5' frameHeight='5'",
                        "name='w20001' x='0' y='0' width='0' height='0'"));
        for (Path source : List.of(pivoted, sparrow)) {
            Map<String, List<Map<Vec2, Integer>>> wanted = played(source);
            for (AtlasOutput first : READ) {
                Path one = pack(source, first, source.getFileName() + "-" + first.id());
                for (AtlasOutput second : READ) {
                    assertEquals(
                            wanted,
                            played(pack(one, second, source.getFileName() + "-" + first.id() + "-" + second.id())),
                            source + " by " + first + " to " + second);
                }
            }
        }
    }

    @LongRun
    @Test
    void theCorpusKeepsItsAnimationsInEveryFormat() {
        for (String name : List.of(
                "aseprite/peachy/countAndColours.json",
                "aseprite/official/tags3x123reps.aseprite",
                "aseprite/goaseprite/16x16Deliveryman.json",
                "sparrow/with-image/bf-impixel")) {
            Path source = name.contains(".")
                    ? TestRequirements.corpus(name)
                    : TestRequirements.corpusFiles("sparrow", "bf-impixel.xml").get(0);
            for (AtlasOutput format : READ) {
                assertEquals(
                        played(source),
                        played(pack(source, format, Document.baseNameOf(source) + format.id())),
                        name + " " + format);
            }
        }
    }

    @Test
    void forSparrowSubfoldersBecomeSequencesInAPersonsOrder() throws IOException {
        for (String name : List.of("idle/f10", "idle/f2", "idle/F1", "sing left/b", "icon")) {
            TestImages.png(folder.resolve("in/" + name + ".png"), 1, 1, Argb.BLACK | name.charAt(name.length() - 1));
        }
        Path atlas = pack(folder.resolve("in"), TestFormats.output("sparrow"), "out");
        assertEquals(List.of("icon", "idle0000", "idle0001", "idle0002", "sing left0000"), names(atlas));
        assertEquals(
                "n120b",
                TestImages.frames(atlas).stream()
                        .map(pixels -> Character.toString(pixels.get(2) & 255))
                        .collect(Collectors.joining()));
        PackPlan plan = Conversion.ofImages(
                folder.resolve("in"),
                request(8192, false, 1, false),
                StageSide.OPPONENT,
                TestFormats.layout("vslice"),
                "kit",
                folder.resolve("mod"),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        assertEquals(
                List.of("sing left0000"),
                Fixtures.names(Fixtures.playable(Fixtures.open(plan.file()), StageSide.OPPONENT), "singLEFT"));
    }

    @Test
    void marginsAreKeptAsTrimAndAnAnchorHoldsDifferentSizesTogether() throws IOException {
        TestImages.png(folder.resolve("in/a/1.png"), 3, 1, 0, 0, Argb.WHITE);
        TestImages.png(folder.resolve("in/a/2.png"), 1, 3, 0, 0, Argb.WHITE);
        Function<Path, List<Rect>> drawn = atlas -> Document.read(atlas).atlas().frames().stream()
                .map(Frame::drawnBounds)
                .toList();
        assertEquals(
                List.of(new Rect(2, 0, 1, 1), new Rect(0, 2, 1, 1)),
                drawn.apply(pack(folder.resolve("in"), TestFormats.output("sparrow"), "own")));
        PackRequest held = new PackRequest(
                PackOptions.DEFAULT, false, AlignmentAnchor.BOTTOM, PackRequest.decoder(), List::of, List.of());
        assertEquals(
                List.of(new Rect(2, 2, 1, 1), new Rect(1, 2, 1, 1)),
                drawn.apply(pack(folder.resolve("in"), held, TestFormats.output("sparrow"), folder.resolve("held.xml"))
                        .file()));
    }

    @Test
    void godotGetsTheTotalTrimAsItsMargin() throws IOException {
        int[] pixels = new int[64];
        pixels[5 * 8 + 1] = Argb.WHITE;
        TestImages.png(folder.resolve("in/run1.png"), 8, 8, pixels);
        Fixtures.write(folder.resolve("project.godot"), "");
        assertEquals("""
                [gd_resource type="SpriteFrames" load_steps=3 format=3]

                [ext_resource type="Texture2D" path="res://art/hero.png" id="1"]

                [sub_resource type="AtlasTexture" id="f0"]
                atlas = ExtResource("1")
                region = Rect2(0, 0, 1, 1)
                margin = Rect2(1, 5, 7, 7)

                [resource]
                animations = [{
                "frames": [{
                "duration": 1.0,
                "texture": SubResource("f0")
                }],
                "loop": true,
                "name": &"run",
                "speed": 24.0
                }]
                """, Files.readString(pack(folder.resolve("in"), TestFormats.output("godot"), "art/hero")));
    }

    private Path tagged(String tags) {
        Fixtures.image(folder.resolve("t.png"), 3, 1);
        return Fixtures.write(
                folder.resolve("t.json"),
                IntStream.range(0, 3)
                        .mapToObj(i -> "'t " + i + "': {'frame': {'x': " + i + ", 'y': 0, 'w': 1, 'h': 1}, 'duration': "
                                + (i == 2 ? 250 : 100) + "}")
                        .collect(Collectors.joining(
                                ",",
                                "{'frames': {",
                                "}, 'meta': {'app': 'aseprite', 'frameTags': [" + tags
                                        + "], 'slices': [{'name': 'hit', 'keys': []}]}}"))
                        .replace('\'', '"'));
    }

    @Test
    void overlappingTagsEachNumberTheirOwnFramesAndLossesAreNamed() {
        PackPlan plan = pack(
                tagged("{'name': 'a', 'from': 0, 'to': 1}, {'name': 'b', 'from': 1, 'to': 2}"),
                request(64, false, 1, false),
                TestFormats.output("sparrow"),
                folder.resolve("o.xml"));
        assertEquals(List.of("a0000", "a0001", "b0000", "b0001"), names(plan.file()));
        assertTrue(
                plan.losses()
                        .containsAll(List.of(
                                "slices are left behind: hit",
                                "it holds no timing, so set the FPS and loops in the game: a, b")),
                plan.losses().toString());
    }

    @Test
    void aTagStillPlaysItsPicturesWhenAFrameBeforeItIsDropped() {
        Path source = tagged("{'name': 'b', 'from': 1, 'to': 2}");
        PackPlan plan =
                pack(source, request(64, false, 1, true), TestFormats.output("aseprite"), folder.resolve("o.json"));
        assertEquals(List.of("t 0"), plan.droppedFrames());
        assertEquals(
                List.of(Tag.ofRange(0, "b", 0, 1, "forward", 0)),
                Document.read(plan.file()).atlas().tags());
        assertEquals(TestImages.frames(source).subList(1, 3), TestImages.frames(plan.file()));
    }

    @Test
    void aTunedAtlasIsMirroredWhereNeededAndItsTimingsExport() throws IOException {
        Path atlas = tagged("{'name': 'Walk', 'from': 0, 'to': 2}");
        PlayableCharacter bare = Fixtures.playable(Fixtures.open(atlas), StageSide.OPPONENT);
        Path file = NewCharacter.nativeFilePath(atlas);
        Document made = PlaytestCharacterBuilder.character(
                file,
                atlas,
                bare,
                PlaytestCharacterBuilder.guessClips(bare.character().clips()));
        CharacterDef hero = made.characters().get(0);
        assertEquals(
                "walk-right", MirroredClips.linkOf(hero.clipNamed("walk-left").orElseThrow()));
        SavedDocument.write(
                new PlanWriter(UserFolders.in(folder.resolve("home")), List::of),
                DocumentKinds.ANIMATION,
                file,
                made.with(hero.withClip(
                        hero.clipNamed("walk-left").orElseThrow().id(),
                        clip -> MirroredClips.unlink(clip).with(FieldRole.FPS, FieldValue.of(20)))));
        PlayableCharacter tuned = Fixtures.playable(Fixtures.open(file), StageSide.OPPONENT);
        assertEquals(
                List.of(-1.0, 1.0),
                Stream.of("walk-left", "walk-right")
                        .map(name -> Fixtures.poses(tuned, name).get(0).matrix().m00())
                        .toList());
        assertEquals(
                List.of(50, 50, 250, 100, 100, 250),
                Document.read(pack(file, TestFormats.output("aseprite"), "o")).atlas().frames().stream()
                        .map(frame -> frame.attributes().millis())
                        .toList());
        assertEquals(
                "1.0 1.0 5.0 20.0 1.0 1.0 2.5 10.0",
                Pattern.compile("(?:duration|speed)\": ([\\d.]+)")
                        .matcher(Files.readString(pack(file, TestFormats.output("godot"), "g")))
                        .results()
                        .map(found -> found.group(1))
                        .collect(Collectors.joining(" ")));
        Conversion psych = new Conversion(
                file,
                Document.read(file),
                tuned,
                Fixtures.open(file).sheets(tuned.character()),
                TestFormats.layout("psych"),
                "t",
                folder.resolve("mod"));
        Fixtures.WRITER.write(psych.plan(), false, Progress.NONE);
        assertEquals(
                List.of(2, 2, 5),
                List.copyOf(
                        Fixtures.names(Fixtures.playable(Fixtures.open(psych.file()), StageSide.OPPONENT), "walk-right")
                                .stream()
                                .collect(Collectors.groupingBy(
                                        name -> name, TreeMap::new, Collectors.summingInt(name -> 1)))
                                .values()));
    }

    @Test
    void aCharactersOffsetsAndFlipsAreBakedIntoItsFrames() {
        OpenFile file = Fixtures.character(
                folder,
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "singUP:u:5,-3").replace("'flip_x': false", "'flip_x': true"),
                Fixtures.boxed("i0000", 10, 6),
                Fixtures.boxed("u0000", 7, 9));
        assertEquals(played(file.path()), played(pack(file.path(), TestFormats.output("libgdx"), "baked")));
    }

    @Test
    void whatCannotFitIsListedInFullAndNothingIsWritten() throws IOException {
        Fixtures.image(folder.resolve("in/wide.png"), 40, 2);
        Fixtures.image(folder.resolve("in/tall.png"), 2, 50);
        Fixtures.image(folder.resolve("in/small.png"), 2, 2);
        String message = assertThrows(
                        InputException.class,
                        () -> pack(
                                folder.resolve("in"),
                                request(32, true, 1, false),
                                TestFormats.output("hash"),
                                folder.resolve("out/a.json")))
                .getMessage();
        assertTrue(message.contains("\"tall\" (2 x 50), \"wide\" (40 x 2)") && !message.contains("small"), message);
        assertFalse(Files.exists(folder.resolve("out")));
    }

    @Test
    void aCancelledOrRefusedWriteLeavesTheOldFilesWhole() throws IOException {
        Fixtures.image(folder.resolve("in/a.png"), 4, 4);
        Path atlas = pack(folder.resolve("in"), TestFormats.output("hash"), "out/a");
        String before = Files.readString(atlas);
        Fixtures.image(folder.resolve("in/b.png"), 9, 9);
        WritePlan outputs = PackJob.plan(
                        List.of(),
                        List.of(folder.resolve("in")),
                        request(64, false, 1, false),
                        TestFormats.output("hash"),
                        atlas,
                        Progress.NONE)
                .outputs();
        assertEquals(
                ProblemCode.EXISTS,
                assertThrows(InputException.class, () -> Fixtures.WRITER.write(outputs, false, Progress.NONE))
                        .problem()
                        .code());
        assertThrows(
                CancellationException.class,
                () -> Fixtures.WRITER.write(outputs, true, (done, total) -> {
                    if (done == total) throw new CancellationException();
                }));
        outputs.files().forEach(file -> assertTrue(file.toFile().setReadOnly()));
        String locked = assertThrows(InputException.class, () -> Fixtures.WRITER.write(outputs, true, Progress.NONE))
                .getMessage();
        assertTrue(locked.contains("a.json") && locked.contains("a.png"), locked);
        assertEquals(before, Files.readString(atlas));
        assertEquals(4, ImageFile.of(folder.resolve("out/a.png")).width());
        assertEquals(2, folder.resolve("out").toFile().list().length);
    }
}
