package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.Clip;
import pegbar.model.character.PlayableCharacter;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.clip.Timeline;
import pegbar.model.edit.FrameEdits;
import pegbar.model.edit.OffsetEdits;
import pegbar.model.edit.SequenceEdits;
import pegbar.model.geom.Rect;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Turn;
import pegbar.testing.TestRequirements;

class JsonAndGdxAtlasesTest {
    private static final String HASH = """
            {"frames": {"run/01.png": {"frame": {"x":2,"y":2,"w":20,"h":30}, "rotated": true, "trimmed": true, "own": [1],
               "spriteSourceSize": {"x":5,"y":1,"w":20,"h":30}, "sourceSize": {"w":32,"h":40}, "anchor": {"x":0.5,"y":1}},
              // The next.
              "run/02.png": {"frame": {"x":40,"y":2,"w":4,"h":4}}},
             "animations": {"run": ["run/01.png", "run/02.png", "run/01.png"]},
             "meta": {"image":"hero.png", "size":{"w":64,"h":64}, "scale":"1", "smartupdate": "$x$"}}
            """;
    private static final String GDX =
            "hero.png\nsize: 64, 64\nrun\nindex: 1\nbounds: 2, 2, 20, 30\noffsets: 5, 9, 32, 40\nrotate: true\nrun\nindex: 2\nbounds: 40, 2, 4, 4";
    private static final String GDX_OLD =
            "\r\nhero.png\r\nsize: 64,64\r\nformat: RGBA8888\r\nfilter: Nearest,Nearest\r\nrepeat: none\r\nrun\r\n  rotate: true\r\n  xy: 2, 2\r\n  size: 20, 30\r\n  orig: 32, 40\r\n  offset: 5, 9\r\n  index: 1\r\n";

    @TempDir
    Path folder;

    private static String aseprite(int frames, String tags) {
        return IntStream.range(0, frames)
                .mapToObj(i -> "{'filename': 'f" + (9 - i) + "', 'frame': {'x': " + i
                        + ", 'y': 0, 'w': 1, 'h': 1}, 'duration': " + 10 * (i + 1) + "}")
                .collect(Collectors.joining(
                        ",\n ", "{'frames': [\n ", "],\n'meta': {'app': 'aseprite', 'frameTags': [" + tags + "]}}"))
                .replace('\'', '"');
    }

    private static List<Path> corpus() {
        return Stream.of("texturepacker", "aseprite", "libgdx")
                .flatMap(name ->
                        TestRequirements.corpusFiles(name, ".json", ".atlas", ".pack", ".aseprite", ".ase").stream())
                .toList();
    }

    @Test
    void everyFileInTheCorpusOpensWithItsImages() {
        assertTrue(corpus().size() > 60);
        for (Path path : corpus()) {
            OpenFile file = Fixtures.open(path);
            assertEquals(
                    List.of(),
                    Rules.checkText(file).stream()
                            .filter(problem -> problem.severity() != Severity.NOTE)
                            .toList());
            assertFalse(TestImages.frames(path).isEmpty(), path.toString());
            for (Clip clip : file.character(null).clips()) {
                assertFalse(file.playable(file.character(null)).timeline(clip).isEmpty(), path + " " + clip.name());
            }
        }
    }

    @Test
    void theSameArtIsTheSameInEveryLayoutAndRotation() {
        Function<String, Set<List<Integer>>> art = name -> Set.copyOf(TestImages.frames(TestRequirements.corpus(name)));
        assertEquals(
                art.apply("libgdx/new-multi/MultiplePageAtlasMap.atlas"),
                art.apply("libgdx/legacy-multi/MultipleTrimmedPageAtlasMap.atlas"));
        assertEquals(
                art.apply("libgdx/new-multi/MultiplePageAtlasMap.atlas"),
                art.apply("libgdx/new-single/SingleTrimmedPageAtlasMap.atlas"));
        // The two sheets have one frame in common that is rotated in only one.
        Path turned = TestRequirements.corpus("texturepacker/flixel/test-trim-rotation.json");
        int rotated = Document.read(turned).atlas().frames().stream()
                .filter(frame -> frame.isRotated() && frame.name().contains("Scythescraper"))
                .findFirst()
                .orElseThrow()
                .id();
        assertTrue(art.apply("texturepacker/flixel/test-trim.json")
                .contains(TestImages.frames(turned).get(rotated)));
    }

    @Test
    void linkedPacksLoadOnceEachAndAStaleImageNameIsMentioned() {
        OpenFile linked = Fixtures.open(TestRequirements.corpus("texturepacker/pixijs/multi-pack-1.json"));
        assertEquals(
                List.of("multi-pack-1.png", "multi-pack-0.png"),
                linked.sheets(linked.character(null)).pages().stream()
                        .map(CharacterSheets.Image::name)
                        .toList());
        assertTrue(
                Rules.checkText(Fixtures.open(TestRequirements.corpus("texturepacker/flixel/test-trim.json"))).stream()
                        .anyMatch(problem -> problem.code() == ProblemCode.STALE_IMAGE_NAME));
    }

    @Test
    void theWorkedFrameIsTheSameInAllThreeSpellings() {
        for (String text : List.of(HASH, GDX, GDX_OLD)) {
            Frame frame = Fixtures.read("hero", text).atlas().frames().get(0);
            assertEquals(
                    List.of(new Rect(2, 2, 30, 20), new Rect(5, 1, 20, 30), new Rect(0, 0, 32, 40)),
                    List.of(frame.rect(), frame.drawnBounds(), frame.box()));
        }
        assertEquals(
                new Vec2(16, 40),
                Fixtures.read("hero", HASH).atlas().frames().get(0).attributes().pivot());
    }

    @Test
    void aRotatedFrameComesOutUprightAndPremultipliedColoursStraight() throws IOException {
        Fixtures.image(folder.resolve("a.png"), 3, 2);
        Function<Path, List<Integer>> blues = file -> TestImages.frames(file).get(0).stream()
                .map(pixel -> pixel & 255)
                .toList();
        assertEquals(
                List.of(2, 3, 3, 6, 2, 5, 1, 4),
                blues.apply(Fixtures.write(
                        folder.resolve("a.json"),
                        "{\"frames\": {\"f\": {\"frame\": {\"x\":0,\"y\":0,\"w\":2,\"h\":3}, \"rotated\": true}}}")));
        assertEquals(
                List.of(2, 3, 4, 1, 5, 2, 6, 3),
                blues.apply(Fixtures.write(
                        folder.resolve("a.atlas"), "a.png\nsize: 3, 2\nf\nbounds: 0, 0, 2, 3\nrotate: 90\n")));
        TestImages.png(folder.resolve("p.png"), 1, 1, 0x80400080);
        assertEquals(
                List.of(1, 1, 0x808000FF),
                TestImages.frames(
                                Fixtures.write(folder.resolve("p.atlas"), "p.png\npma: true\nf\nbounds: 0, 0, 1, 1\n"))
                        .get(0));
    }

    @ParameterizedTest
    @CsvSource({
        "3,forward,0,0123",
        "3,reverse,0,3210",
        "3,pingpong,0,012321",
        "3,pingpong_reverse,0,321012",
        "1,pingpong,3,0101",
        "1,forward,2,0101",
        "0,pingpong,0,0",
        "2,sideways,1,012"
    })
    void tagsPlayByPosition(int to, String direction, int repeat, String played) {
        Document document = Fixtures.read(
                "a.json",
                aseprite(
                        4,
                        "{'name': 't', 'from': 0, 'to': " + to + ", 'direction': '" + direction + "'"
                                + (repeat > 0 ? ", 'repeat': '" + repeat + "'}" : "}")));
        PlayableCharacter playable = new PlayableCharacter(document.characters().get(0), document.atlas());
        Timeline timeline =
                playable.timeline(playable.character().clipNamed("t").orElseThrow());
        assertEquals(
                played,
                timeline.frames().stream()
                        .map(frame -> Integer.toString(frame.id()))
                        .collect(Collectors.joining()));
        assertEquals(repeat == 0, timeline.loops());
        for (int i = 0; i < timeline.size(); i++) {
            assertEquals(0.01 * (played.charAt(i) - '0' + 1), timeline.secondsOf(i), 1e-7);
        }
    }

    @Test
    void aTagPastTheEndIsReportedAndKept() {
        Document document = Fixtures.read("a.json", aseprite(2, "{'name': 't', 'from': 1, 'to': 2}"));
        assertEquals(
                List.of(ProblemCode.TAG_OUT_OF_RANGE),
                document.problems().stream().map(Problem::code).toList());
        assertTrue(Fixtures.text(document.with(
                        document.atlas().with(document.atlas().frames().get(0).withName("x"))))
                .contains("\"to\": 2"));
    }

    @Test
    void oneEditChangesOneSpan() {
        UnaryOperator<String> moved = text -> {
            Document document = Fixtures.read("hero", text);
            return Fixtures.text(document.with(document.atlas()
                    .with(FrameEdits.moved(document.atlas().frames().get(0), new Vec2(1, 0)))));
        };
        assertEquals(HASH.replace("\"x\":2,", "\"x\":3,").replace(", \"smartupdate\": \"$x$\"", ""), moved.apply(HASH));
        assertEquals(GDX.replace("bounds: 2,", "bounds: 3,"), moved.apply(GDX));
        assertEquals(GDX_OLD.replace("xy: 2,", "xy: 3,"), moved.apply(GDX_OLD));
    }

    @Test
    void inTheCorpusAMovedFrameChangesOneLineAndTheStamp() {
        for (Path path : corpus()) {
            Document document = Document.read(path);
            if (!document.can(AtlasAbility.EDITS) || path.toString().contains("polygon")) continue;
            Function<Document, List<String>> lines = version -> Fixtures.text(version)
                    .lines()
                    .filter(line -> !line.contains("smartupdate"))
                    .map(line -> line.replaceFirst(",$", ""))
                    .toList();
            List<String> before = lines.apply(document);
            List<String> after = lines.apply(document.with(document.atlas()
                    .with(FrameEdits.moved(document.atlas().frames().get(0), new Vec2(1, 0)))));
            assertEquals(before.size(), after.size(), path.toString());
            assertEquals(
                    1,
                    IntStream.range(0, before.size())
                            .filter(i -> !before.get(i).equals(after.get(i)))
                            .count(),
                    path.toString());
        }
    }

    @Test
    void anyRunOfEditsIsReadBackAsItWasMade() {
        String phaser =
                "{'textures': [{'image': 'a.png', 'frames': [{'filename': 'a1', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'pivot': {'x': 0.5, 'y': 0.5}}]},\n{'image': 'b.png', 'frames': [{'filename': 'a2', 'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}]}]}";
        List<String> texts = List.of(
                HASH,
                GDX,
                GDX_OLD,
                GDX + "\n\nb.png\nsize:4,4\nrun\nindex:3\nbounds:0,0,4,4\nsplit:1,1,1,1\n",
                phaser.replace('\'', '"'),
                aseprite(4, "{'name': 'a', 'from': 0, 'to': 1}, {'name': 'b', 'from': 1, 'to': 3}"),
                Fixtures.sparrow("a0000", "a0001", "name='b' x='1' y='1' width='2' height='2' flipX='true'"),
                "a1 = 0 0 2 2\n\na2 = 2 0 2 2\n");
        for (int seed = 0; seed < 1200; seed++) {
            Random random = new Random(seed);
            Document document = Fixtures.read("hero", texts.get(seed % texts.size()));
            for (int step = random.nextInt(6); step >= 0; step--) document = document.with(edited(document, random));
            Document back = Fixtures.read("hero", Fixtures.text(document));
            assertEquals(
                    comparableContent(document.atlas()),
                    comparableContent(back.atlas()),
                    seed + ": " + Fixtures.text(document));
        }
    }

    private static Atlas edited(Document document, Random random) {
        Atlas atlas = document.atlas();
        SequenceEdits sequences = new SequenceEdits(atlas, document.format().findsFramesByPrefix());
        List<SequenceEdits.Group> groups = sequences.groups();
        SequenceEdits.Group group = groups.get(random.nextInt(groups.size()));
        Frame frame = group.frames().get(random.nextInt(group.frames().size()));
        Atlas next =
                switch (random.nextInt(9)) {
                    case 0 -> sequences.inserted(group, frame, List.of(frame.withId(document.nextFrameId())));
                    case 1 -> atlas.frames().size() > 1 ? sequences.without(Set.of(frame.id())) : atlas;
                    case 2 -> sequences.swapped(frame, group.frames().get(0));
                    case 3 -> sequences.renamed(group, "n" + (char) ('a' + random.nextInt(26)) + " <é\"&>");
                    case 4 -> sequences.renumbered(group);
                    case 5 -> atlas.with(FrameEdits.resized(frame, frame.rect().grown(1, 2)));
                    case 6 ->
                        document.can(AtlasAbility.TRIM)
                                ? atlas.with(FrameEdits.withPositionInBox(
                                        frame, new Vec2(random.nextInt(5) - 1, 1 + random.nextInt(5))))
                                : atlas;
                    case 7 ->
                        document.can(AtlasAbility.TURNS)
                                ? atlas.with(
                                        frame.withRect(frame.rect(), frame.isRotated() ? Turn.NONE : document.turn()))
                                : atlas;
                    default ->
                        document.can(AtlasAbility.PIVOTS)
                                ? atlas.with(frame.with(frame.attributes()
                                        .withPivot(random.nextBoolean() ? null : new Vec2(random.nextInt(9), 2))))
                                : atlas;
                };
        return sequences.findDuplicateName(next).isPresent() ? atlas : next;
    }

    private static List<Object> comparableContent(Atlas atlas) {
        return List.of(
                atlas.frames().stream()
                        .sorted(Comparator.comparingInt(Frame::page))
                        .map(frame -> Arrays.asList(
                                frame.name(),
                                frame.page(),
                                frame.rect(),
                                frame.turn(),
                                frame.drawnBounds(),
                                frame.box(),
                                Optional.ofNullable(frame.attributes().pivot()).map(OffsetEdits::roundOffNoise),
                                frame.attributes().millis(),
                                frame.attributes().extras()))
                        .toList(),
                atlas.tags().stream()
                        .filter(tag -> tag.id() >= 0)
                        .map(tag -> List.of(tag.name(), tag.names(), tag.from(), tag.to()))
                        .toList());
    }

    @Test
    void damagedTextsAreReadOrRefusedInWords() {
        Random random = new Random(3);
        int read = 0;
        for (int round = 0; round < 3000; round++) {
            StringBuilder text =
                    new StringBuilder(List.of(HASH, GDX, GDX_OLD, aseprite(2, "{'name': 't', 'from': 0, 'to': 1}"))
                            .get(round % 4));
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(4),
                    List.of("", "-", "\n\n", ":", ",", "9999999999", "[]", "\"").get(random.nextInt(8)));
            try {
                Document document = Fixtures.read("hero", text.toString());
                document.characters()
                        .get(0)
                        .clips()
                        .forEach(new PlayableCharacter(document.characters().get(0), document.atlas())::poses);
                Fixtures.text(document.with(document.atlas()
                        .withFrames(document.atlas().frames().stream()
                                .map(frame -> FrameEdits.moved(frame, new Vec2(1, 1)))
                                .toList())));
                read++;
            } catch (InputException e) {
                assertTrue(e.getMessage().contains("; "), e.getMessage());
            }
        }
        assertTrue(read > 1000);
    }
}
