package pegbar.io.ops.pack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.FieldAssignments;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/** What Phaser and PixiJS need of an export. The engines themselves run in {@code WebEnginesTest}. */
class WebExportsTest {
    private static final int FRAMES = 12;

    @TempDir
    Path folder;

    /** An atlas of frames that are 8 x 3 and 3 x 8 in turn. {@code %s} in the text stands for the frames. */
    private Path atlas(String text, IntFunction<String> start) throws IOException {
        TestImages.png(
                folder.resolve("art.png"),
                8 * FRAMES,
                8,
                new Random(1).ints(64 * FRAMES).map(pixel -> pixel | 0xFF000000).toArray());
        String frames = IntStream.range(0, FRAMES)
                .mapToObj(i -> start.apply(i) + "'frame': {'x': " + 8 * i + ", 'y': 0, "
                        + (i % 2 == 0 ? "'w': 8, 'h': 3}}" : "'w': 3, 'h': 8}}"))
                .collect(Collectors.joining(", "));
        return Fixtures.write(folder.resolve("art.json"), text.formatted(frames).replace('\'', '"'));
    }

    private Path aseprite(String meta) throws IOException {
        return atlas(
                "{'frames': {%s}, 'meta': {'app': 'aseprite', 'image': 'art.png', " + meta + "}}",
                i -> "'art " + i + "': {'duration': " + (i == 1 ? 250 : 100) + ", ");
    }

    private Path walk() throws IOException {
        return aseprite("'frameTags': [{'name': 'walk', 'from': 0, 'to': 2, 'repeat': '1'}]");
    }

    private Path multiAtlas() throws IOException {
        return atlas(
                "{'textures': [{'image': 'art.png', 'scale': 0.2, 'frames': [%s]}], 'meta': {}}",
                i -> "{'filename': 'run" + i + "', ");
    }

    private Path hash(String more) throws IOException {
        return atlas(
                "{'frames': {%s}, " + more + "'meta': {'image': 'art.png', 'scale': '2'}}", i -> "'f" + i + "': {");
    }

    private static PackRequest request(int limit, boolean rotate) {
        return PackRequest.of(new PackOptions(limit, 0, 0, 0, rotate, false, true, true, 1), List::of);
    }

    private PackPlan pack(Path source, String format, String out, int limit, boolean rotate) {
        PackPlan plan = PackJob.plan(
                List.of(Fixtures.open(source)),
                List.of(),
                request(limit, rotate),
                TestFormats.output(format),
                folder.resolve(out),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), true, Progress.NONE);
        return plan;
    }

    private PackPlan pack(Path source, String format, String out) {
        return pack(source, format, out, 256, false);
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }

    private String compact(String name, String pointer) throws IOException {
        return json(name).at(pointer).toString().replace('"', '\'');
    }

    private List<String> names(String atlas) {
        return Document.read(folder.resolve(atlas)).atlas().frames().stream()
                .map(Frame::name)
                .toList();
    }

    private static boolean mentionsPhaser(List<String> losses) {
        return losses.stream().anyMatch(line -> line.contains("Phaser"));
    }

    @ParameterizedTest
    @CsvSource({
        "phaser, o.json, false, false",
        "hash, o.json, true, true",
        "array, o.json, true, true",
        "sparrow, o.xml, true, true",
        "pixi, o.json, true, false"
    })
    void rotationIsNeverUsedForPhaserAndNamedWherePhaserMayMeetIt(
            String format, String out, boolean rotates, boolean warns) throws IOException {
        PackPlan plan = pack(multiAtlas(), format, out, 256, true);
        assertEquals(
                rotates, Document.read(plan.file()).atlas().frames().stream().anyMatch(Frame::isRotated));
        assertEquals(warns, mentionsPhaser(plan.losses()));
        RepackEdit repack = RepackEdit.of(Fixtures.open(plan.file()), request(256, true), Progress.NONE);
        assertEquals(
                rotates,
                repack.change().documents().values().iterator().next().atlas().frames().stream()
                        .anyMatch(Frame::isRotated));
        assertEquals(warns, mentionsPhaser(repack.losses()));
        assertFalse(mentionsPhaser(pack(multiAtlas(), format, "upright/" + out).losses()));
    }

    @Test
    void phasersAnimationFileHasTheTimingAndFollowsItsAtlas() throws IOException {
        assertEquals(
                List.of(),
                pack(walk(), "phaser", "hero.json").losses().stream()
                        .filter(line -> line.contains("timing"))
                        .toList());
        assertEquals(
                "{'key':'walk','type':'frame','frameRate':10,'repeat':0,'frames':[{'key':'hero','frame':'walk0000'},"
                        + "{'key':'hero','frame':'walk0001','duration':250},{'key':'hero','frame':'walk0002'}]}",
                compact("hero.anims.json", "/anims/0"));

        Path animations = folder.resolve("hero.anims.json");
        String tuned = Files.readString(animations).replace("\"frameRate\": 10", "\"frameRate\":   7");
        Files.writeString(animations, tuned);
        pack(folder.resolve("hero.json"), "phaser", "hero.json");
        assertEquals(tuned, Files.readString(animations));
        pack(folder.resolve("hero.json"), "phaser", "twin.json");
        assertEquals(tuned.replace("\"hero\"", "\"twin\""), Files.readString(folder.resolve("twin.anims.json")));
    }

    @Test
    void packingAgainKeepsWhatWasTunedInTheAnimationFile() throws IOException {
        String mine = "{'key': 'mine', 'frames': [{'key': 'hero', 'frame': 'go0000'}, {'key': 'other', 'frame': 'x'}]}";
        String go =
                "{'key': 'go', 'frameRate': 7, 'delay': 5, 'yoyo': true, 'frames': [{'key': 'hero', 'frame': 'go0000', 'duration': 9}]}";
        Path animations = Fixtures.write(
                folder.resolve("hero.anims.json"),
                ("{'anims': [" + go + ", {'key': 'stale', 'frames': [{'key': 'hero', 'frame': 'gone'}]}, " + mine
                                + "], 'globalTimeScale': 1}")
                        .replace('\'', '"'));
        pack(hash("'animations': {'go': ['f0']}, "), "phaser", "hero.json");
        assertTrue(
                Files.readString(animations).replace('"', '\'').startsWith("{'anims': [" + go + ", " + mine + ", {"));
        assertEquals("'f'", compact("hero.anims.json", "/anims/2/key"));

        pack(hash("'animations': {'go': ['f1', 'f0']}, "), "phaser", "hero.json");
        String frames = "'frames':[{'key':'hero','frame':'go0000'},{'key':'hero','frame':'go0001'";
        assertEquals(
                "{'key':'go','frameRate':7,'delay':5,'yoyo':true," + frames + "}]}",
                compact("hero.anims.json", "/anims/0"));

        pack(aseprite("'frameTags': [{'name': 'go', 'from': 0, 'to': 1}]"), "phaser", "hero.json");
        assertEquals(
                "{'key':'go','frameRate':10,'delay':5," + frames + ",'duration':250}],'repeat':-1}",
                compact("hero.anims.json", "/anims/0"));
    }

    @Test
    void aNewAsepriteFileHasPositionKeysAndAReplacedOneKeepsItsKind() throws IOException {
        List<String> positions =
                IntStream.range(0, FRAMES).mapToObj(Integer::toString).toList();
        for (int pass = 0; pass < 2; pass++) {
            assertFalse(mentionsPhaser(pack(multiAtlas(), "aseprite", "a.json").losses()));
            assertEquals(positions, names("a.json"));
        }
        pack(walk(), "aseprite", "b.json");
        assertEquals(positions, names("b.json"));

        Files.copy(walk(), folder.resolve("named.json"));
        assertTrue(mentionsPhaser(pack(walk(), "aseprite", "named.json").losses()));
        assertEquals(names("art.json"), names("named.json"));
    }

    @Test
    void slicesFollowTheFramesOfATagThatIsWrittenOut() throws IOException {
        pack(
                aseprite(
                        "'frameTags': [{'name': 'swing', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse', 'data': 'x'}],"
                                + " 'slices': [{'name': 'hit', 'keys': [{'frame': 1, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}}]}]"),
                "aseprite",
                "o.json");
        assertEquals(
                "[{'name':'swing','from':0,'to':3,'direction':'forward','data':'x'}]",
                compact("o.json", "/meta/frameTags"));
        // The frames are 2, 1, 0, 1, and the slice is hidden only on 0.
        JsonNode keys = json("o.json").at("/meta/slices/0/keys");
        assertEquals(List.of("0", "2", "3"), keys.findValuesAsText("frame"));
        assertEquals(List.of("2", "0", "2"), keys.findValuesAsText("w"));
    }

    @Test
    void aStatedScaleStaysOnlyInItsOwnKindOfFile() throws IOException {
        assertTrue(pack(multiAtlas(), "pixi", "a.json")
                .losses()
                .contains("the scale that the atlas states is left behind: 0.2"));
        pack(multiAtlas(), "hash", "b.json");
        pack(hash(""), "pixi", "c.json");
        pack(hash("'animations': {'go': ['f0', 'f1']}, "), "pixi", "d.json");
        List<String> scales = new ArrayList<>();
        for (String name : List.of("a.json", "b.json", "c.json", "d.json")) {
            scales.add(json(name).at("/meta/scale").asText());
        }
        assertEquals(List.of("1", "1", "1", "2"), scales);
    }

    @Test
    void anAnimationLargerThanAPageIsRefusedForPixiAndNumberedInAHash() throws IOException {
        Path source = aseprite("'frameTags': [{'name': 'back', 'from': 0, 'to': 11, 'direction': 'reverse'}]");
        InputException refusal = assertThrows(InputException.class, () -> pack(source, "pixi", "p.json", 12, false));
        assertTrue(String.valueOf(refusal.getMessage()).contains("cannot hold \"back\""));
        assertTrue(pack(source, "hash", "h.json", 12, false).pages() > 1);
        assertFalse(json("h.json").has("animations"));
        assertEquals(picturesOfAnimations(source), picturesOfAnimations(folder.resolve("h.json")));
    }

    @Test
    void everyListedAnimationIsWholeOnItsPageWhateverFramesItShares() throws IOException {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            String lists = IntStream.range(0, 2 + seed / 2)
                    .mapToObj(tag -> "'t" + tag + "': "
                            + random.ints(1 + random.nextInt(4), 0, FRAMES)
                                    .mapToObj(i -> "'f" + i + "'")
                                    .toList())
                    .collect(Collectors.joining(", "));
            Path source = hash("'animations': {" + lists + "}, ");
            PackPlan plan = pack(source, "pixi", seed + "/o.json", 16, seed % 2 == 0);
            assertTrue(plan.pages() > 1);
            Set<String> all = new HashSet<>();
            for (Path file : plan.outputs().files().stream()
                    .filter(path -> path.toString().endsWith(".json"))
                    .toList()) {
                JsonNode page = new ObjectMapper().readTree(file.toFile());
                page.get("frames").fieldNames().forEachRemaining(name -> assertTrue(all.add(name), name));
                page.path("animations")
                        .forEach(list -> list.forEach(
                                name -> assertTrue(page.get("frames").has(name.asText()), lists)));
            }
            assertEquals(picturesOfAnimations(source), picturesOfAnimations(plan.file()), lists);
        }
    }

    private static Map<String, List<List<Integer>>> picturesOfAnimations(Path path) {
        OpenFile file = Fixtures.open(path);
        Atlas atlas = file.sheets(file.character(null)).atlas();
        List<List<Integer>> pictures = TestImages.frames(path);
        Map<String, List<List<Integer>>> result = new TreeMap<>();
        atlas.animations()
                .forEach(animation -> result.put(
                        animation.name(),
                        animation.playOrder().stream()
                                .map(atlas.frames()::indexOf)
                                .map(pictures::get)
                                .toList()));
        return result;
    }

    @Test
    void renamingAFrameRenamesItInTheListsOfAnimations() throws IOException {
        Document renamed = FieldAssignments.applyToFrame(
                Fixtures.open(hash("'animations': {'go': ['f0', 'f1', 'f0']}, ")), "f0", List.of("name=first"));
        assertTrue(Fixtures.text(renamed).contains("\"go\": [\"first\", \"f1\", \"first\"]"));
    }
}
