package pegbar.io.ops.convert;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.document.DocumentKinds;
import pegbar.io.document.SavedDocument;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.edit.AtlasChange;
import pegbar.io.ops.edit.AtlasDependents;
import pegbar.io.ops.pack.PackJobTest;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.Fixtures;
import pegbar.io.write.PlanWriter;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.character.Pose;
import pegbar.model.character.StageSide;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

class CharacterPackTest {
    @TempDir
    Path folder;

    private static PackPlan pack(OpenFile file, PackRequest request, Path mod) {
        PackPlan plan = CharacterPack.plan(file, request, mod, Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), true, Progress.NONE);
        return plan;
    }

    /** For each side, clip and frame: its visible pixels, and where they lie. Also the camera. */
    private static List<Object> played(OpenFile file) {
        CharacterDef character = file.character(null);
        Function<ImageFile, Page> pages = PackRequest.decoder();
        Map<Frame, FrameImage> art = new HashMap<>();
        List<Object> all = new ArrayList<>();
        for (StageSide side : List.of(StageSide.OPPONENT, StageSide.PLAYER)) {
            PlayableCharacter playable = Fixtures.playable(file, side);
            all.add(playable.cameraTarget());
            for (Clip clip : character.clips()) {
                all.add(playable.timeline(clip).duration());
                for (Pose pose : playable.poses(clip)) {
                    FrameImage piece = art.computeIfAbsent(
                            pose.frame().withoutIdentity(),
                            frame -> FrameImage.of(
                                            frame,
                                            pages.apply(file.sheets(character)
                                                    .image(frame.page())
                                                    .orElseThrow()))
                                    .trimmed(0));
                    all.add(List.of(
                            clip.name(),
                            piece.block(),
                            piece.block().width() < 2
                                    ? Vec2.ZERO
                                    : new Vec2(piece.left(), piece.top()).under(pose.matrix())));
                }
            }
        }
        return all;
    }

    private static List<OpenFile> corpus() {
        return Stream.of(
                        "funkin-psych/base/characters/spooky.json",
                        "funkin-psych/base/characters/spirit.json",
                        "funkin-psych/base/characters/senpai.json",
                        "funkin-vslice/base/data/characters/senpai.json",
                        "funkin-vslice/base/data/characters/bf-pixel.json",
                        "funkin-codename/impostor-pixel/data/characters/red-impostor.xml")
                .map(name -> Fixtures.open(TestRequirements.corpus(name)))
                .toList();
    }

    @Test
    void realCharactersPlayTheSameOnOneSheetOrSeveral() {
        int split = 0;
        for (OpenFile file : corpus()) {
            int largest = file.sheets(file.character(null)).atlas().frames().stream()
                    .mapToInt(frame ->
                            (int) Math.max(frame.rect().width(), frame.rect().height()))
                    .max()
                    .orElseThrow();
            List<Object> wanted = played(file);
            for (int limit : List.of(8192, 3 * largest)) {
                PackPlan plan = pack(
                        file,
                        PackJobTest.request(limit, true, 1, limit < 8192),
                        folder.resolve(file.document().format() + "" + limit
                                + file.path().getFileName()));
                assertEquals(wanted, played(Fixtures.open(plan.file())), file.path() + " at " + limit);
                split += plan.pages() > 1 ? 1 : 0;
            }
        }
        assertTrue(split >= 3);
    }

    @Test
    void realCharactersKeepTheirPlaceAndSizeWhenScaled() {
        for (OpenFile file : corpus()) {
            OpenFile half = Fixtures.open(pack(
                            file,
                            PackJobTest.request(8192, false, 0.5, false),
                            folder.resolve(
                                    file.document().format() + "" + file.path().getFileName()))
                    .file());
            PlayableCharacter before = file.playableOnLikelySide(file.character(null));
            PlayableCharacter after = half.playableOnLikelySide(half.character(null));
            assertEquals(0, before.cameraTarget().minus(after.cameraTarget()).length(), 0.01);
            for (Clip clip : before.character().clips()) {
                for (int i = 0; i < before.poses(clip).size(); i++) {
                    Pose was = before.poses(clip).get(i);
                    Vec2 point = was.frame().drawnBounds().centre();
                    Pose now = after.poses(after.character().clip(clip.id()).orElseThrow())
                            .get(i);
                    assertEquals(2 * was.matrix().m00(), now.matrix().m00(), 1e-6);
                    assertEquals(
                            0,
                            point.under(was.matrix())
                                    .minus(point.times(0.5).under(now.matrix()))
                                    .length(),
                            0.71,
                            file.path() + " " + clip.name());
                }
            }
        }
    }

    @Test
    void shrinkingFollowsTheWorkedRuleForPsych() {
        OpenFile file = Fixtures.character(
                folder.resolve("in"),
                "characters/hero.json",
                Fixtures.psych("", "idle:i:5,-6"),
                Fixtures.boxed("i0000", 100, 200));
        CharacterDef half = Fixtures.open(pack(file, PackJobTest.request(64, false, 0.5, false), folder.resolve("out"))
                        .file())
                .character(null);
        assertEquals(
                List.of(2.0, new Vec2(25, 50), new Vec2(5, -6)),
                List.of(
                        half.fields().number(FieldRole.SCALE),
                        half.fields().pair(FieldRole.POSITION),
                        Fixtures.offset(half, "idle")));
    }

    @Test
    void namesThatWouldFindOtherFramesOnSeveralSheetsAreReplaced() {
        String frame = "name='%s' x='%d' y='0' width='6' height='6'";
        OpenFile file = Fixtures.character(
                folder.resolve("in"),
                "characters/hero.json",
                Fixtures.psych("", "idle:i:0,0", "i:i1:1,1"),
                frame.formatted("i0", 0),
                frame.formatted("i1", 1),
                frame.formatted("i0", 2));
        PackPlan plan = pack(file, PackJobTest.request(8, false, 1, false), folder.resolve("out"));
        assertEquals(1, plan.losses().size());
        assertEquals(played(file), played(Fixtures.open(plan.file())));
    }

    @Test
    void inPlaceTheOtherCharactersOfASheetKeepTheirFramesAndFollow() {
        String frame = "name='%s' x='%d' y='0' width='6' height='6'";
        String[] frames = {
            frame.formatted("first0000", 0),
            frame.formatted("i0000", 1),
            frame.formatted("o0000", 2),
            frame.formatted("spare0000", 3)
        };
        OpenFile other = Fixtures.character(
                folder,
                "characters/other.json",
                Fixtures.psych("", "idle:o:0,0").replace("'scale': 1", "'scale': 3"),
                frames);
        OpenFile hero = Fixtures.character(folder, "characters/hero.json", Fixtures.psych("", "idle:i:0,0"), frames);
        List<Object> wanted = List.of(played(hero), played(Fixtures.open(other.path())));
        assertEquals(
                List.of("spare0000"),
                pack(hero, PackJobTest.request(8, false, 1, true), folder).droppedFrames());
        assertEquals(wanted, List.of(played(Fixtures.open(hero.path())), played(Fixtures.open(other.path()))));
        assertEquals(3, Fixtures.open(other.path()).sheets().get(0).pages().size());
    }

    @Test
    void renamingAndRenumberingUpdateEveryCharacterThatUsesTheAtlas() {
        String[] frames = {"L0002", "L0005", "L MISS0000"};
        Fixtures.character(folder, "characters/a.json", Fixtures.psych("", "idle:L0:0,0"), frames);
        Fixtures.character(
                folder,
                "data/characters/b.xml",
                "<character sprite='hero'><anim name='idle' anim='L' indices='5,2,5'/></character>",
                frames);
        OpenFile atlas = Fixtures.open(folder.resolve("images/characters/hero.xml"));
        CharacterSheets sheets = atlas.sheets(atlas.character(null));
        SequenceEdits first = new SequenceEdits(atlas.document().atlas(), true);
        SequenceEdits renamed = new SequenceEdits(first.renamed(first.groups().get(0), "left"), true);
        AtlasDependents users = AtlasDependents.of(sheets, atlas.path(), List::of);
        AtlasChange change = AtlasChange.of(
                sheets,
                sheets.atlasFiles().get(0),
                atlas.document().with(renamed.renumbered(renamed.groups().get(0))),
                users,
                Map.of());
        change.documents()
                .forEach((path, document) -> SavedDocument.write(
                        new PlanWriter(UserFolders.in(folder.resolve("home")), List::of),
                        DocumentKinds.ANIMATION,
                        path,
                        document));
        assertEquals(
                List.of("left0000", "left0001"),
                Fixtures.names(
                        Fixtures.playable(Fixtures.open(folder.resolve("characters/a.json")), StageSide.OPPONENT),
                        "idle"));
        assertEquals(
                List.of("left0001", "left0000", "left0001"),
                Fixtures.names(
                        Fixtures.playable(Fixtures.open(folder.resolve("data/characters/b.xml")), StageSide.OPPONENT),
                        "idle"));
        assertEquals(
                List.of("idle in a.json", "idle in b.xml"),
                AtlasChange.of(
                                sheets,
                                sheets.atlasFiles().get(0),
                                atlas.document().with(first.renamed(Map.of(0, "elsewhere"))),
                                users,
                                Map.of())
                        .brokenClips());
        assertThrows(
                InputException.class,
                () -> AtlasChange.of(
                        sheets,
                        sheets.atlasFiles().get(0),
                        atlas.document().with(first.renamed(Map.of(0, "L0005"))),
                        users,
                        Map.of()));
    }
}
