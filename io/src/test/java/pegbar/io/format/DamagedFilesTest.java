package pegbar.io.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.InputException;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.unpack.UnpackJob;
import pegbar.io.review.DiffJob;
import pegbar.io.rules.Rules;
import pegbar.io.scene.ObjFile;
import pegbar.io.scene.SceneFile;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Tag;
import pegbar.model.check.ProblemCode;
import pegbar.model.pack.PackOptions;
import pegbar.model.scene.Renderable;
import pegbar.model.work.Progress;

/** Files as hands and other programs spoil them. */
class DamagedFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"\"n/a\"", "null"})
    void aValueThatIsNoNumberIsNeverSilentlyZero(String value) {
        String text = "{\"frames\": {\"a\": {\"frame\":\n{\"x\": " + value
                + ", \"y\": \"2\", \"w\": 4, \"h\": 4}}}, \"meta\": {\"image\": \"a.png\"}}";
        assertEquals(
                List.of("bad-value 2:7"),
                Fixtures.read("a.json", text).problems().stream()
                        .map(problem -> problem.code() + " " + problem.place().line() + ":"
                                + problem.place().column())
                        .toList());
    }

    @Test
    void aCommentEndsAtABareCarriageReturnExceptWhereTheGameSaysNot() {
        assertEquals(
                TestFormats.format("psych"),
                Fixtures.read(
                                "a.json",
                                ("// mine\n" + Fixtures.PSYCH).replace("\r", "").replace('\n', '\r'))
                        .format());
        String ron = ("// mine\n" + Fixtures.RON).replace("\r", "").replace('\n', '\r');
        assertTrue(assertThrows(InputException.class, () -> Fixtures.read("a.ron", ron))
                .getMessage()
                .contains("carriage return"));
    }

    @Test
    void aSceneSaysWhatItDoesNotDraw(@TempDir Path folder) {
        SceneFile scene = SceneFile.read(
                Path.of("a.json"),
                "{'entities': [{'name': 'a', 'renderable': {'type': ' Model', 'model_path': 'a.obj'}}, {'name': 'b', 'renderable': {'type': 'modle'}}]}"
                        .replace('\'', '"')
                        .getBytes(UTF_8));
        assertEquals(
                new Renderable.Model("a.obj"), scene.scene().entities().get(0).renderable());
        assertTrue(scene.problems().get(0).message().contains("\"modle\""));
        Fixtures.write(folder.resolve("a.mtl"), "");
        assertTrue(ObjFile.read(
                        Fixtures.write(
                                folder.resolve("a.obj"),
                                "mtllib a.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"),
                        any -> true)
                .problems()
                .get(0)
                .message()
                .contains("wood"));
    }

    @Test
    void aZoneOnASlotThatNoLayerHasIsNamed(@TempDir Path folder) {
        Fixtures.image(folder.resolve("a.png"), 4, 4);
        Path file = Fixtures.write(
                folder.resolve("a.character.json"),
                "{'format_version': 1, 'layers': [{'name': 'hat', 'sheet': 'a.png', 'grid': '4x4'}], 'zones': [{'name': 'z', 'from': ['#000000'], 'slots': ['hat', 'HAT']}], 'animations': []}"
                        .replace('\'', '"'));
        assertEquals(
                List.of(true),
                Rules.checkText(Fixtures.open(file)).stream()
                        .filter(problem -> problem.message().contains("slot"))
                        .map(problem -> problem.message().contains("\"HAT\""))
                        .toList());
    }

    @Test
    void layersUnpackAndAClipOfEndlessFramesIsNotPacked(@TempDir Path folder) {
        Fixtures.image(folder.resolve("scout.png"), 8, 4);
        Path layered = Fixtures.write(
                folder.resolve("a.character.json"),
                "{'format_version': 1, 'layers': [{'sheet': 'scout.png', 'grid': '4x4', 'rows': ['walk']}], 'animations': [{'name': 'walk', 'tag': 'walk', 'fps': 9}]}"
                        .replace('\'', '"'));
        assertEquals(
                2,
                UnpackJob.plan(Fixtures.open(layered), folder.resolve("out"), PackRequest.decoder(), Progress.NONE)
                        .files()
                        .size());
        OpenFile endless = Fixtures.open(Fixtures.write(
                folder.resolve("a.ron"), Fixtures.RON.replace("frame_count: 9", "frame_count: 2147483647")));
        assertEquals(
                ProblemCode.TOO_LARGE,
                assertThrows(
                                InputException.class,
                                () -> PackJob.plan(
                                        List.of(endless),
                                        List.of(),
                                        PackRequest.of(PackOptions.DEFAULT, List::of),
                                        TestFormats.output("hash"),
                                        folder.resolve("out.json"),
                                        Progress.NONE))
                        .problem()
                        .code());
    }

    @Test
    void anEndlessOffsetIsNoMove(@TempDir Path folder) {
        OpenFile file =
                Fixtures.character(folder, "characters/hero.json", Fixtures.psych("", "idle:a:1,1e999"), "a0000");
        assertEquals(List.of(), DiffJob.compare(file, file, PackRequest.decoder(), Progress.NONE));
    }

    @Test
    void aPingPongOfOneFrameEndsHoweverOftenItRepeats() {
        Atlas atlas = Fixtures.read("a.xml", Fixtures.sparrow("a0000")).atlas();
        List<Tag> tags = IntStream.range(0, 50)
                .mapToObj(id -> Tag.ofRange(id, "a" + id, 0, 0, "pingpong", Integer.MAX_VALUE))
                .toList();
        assertEquals(
                atlas.frames(),
                atlas.withTags(tags).animation("a49").orElseThrow().playOrder());
    }
}
