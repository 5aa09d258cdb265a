package pegbar.io.ops.pack;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.ProblemCode;
import pegbar.model.work.Progress;

/** Examples of what must survive when an atlas is read and packed. */
class PackKeepsAtlasDataTest {
    @TempDir
    Path folder;

    private void copy(String name) throws IOException, URISyntaxException {
        Path from = Path.of(requireNonNull(getClass().getResource("/pegbar/io/atlases/" + name))
                .toURI());
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path to = folder.resolve(from.relativize(file).toString());
                Files.createDirectories(to.getParent());
                Files.copy(file, to);
            }
        }
    }

    /** Packs as the command does when no format is named. */
    private PackPlan pack(String out, double scale, boolean drop, String... inputs) {
        Map<Boolean, List<Path>> paths =
                Stream.of(inputs).map(folder::resolve).collect(Collectors.partitioningBy(Files::isDirectory));
        List<OpenFile> files =
                requireNonNull(paths.get(false)).stream().map(Fixtures::open).toList();
        Path file = folder.resolve(out);
        PackPlan plan = PackJob.plan(
                files,
                requireNonNull(paths.get(true)),
                PackJobTest.request(8192, false, scale, drop),
                PackJob.defaultFormat(files, file).orElseThrow(),
                file,
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), true, Progress.NONE);
        return plan;
    }

    private String text(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(text(name));
    }

    private void replace(String name, String old, String now) throws IOException {
        assertTrue(text(name).contains(old));
        Fixtures.write(folder.resolve(name), text(name).replace(old, now.replace('\'', '"')));
    }

    private List<String> names(String atlas) {
        return Document.read(folder.resolve(atlas)).atlas().frames().stream()
                .map(Frame::name)
                .toList();
    }

    /** Each clip as its name and the names of the frames that it plays. */
    private List<String> clips(String atlas) {
        OpenFile file = Fixtures.open(folder.resolve(atlas));
        PlayableCharacter playable = file.playableOnLikelySide(file.character(null));
        return playable.character().clips().stream()
                .map(Clip::name)
                .map(name -> name + "=" + Fixtures.names(playable, name))
                .toList();
    }

    private List<String> godotClips(String file) throws IOException {
        return Pattern.compile("(?s)\"frames\": \\[(.*?)\"name\": &\"(.*?)\"")
                .matcher(text(file))
                .results()
                .map(clip -> clip.group(2) + "="
                        + Pattern.compile("SubResource")
                                .matcher(clip.group(1))
                                .results()
                                .count())
                .toList();
    }

    @Test
    void asepriteJsonPackedOntoItselfKeepsItsFormatAndTiming() throws Exception {
        copy("own-format");
        JsonNode tags = json("s.json").at("/meta/frameTags");
        pack("s.json", 1, false, "s.json");
        assertEquals(tags, json("s.json").at("/meta/frameTags"));
        assertEquals(300, json("s.json").at("/frames/1/duration").asInt());
    }

    @Test
    void tagsKeepTheirDataAndColourAndLayersStay() throws Exception {
        copy("aseprite-extras");
        pack("o.json", 1, false, "s.json");
        assertEquals("damage=3", json("o.json").at("/meta/frameTags/0/data").asText());
        assertEquals("#ff0000ff", json("o.json").at("/meta/frameTags/0/color").asText());
        assertEquals(json("s.json").at("/meta/layers"), json("o.json").at("/meta/layers"));
        assertEquals("o.png", json("o.json").at("/meta/image").asText());
        assertTrue(pack("x.xml", 1, false, "s.json")
                .losses()
                .contains("these fields of the atlas are left behind: layers, color, data"));
    }

    @Test
    void theUserDataOfAnAsepriteFilesTagsReachesItsJson() throws IOException {
        ByteBuffer file = ByteBuffer.allocate(196).order(ByteOrder.LITTLE_ENDIAN);
        file.putInt(196)
                .putChar((char) 0xA5E0)
                .putShort((short) 1)
                .putShort((short) 1)
                .putShort((short) 1)
                .putShort((short) 32);
        file.position(128).putInt(68).putChar((char) 0xF1FA).putShort((short) 2).putShort((short) 100);
        // One tag called "a", and then its user data: an empty text, and a colour.
        file.position(144).putInt(36).putChar((char) 0x2018).putShort((short) 1);
        file.position(177).putShort((short) 1).put((byte) 'a');
        file.putInt(16).putChar((char) 0x2020).putInt(3).putShort((short) 0).put(new byte[] {1, 2, 3, -1});
        Path source = Files.write(folder.resolve("a.aseprite"), file.array());
        Fixtures.WRITER.write(
                PackJob.plan(
                                List.of(Fixtures.open(source)),
                                List.of(),
                                PackJobTest.request(64, false, 1, false),
                                TestFormats.output("aseprite"),
                                folder.resolve("o.json"),
                                Progress.NONE)
                        .outputs(),
                false,
                Progress.NONE);
        assertEquals(
                "{'name':'a','from':0,'to':0,'direction':'forward','color':'#010203ff','data':''}",
                json("o.json").at("/meta/frameTags/0").toString().replace('"', '\''));
    }

    @Test
    void imagesThatAreAddedToAnAtlasLeaveItsOwnFieldsAlone() throws Exception {
        copy("aseprite-extras");
        Fixtures.image(folder.resolve("more/b1.png"), 3, 3);
        pack("s.json", 1, false, "s.json", "more");
        assertEquals(List.of("a=[a0, a1]", "b=[b1]"), clips("s.json"));
        assertEquals("damage=3", json("s.json").at("/meta/frameTags/0/data").asText());
    }

    @Test
    void libgdxNamesAndPageSettingsStayInEitherLayout() throws Exception {
        copy("libgdx-names");
        pack("o.atlas", 1, false, "s.atlas");
        Path other = folder.resolve("new.atlas");
        Fixtures.WRITER.write(
                PackJob.plan(
                                List.of(Fixtures.open(folder.resolve("s.atlas"))),
                                List.of(),
                                PackJobTest.request(8192, false, 1, false),
                                TestFormats.output("libgdx"),
                                other,
                                Progress.NONE)
                        .outputs(),
                false,
                Progress.NONE);
        for (String name : List.of("o.atlas", "new.atlas")) {
            assertTrue(
                    text(name)
                            .lines()
                            .toList()
                            .containsAll(
                                    List.of("tile_01", "tile_02", "repeat: xy", "filter: MipMapLinearLinear,Nearest")),
                    text(name));
            assertFalse(text(name).contains("index: 1"));
            assertEquals(name.equals("new.atlas"), text(name).contains("bounds:"));
            assertEquals(TestImages.frames(folder.resolve("s.atlas")), TestImages.frames(folder.resolve(name)));
        }
    }

    @Test
    void scalingFollowsIntoNinePatchesAndStatedScales() throws IOException {
        Fixtures.image(folder.resolve("s.png"), 8, 8);
        Fixtures.write(
                folder.resolve("s.atlas"),
                "s.png\nsize: 8, 8\nscale: 0.5\nbox\nbounds: 0, 0, 8, 8\noffsets: 0, 0, 8, 8\nsplit: 2, 2, 1, 3\npad: -1, -1, 1, 1\n");
        pack("o.atlas", 2, false, "s.atlas");
        assertEquals(
                "o.png\nsize: 16, 16\nscale: 1\nbox\nbounds: 0, 0, 16, 16\nsplit: 4, 4, 2, 6\npad: -1, -1, 2, 2\n",
                text("o.atlas"));
    }

    @Test
    void aRegionAtAnAngleThatCannotBeReadIsNotPacked() {
        Fixtures.image(folder.resolve("s.png"), 8, 8);
        Fixtures.write(folder.resolve("s.atlas"), "s.png\nsize: 8, 8\narm\nbounds: 0, 0, 2, 6\nrotate: 270\n");
        assertEquals(
                ProblemCode.CANNOT_HOLD,
                assertThrows(InputException.class, () -> pack("s.atlas", 1, false, "s.atlas"))
                        .problem()
                        .code());
    }

    @Test
    void aFrameNumberMayStandInBrackets() throws Exception {
        copy("bracket-numbers");
        pack("o.tres", 1, false, "art");
        assertEquals(List.of("Idle=3", "Run=3"), godotClips("o.tres"));
        pack("x.xml", 1, false, "art");
        assertEquals(List.of("Idle (1)", "Idle (2)", "Idle (3)", "Run (1)", "Run (2)", "Run (3)"), names("x.xml"));
        assertEquals(
                List.of("[Idle (1), Idle (2), Idle (3)]", "[Run (1), Run (2), Run (3)]"),
                clips("x.xml").stream().map(clip -> clip.replaceAll(".*=", "")).toList());
        pack("g.atlas", 1, false, "art");
        assertEquals(List.of("Idle=[Idle_0, Idle_1, Idle_2]", "Run=[Run_0, Run_1, Run_2]"), clips("g.atlas"));
    }

    @Test
    void aFrameNumberMayStandAnywhere() {
        Stream.of(
                        "10_die",
                        "9_die",
                        "walk_01_left",
                        "walk_02_left",
                        "walk_01_up",
                        "walk_02_up",
                        "hit1_0",
                        "hit2_0",
                        "Jump [1]",
                        "p2_icon")
                .forEach(name -> Fixtures.image(folder.resolve("art/" + name + ".png"), 2, 2));
        pack("o.json", 1, false, "art");
        assertEquals(
                List.of(
                        "die=[9_die, 10_die]",
                        "hit1=[hit1_0]",
                        "hit2=[hit2_0]",
                        "Jump=[Jump [1]]",
                        "p2_icon=[p2_icon]",
                        "walk_left=[walk_01_left, walk_02_left]",
                        "walk_up=[walk_01_up, walk_02_up]"),
                clips("o.json"));
        pack("x.xml", 1, false, "art");
        assertTrue(
                names("x.xml").containsAll(List.of("die0000", "die0001", "walk_left0001", "p2_icon")),
                names("x.xml").toString());
    }

    @Test
    void aTagWithoutANamePlaysItsOwnFrames() throws Exception {
        copy("unnamed-tag");
        List<String> clips = clips("e.aseprite");
        assertEquals(2, clips.size());
        assertTrue(clips.stream().anyMatch(clip -> clip.matches("unnamed=\\[e\\d+, e\\d+]")), clips.toString());
    }

    @Test
    void eachSplitLayerHasEveryTag() throws Exception {
        copy("split-layers");
        assertEquals(
                List.of(
                        "idle (body)=[kid (body) 0.aseprite, kid (body) 1.aseprite]",
                        "idle (hat)=[kid (hat) 0.aseprite, kid (hat) 1.aseprite]",
                        "jump (body)=[kid (body) 2.aseprite, kid (body) 3.aseprite]",
                        "jump (hat)=[kid (hat) 2.aseprite, kid (hat) 3.aseprite]"),
                clips("s.json"));
    }

    @Test
    void splitLayersStayInStepWhenFramesAreDropped() throws Exception {
        copy("split-layers");
        replace("s.json", "\"from\": 0", "'from': 1");
        List<List<Integer>> before = TestImages.frames(folder.resolve("s.json"));
        pack("o.json", 1, true, "s.json");
        assertEquals(
                List.of(
                        "idle (body)=[kid (body) 0.aseprite]",
                        "idle (hat)=[kid (hat) 0.aseprite]",
                        "jump (body)=[kid (body) 1.aseprite, kid (body) 2.aseprite]",
                        "jump (hat)=[kid (hat) 1.aseprite, kid (hat) 2.aseprite]"),
                clips("o.json"));
        assertEquals(
                Stream.of(1, 2, 3, 5, 6, 7).map(before::get).toList(), TestImages.frames(folder.resolve("o.json")));
    }

    @Test
    void tagsOfOneNameAreNamedAfterTheirFiles() throws Exception {
        copy("same-tag");
        pack("o.tres", 1, false, "hero.aseprite", "slime.aseprite");
        assertEquals(
                List.of("hero_idle", "slime_idle"),
                godotClips("o.tres").stream()
                        .map(clip -> clip.replaceAll("=.*", ""))
                        .toList());
    }

    /** Flixel applies the flag in FlxSprite.checkFlipX and again in FlxFrame.prepareMatrix, so the two cancel. */
    @Test
    void aFramesFlipIsKeptAndChangesNoPixelAsInFlixel() throws Exception {
        copy("frame-flip");
        assertEquals(List.of(TestImages.read(folder.resolve("a.png"))), TestImages.frames(folder.resolve("a.xml")));
        pack("o.xml", 1, false, "a.xml");
        assertEquals(text("a.xml").replace("a.png", "o.png"), text("o.xml"));
        assertEquals(TestImages.read(folder.resolve("a.png")), TestImages.read(folder.resolve("o.png")));
    }

    @Test
    void phasersKeysCountFromZeroAndCelsAndSlicesFollow() throws Exception {
        copy("phaser-keys");
        replace(
                "s.json",
                "\"scale\": \"1\",",
                "'scale': '1', 'layers': [{'cels': [{'frame': 0, 'data': 'x'}, {'frame': 3, 'data': 'y'}]}],"
                        + " 'slices': [{'name': 'hit', 'data': 'z', 'keys': [{'frame': 3, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': 2}}]}],");
        pack("out/s.json", 2, true, "s.json");
        assertEquals(List.of("walk=[0, 1]"), clips("out/s.json"));
        JsonNode meta = json("out/s.json").get("meta");
        assertEquals(
                "[{'cels':[{'frame':1,'data':'y'}]}]",
                meta.get("layers").toString().replace('"', '\''));
        assertEquals(
                "[{'name':'hit','data':'z','keys':[{'frame':1,'bounds':{'x':2,'y':2,'w':4,'h':4}}]}]",
                meta.get("slices").toString().replace('"', '\''));
        RepackEdit repack = RepackEdit.of(
                Fixtures.open(folder.resolve("s.json")), PackJobTest.request(64, false, 1, true), Progress.NONE);
        assertEquals(
                List.of("0", "1"),
                repack.change().documents().values().iterator().next().atlas().frames().stream()
                        .map(Frame::name)
                        .toList());
    }
}
