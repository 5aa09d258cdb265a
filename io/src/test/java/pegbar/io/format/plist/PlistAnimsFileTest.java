package pegbar.io.format.plist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ListedFrame;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.clip.Timeline;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.field.Fields;

/** The expected values follow from how cocos2d's AnimationCache reads each key. */
class PlistAnimsFileTest {
    private static final Path SAMPLES = Path.of("src/test/resources/pegbar/io/format/samples");
    private static final String PLAIN =
            "<plist><dict><key>animations</key><dict><key>walk</key><dict><key>delay</key><real>0.25</real>"
                    + "<key>frames</key><array><string>walk_1.png</string></array></dict></dict></dict></plist>";

    @TempDir
    Path game;

    private Path atlas;
    private String timed;

    @BeforeEach
    void makeGame() throws IOException {
        atlas = Fixtures.write(game.resolve("old.plist"), Files.readString(SAMPLES.resolve("plist/old.plist")));
        Fixtures.image(game.resolve("old.png"), 16, 16);
        timed = Files.readString(SAMPLES.resolve("plist-anims/moves.plist"));
    }

    private OpenFile open(String text) {
        return Fixtures.open(Fixtures.write(game.resolve("moves.plist"), text));
    }

    @Test
    void bothFormatsFindTheirFramesAndKeepTheirTime() {
        Map.of(PLAIN, List.of(0.25), timed, List.of(0.3, 0.3)).forEach((text, seconds) -> {
            OpenFile file = open(text);
            PlayableCharacter playable = file.playable(file.character(null));
            Timeline timeline = playable.timeline(playable.character().clips().get(0));
            assertEquals(
                    seconds,
                    IntStream.range(0, timeline.size())
                            .mapToObj(timeline::secondsOf)
                            .toList());
            assertEquals("walk_1.png", timeline.frames().get(0).name());
            assertEquals(List.of(), Rules.checkText(file));
        });
    }

    @Test
    void aRenamedFrameIsFollowed() {
        for (String text : List.of(PLAIN, timed)) {
            open(text);
            OpenFile sheet = Fixtures.open(atlas);
            Document renamed = sheet.document()
                    .with(new SequenceEdits(sheet.document().atlas(), false).renamed(Map.of(0, "step")));
            Map<Path, Document> changed = AtlasDependents.of(sheet.sheets(sheet.character(null)), atlas, List::of)
                    .updateForRenamedFrames(
                            Map.of(), FileCache.realPath(atlas), renamed, lost -> assertEquals("", lost));
            assertEquals(
                    List.of(text.replace("walk_1.png", "step")),
                    changed.values().stream().map(Fixtures::text).toList());
        }
    }

    @Test
    void randomEditsReadBack() {
        Random random = new Random(1);
        for (int round = 0; round < 60; round++) {
            boolean withUnits = round % 2 == 0;
            Document document = Fixtures.read(game.resolve("a.plist").toString(), withUnits ? timed : PLAIN);
            CharacterDef character = document.characters().get(0);
            List<Clip> clips = new ArrayList<>(character.clips());
            clips.add(
                    random.nextInt(2),
                    new Clip(-1, Fields.withDefaults(character.clipSpecs()))
                            .with(FieldRole.NAME, FieldValue.of("a<b")));
            clips.replaceAll(clip -> ListedFrame.replaceAll(
                    clip.with(FieldRole.FRAME_TIME, FieldValue.of(random.nextInt(9) / 4.0)),
                    random.ints(random.nextInt(4), 1, 4)
                            .mapToObj(n -> ListedFrame.of("", "f" + n).withDuration(withUnits ? n : 1))
                            .toList()));
            byte[] saved = document.with(character.withClips(clips)).bytes();
            assertEquals(
                    describe(clips),
                    describe(Document.read(game.resolve("a.plist"), saved)
                            .characters()
                            .get(0)
                            .clips()));
        }
    }

    private static List<String> describe(List<Clip> clips) {
        return clips.stream()
                .map(clip -> clip.name()
                        + clip.fields().number(FieldRole.FRAME_TIME)
                        + ListedFrame.of(clip).stream()
                                .map(entry -> entry.frame() + entry.duration().orElse(1))
                                .toList())
                .toList();
    }
}
