package pegbar.io.format.phaser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.batch.FileMove;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.clip.Timeline;
import pegbar.model.draw.Filter;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;

/** The expected orders and times follow from Animation.js and AnimationState.js of Phaser 3.90 and 4.3. */
class PhaserAnimsFileTest {
    private static final String ABC =
            "'frames': [{'key': 'hero', 'frame': 'a'}, {'key': 'hero', 'frame': 'b', 'keyframe': true}, {'key': 'hero', 'frame': 'c'}]";

    @TempDir
    Path game;

    private Path write(String name, String json) {
        return Fixtures.write(game.resolve(name), json.replace('\'', '"'));
    }

    private Path atlas(String name, String... frames) {
        Fixtures.image(game.resolve(name).resolveSibling("page.png"), 16, 16);
        return write(
                name,
                Stream.of(frames)
                        .map(frame -> "'" + frame + "': {'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 6}}")
                        .collect(Collectors.joining(", ", "{'meta': {'image': 'page.png'}, 'frames': {", "}}")));
    }

    private OpenFile open(String fields) {
        return Fixtures.open(write("assets/anims.json", "{'anims': [{'key': 'go', " + fields + "}]}"));
    }

    /** Each frame's name and milliseconds, and three dots if the clip loops. */
    private static String played(OpenFile file) {
        PlayableCharacter playable = file.playable(file.character(null));
        Timeline timeline =
                playable.timeline(playable.character().clipNamed("go").orElseThrow());
        return IntStream.range(0, timeline.size())
                .mapToObj(i -> timeline.frames().get(i).name() + "=" + Math.round(timeline.secondsOf(i) * 1000))
                .collect(Collectors.joining(" ", "", timeline.loops() ? " ..." : ""));
    }

    @Test
    void onlySmallArtIsUnsmoothed() throws IOException {
        Path atlas = atlas("assets/hero.json", "a", "b", "c");
        OpenFile small = open(ABC);
        assertEquals(Filter.NEAREST, small.playable(small.character(null)).filter());
        Files.writeString(atlas, Files.readString(atlas).replace("\"h\": 6", "\"h\": 300"));
        OpenFile large = open(ABC);
        assertEquals(Filter.LINEAR, large.playable(large.character(null)).filter());
    }

    @Test
    void timesFramesAsPhaserDoes() {
        atlas("assets/hero.json", "a", "b", "c");
        Map.of(
                        "'type': 'frame'", "a=42 b=42 c=42",
                        "'duration': 600", "a=200 b=200 c=200",
                        "'duration': 600, 'frameRate': null", "a=200 b=200 c=200",
                        "'duration': 600, 'frameRate': 10, 'repeat': -1", "a=100 b=100 c=100 ...",
                        "'frameRate': 10, 'repeat': 1", "a=100 b=100 c=100 a=100 b=100 c=100",
                        "'frameRate': 10, 'yoyo': true", "a=100 b=100 c=100 b=100 a=100",
                        "'frameRate': 10, 'yoyo': true, 'repeat': -1", "a=100 b=100 c=100 b=100 ...",
                        "'frameRate': 10, 'yoyo': true, 'repeat': 1",
                                "a=100 b=100 c=100 b=100 a=100 b=100 c=100 b=100 a=100",
                        "'frameRate': 10, 'repeat': 1, 'repeatDelay': 50", "a=100 b=100 c=250 a=100 b=100 c=100",
                        "'frameRate': 10, 'yoyo': true, 'repeat': -1, 'repeatDelay': 50",
                                "a=100 b=100 c=100 b=100 a=150 ...")
                .forEach((fields, expected) -> assertEquals(expected, played(open(ABC + ", " + fields)), fields));
        assertEquals(
                "a=100 b=30 c=100",
                played(open(ABC.replace("'keyframe': true", "'duration': 30") + ", 'frameRate': 10")));
    }

    @Test
    void theTimeScaleAppliesAndTheFirstOfTwoNamesPlays() {
        atlas("assets/hero.json", "a", "b", "c");
        assertEquals(
                "a=50 b=50 c=50",
                played(Fixtures.open(write(
                        "assets/anims.json",
                        "{'globalTimeScale': 2, 'anims': [{'key': 'go', 'frameRate': 10, " + ABC
                                + "}, {'key': 'go', 'frames': []}]}"))));
    }

    @Test
    void anAssetPackGivesAtlasesSpriteSheetsAndImages() {
        atlas("assets/hero.json", "wrong");
        Path red = Fixtures.image(game.resolve("assets/art/red.png"), 16, 16);
        atlas("assets/art/all.json", "a10", "a9");
        Fixtures.image(game.resolve("assets/art/cells.png"), 16, 16);
        write(
                "assets/data/files.json",
                "{'one': {'path': 'assets/art', 'files': [{'type': 'atlas', 'key': 'hero', 'atlasURL': 'all.json', 'textureURL': 'red.png'}, {'type': 'image', 'key': 'cells'},"
                        + "{'type': 'spritesheet', 'key': 'sheet', 'url': 'cells.png', 'frameConfig': {'frameWidth': 4, 'margin': 1, 'spacing': 1, 'startFrame': 2}}]}}");
        OpenFile file = open(
                "'frameRate': 10, 'defaultTextureKey': 'hero', 'frames': [{'frame': 'a9'}, {'key': 'sheet', 'frame': 2}, {'key': 'cells'}, {}]");
        assertEquals("a9=100 2=100 __BASE=100 a10=100", played(file));
        assertEquals(
                red, file.sheets(file.character(null)).image(0).orElseThrow().path());
        List<Pose> poses = Fixtures.poses(file.playable(file.character(null)), "go");
        assertEquals(new Rect(6, 6, 4, 4), poses.get(1).frame().rect());
        assertEquals(
                new Vec2(-2, -3),
                new Vec2(poses.get(0).matrix().m20(), poses.get(0).matrix().m21()));
        assertEquals("a9=100 a10=100", played(open("'frameRate': 10, 'frames': 'hero'")));
    }

    @Test
    void withoutAPackAnAtlasIsFoundByItsFrames() {
        atlas("assets/art/other.json", "a");
        atlas("assets/art/sprites.json", "a", "b", "c");
        assertEquals("a=100 b=100 c=100", played(open(ABC + ", 'frameRate': 10")));
    }

    @Test
    void aMissingTextureOrFrameIsAnError() {
        assertEquals(
                List.of(ProblemCode.MISSING_FILE),
                Rules.checkText(open(ABC)).stream().map(Problem::code).toList());
        atlas("assets/hero.json", "a", "c");
        assertEquals(
                List.of(ProblemCode.NO_SUCH_FRAME),
                Rules.checkText(open(ABC)).stream().map(Problem::code).toList());
    }

    @Test
    void aRenamedFrameIsFollowed() {
        OpenFile atlas = Fixtures.open(atlas("assets/hero.json", "a", "b", "c"));
        OpenFile user = open(ABC);
        Document renamed =
                atlas.document().with(new SequenceEdits(atlas.document().atlas(), false).renamed(Map.of(1, "z")));
        Map<Path, Document> changed = AtlasDependents.of(atlas.sheets(atlas.character(null)), atlas.path(), List::of)
                .updateForRenamedFrames(
                        Map.of(), FileCache.realPath(atlas.path()), renamed, lost -> assertEquals("", lost));
        assertEquals(
                List.of(Fixtures.text(user.document()).replace("\"b\"", "\"z\"")),
                changed.values().stream().map(Fixtures::text).toList());
    }

    @Test
    void anAtlasThatAPackNamesIsNotMovedAway() {
        Path atlas = atlas("assets/all.json", "a", "b", "c");
        write(
                "assets/pack.json",
                "{'one': {'files': [{'type': 'atlas', 'key': 'hero', 'atlasURL': 'all.json', 'textureURL': 'red.png'}]}}");
        Fixtures.image(game.resolve("assets/red.png"), 16, 16);
        Path user = open(ABC).path();
        InputException refusal = assertThrows(
                InputException.class, () -> FileMove.plan(atlas, atlas.resolveSibling("b.json"), List::of));
        assertEquals(ProblemCode.IN_USE, refusal.problem().code());
        FileMove.plan(user, user.resolveSibling("moves.json"), List::of).write(Fixtures.WRITER);
        assertEquals("a=42 b=42 c=42", played(Fixtures.open(user.resolveSibling("moves.json"))));
    }

    @Test
    void anAtlasThatNoFileNamesIsFoundAgainAfterARename() {
        Path atlas = atlas("assets/hero.json", "a", "b", "c");
        Path user = open(ABC).path();
        FileMove.plan(atlas, atlas.resolveSibling("knight.json"), List::of).write(Fixtures.WRITER);
        assertEquals("a=42 b=42 c=42", played(Fixtures.open(user)));
    }

    @Test
    void randomEditsReadBack() {
        atlas("assets/hero.json", "a", "b", "c");
        Random random = new Random(1);
        String clip = "{'key': 'go',\r\n\t'type': 'frame', 'frameRate': 10.0, " + ABC + "}";
        for (int round = 0; round < 150; round++) {
            Path path = write(
                    "assets/anims.json",
                    List.of("{'anims': [" + clip + ", " + clip + "]}", clip, "\uFEFF{'anims': [\n" + clip + ",\n]}")
                            .get(round % 3));
            Document document = Document.read(path);
            List<Clip> clips = new ArrayList<>(document.characters().get(0).clips());
            if (random.nextBoolean()) {
                clips.add(new Clip(-1, Fields.withDefaults(PhaserFields.CLIP))
                        .with(FieldRole.NAME, FieldValue.of("\"new\"")));
            }
            clips.replaceAll(old -> {
                List<ListedFrame> entries = new ArrayList<>(ListedFrame.of(old));
                entries.add(random.nextInt(entries.size() + 1), ListedFrame.of("hero", "c"));
                entries.replaceAll(entry -> random.nextInt(4) == 0 ? entry.withDuration(random.nextInt(99)) : entry);
                Collections.shuffle(entries, random);
                return ListedFrame.replaceAll(old, entries.subList(random.nextInt(entries.size() + 1), entries.size()))
                        .with(PhaserFields.YOYO, FieldValue.of(random.nextBoolean()));
            });
            Collections.shuffle(clips, random);
            byte[] saved =
                    document.with(document.characters().get(0).withClips(clips)).bytes();
            assertEquals(
                    clips.stream().map(Clip::fields).toList(),
                    Document.read(path, saved).characters().get(0).clips().stream()
                            .map(Clip::fields)
                            .toList(),
                    new String(saved, UTF_8));
        }
    }
}
