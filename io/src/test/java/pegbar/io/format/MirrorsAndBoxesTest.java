package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.character.ClipMarker;
import pegbar.model.character.MirroredClips;
import pegbar.model.edit.CharacterEdits;
import pegbar.model.edit.HurtBoxProposal;
import pegbar.model.edit.MarkerCopies;
import pegbar.model.edit.SliceImport;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.image.Turn;
import pegbar.model.pack.FrameImage;

/** Linked mirrors, and the edits that make many boxes at once. */
class MirrorsAndBoxesTest {
    private static final String TEXT = """
            {"format_version": 1, "sheets": ["s.json"], "animations": [
              {"name": "run", "tag": "run", "fps": 10, "events": [{"frame": 1, "name": "step"}]},
              {"name": "back", "mirror_of": "run", "note": 1}]}
            """;

    @TempDir
    Path folder;

    private static Document read(String text) {
        return Fixtures.read("hero.character.json", text);
    }

    private static Clip clip(Document document, String name) {
        return document.characters().get(0).clipNamed(name).orElseThrow();
    }

    private static Document edit(Document document, String name, UnaryOperator<Clip> change) {
        return document.with(
                document.characters().get(0).withClip(clip(document, name).id(), change));
    }

    private static List<String> markers(Clip clip) {
        return ClipMarker.of(clip).stream()
                .filter(marker -> marker.role() != FieldRole.EVENTS)
                .map(marker -> marker.name() + " " + marker.kind() + " " + marker.from() + "-" + marker.to() + " "
                        + FieldValue.of(List.of(
                                        marker.area().x(),
                                        marker.area().y(),
                                        marker.area().width(),
                                        marker.area().height()))
                                .display())
                .toList();
    }

    @Test
    void anEditOfEitherClipIsWrittenOnceInTheOriginal() {
        for (String name : List.of("run", "back")) {
            Document edited = edit(read(TEXT), name, clip -> clip.with(FieldRole.FPS, FieldValue.of(12)));
            edited = edit(
                    edited,
                    name,
                    clip -> ClipMarker.of(clip).get(0).withName("stomp").putIn(clip));
            assertEquals(TEXT.replace("10", "12").replace("step", "stomp"), Fixtures.text(edited));
            assertEquals(12, clip(edited, "back").fields().number(FieldRole.FPS));
            assertTrue(clip(edited, "back").fields().flag(FieldRole.FLIP));
        }
    }

    @Test
    void theLinkFollowsARenameAndADeletedOriginalLeavesAWholeClip() {
        Document renamed = edit(read(TEXT), "run", clip -> clip.with(FieldRole.NAME, FieldValue.of("dash")));
        assertEquals(
                TEXT.replace("name\": \"run", "name\": \"dash").replace("of\": \"run", "of\": \"dash"),
                Fixtures.text(renamed));
        Document alone = renamed.with(
                CharacterEdits.deleteClip(0).apply(renamed.characters().get(0)));
        Clip back = clip(read(Fixtures.text(alone)), "back");
        assertEquals("", MirroredClips.linkOf(back));
        assertEquals(
                List.of("run", "step"),
                List.of(
                        back.fields().text(FieldRole.TAG),
                        ClipMarker.of(back).get(0).name()));
        assertTrue(back.fields().flag(FieldRole.FLIP));
    }

    @Test
    void aValueTypedIntoAMirrorIsKeptAndReported() {
        String text = TEXT.replace("\"note\": 1", "\"fps\": 3");
        assertTrue(read(text).problems().get(0).message().contains("its own FPS has no effect"));
        assertEquals(
                text.replace("10", "12"),
                Fixtures.text(edit(read(text), "back", clip -> clip.with(FieldRole.FPS, FieldValue.of(12)))));
    }

    @Test
    void anyEditsLeaveAFileThatPlaysAsTheEditedCharacterDoes() {
        Random random = new Random(21);
        for (int round = 0; round < 40; round++) {
            Document document = read(TEXT);
            for (int step = 0;
                    step < 12 && !document.characters().get(0).clips().isEmpty();
                    step++) {
                CharacterDef now = document.characters().get(0);
                Clip clip = now.clips().get(random.nextInt(now.clips().size()));
                String name = "n" + step;
                document = document.with(
                        switch (random.nextInt(7)) {
                            case 0 -> MirroredClips.linkOf(clip).isEmpty() ? MirroredClips.addMirror(now, clip) : now;
                            case 1 -> CharacterEdits.deleteClip(clip.id()).apply(now);
                            case 2 -> CharacterEdits.duplicateClip(clip.id()).apply(now);
                            case 3 -> now.withClip(clip.id(), one -> one.with(FieldRole.NAME, FieldValue.of(name)));
                            case 4 -> now.withClip(clip.id(), MirroredClips::unlink);
                            case 5 ->
                                now.withClip(
                                        clip.id(),
                                        one -> one.with(FieldRole.FLIP, FieldValue.of(random.nextBoolean())));
                            default ->
                                now.withClip(
                                        clip.id(),
                                        ClipMarker.create(clip, FieldRole.BOXES, "hit", 0, 1, new Rect(1, 2, 3, 4))
                                                ::putIn);
                        });
                assertEquals(summary(document), summary(read(Fixtures.text(document))), Fixtures.text(document));
            }
        }
    }

    private static List<Object> summary(Document document) {
        return document.characters().get(0).clips().stream()
                .<Object>map(clip -> List.of(
                        clip.name(),
                        MirroredClips.linkOf(clip),
                        clip.fields().text(FieldRole.TAG),
                        clip.fields().flag(FieldRole.FLIP),
                        ClipMarker.of(clip)))
                .toList();
    }

    @Test
    void aCopyTakesThePlaceOfItsNamesakeOnlyInsideTheRange() {
        Clip clip = clip(read(TEXT), "run");
        ClipMarker wide = ClipMarker.create(clip, FieldRole.BOXES, "hit", 0, 5, new Rect(0, 0, 9, 9));
        ClipMarker small = wide.withArea(new Rect(1, 1, 2, 2));
        assertEquals(
                List.of("hit hit 0-1 0, 0, 9, 9", "hit hit 4-5 0, 0, 9, 9", "hit hit 2-3 1, 1, 2, 2"),
                markers(MarkerCopies.copyOver(wide.putIn(clip), small, 2, 3, false)));
        assertEquals(
                List.of("hit hit 2-5 0, 0, 9, 9", "hit hit 0-0 1, 1, 2, 2", "hit hit 1-1 1, 1, 2, 2"),
                markers(MarkerCopies.copyOver(wide.putIn(clip), small, 0, 1, true)));
    }

    @Test
    void slicesBecomeBoxesOnTheFramesOfEachClipAndImportingAgainAddsNothing() throws IOException {
        Fixtures.image(folder.resolve("s.png"), 16, 16);
        String frame =
                "{\"filename\": \"s N\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 16, \"h\": 16}, \"duration\": 100}";
        Fixtures.write(folder.resolve("s.json"), """
                {"frames": [FRAMES], "meta": {"app": "https://www.aseprite.org/", "image": "s.png",
                 "frameTags": [{"name": "run", "from": 1, "to": 4, "direction": "forward"}],
                 "slices": [
                  {"name": "SwordHitbox", "keys": [{"frame": 2, "bounds": {"x": 9, "y": 1, "w": 6, "h": 2}, "pivot": {"x": 1, "y": 1}},
                                                   {"frame": 4, "bounds": {"x": 0, "y": 0, "w": 0, "h": 0}}]},
                  {"name": "white", "data": "hurt", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 2, "w": 5, "h": 9}},
                                                             {"frame": 4, "bounds": {"x": 3, "y": 2, "w": 5, "h": 9}}]}]}}
                """.replace(
                        "FRAMES",
                        String.join(
                                ",",
                                List.of("0", "1", "2", "3", "4").stream()
                                        .map(n -> frame.replace("N", n))
                                        .toList())));
        OpenFile file = Fixtures.open(Fixtures.write(folder.resolve("hero.character.json"), TEXT));
        var playable = file.playable(file.character(null));
        CharacterDef imported = SliceImport.apply(playable, List.of(playable.atlas()));
        List<String> expected = List.of(
                "SwordHitbox hit 1-2 9, 1, 6, 2",
                "white hurt 0-2 2, 2, 5, 9",
                "white hurt 3-3 3, 2, 5, 9",
                "SwordHitbox attach 1-2 10, 2, 0, 0");
        assertEquals(expected, markers(clip(file.document().with(imported), "back")));
        assertEquals(imported, SliceImport.apply(playable.with(imported), List.of(playable.atlas())));
    }

    @Test
    void theProposedBoxCoversTheBodyButNotTheSwordAndFollowsACrouch() {
        Optional<Rect> standing =
                body("..####......", "..####......", "..##########", "..####......", "..####......", "..#..#......");
        assertEquals(Optional.of(new Rect(2, 0, 4, 6)), standing);
        Optional<Rect> crouching =
                body("............", "............", "............", "..####......", "..####......", "..####......");
        assertEquals(
                List.of("hurt hurt 0-1 2, 0, 4, 6", "hurt hurt 2-2 2, 3, 4, 3"),
                markers(HurtBoxProposal.putIn(
                        clip(read(TEXT), "run"), List.of(standing, standing, crouching, body("...")))));
    }

    private static Optional<Rect> body(String... rows) {
        Page page = Page.of(
                rows[0].length(),
                rows.length,
                Arrays.stream(rows)
                        .flatMapToInt(String::chars)
                        .map(letter -> letter == '#' ? 0xFF112233 : 0)
                        .toArray());
        Frame frame = FrameImage.of("f", page).frame(0, 0, 0, 0, Turn.NONE);
        return HurtBoxProposal.bodyOf(frame.sprite(page));
    }
}
