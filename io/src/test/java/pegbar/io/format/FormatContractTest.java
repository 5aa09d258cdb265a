package pegbar.io.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import pegbar.io.InputException;
import pegbar.io.assets.GameFileSearch;
import pegbar.io.assets.OpenFile;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Atlas;
import pegbar.model.atlas.Frame;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.field.FieldRole;
import pegbar.model.field.FieldValue;
import pegbar.model.geom.Rect;
import pegbar.model.pack.PackOptions;
import pegbar.model.work.Progress;

/**
 * What every registered format promises. A format is tested on the files that its outputs write, and on those in the
 * test resource folder {@code pegbar/io/format/samples/ID}. It must have at least one of either.
 */
class FormatContractTest {
    private static final int WIDTH = 9;
    private static final int HEIGHT = 5;

    @TempDir
    Path folder;

    /** The width, height and pixels of each image that {@link #pack} packs. */
    private final Set<List<Integer>> pictures = new HashSet<>();

    static Stream<Format> readableFormats() {
        return Formats.all().stream().filter(format -> !format.fileEndings().isEmpty());
    }

    @Test
    void idsAreUniqueAndReleasedOnesStay() {
        List<String> formats = Formats.all().stream().map(Format::id).toList();
        List<String> outputs = Formats.outputs().stream().map(AtlasOutput::id).toList();
        assertEquals(formats.size(), Set.copyOf(formats).size(), formats.toString());
        assertEquals(outputs.size(), Set.copyOf(outputs).size(), outputs.toString());
        assertTrue(formats.containsAll(List.of(
                "sparrow packer psych native vslice codename ron texturepacker aseprite-json aseprite libgdx animate"
                        .split(" ", -1))));
        assertTrue(outputs.containsAll(
                List.of("sparrow hash array phaser pixi aseprite libgdx libgdx-legacy godot".split(" ", -1))));
    }

    @ParameterizedTest
    @MethodSource("readableFormats")
    void readingThenWritingGivesTheSameBytes(Format format) throws Exception {
        for (Path file : samples(format)) {
            Document document = Document.read(file);
            assertEquals(format, document.format(), file.toString());
            assertEquals(List.of(), document.problems(), file.toString());
            assertArrayEquals(Files.readAllBytes(file), document.bytes());
            // A document that is not edited skips the format's writer, so the writer is also called directly.
            ParsedFile parsed = document.parsed();
            assertEquals(parsed.source().text(), parsed.write(parsed.content()), file.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("readableFormats")
    void aSearchOfAFolderFindsItsFiles(Format format) throws Exception {
        for (Path file : samples(format)) {
            assertTrue(format.matchesFileName(file.toString()), file.toString());
            assertTrue(GameFileSearch.mayBeSupportedFile(file), file.toString());
            assertTrue(format.isAtlas() || GameFileSearch.mayBeCharacter(file), file.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("readableFormats")
    void oneEditChangesOneSpan(Format format) throws Exception {
        for (Path file : samples(format)) {
            Document before = Document.read(file);
            Document after = format.isAtlas() ? withFirstFrameMoved(before) : withFirstClipRenamed(before);
            if (format.isAtlas()
                    ? !before.can(AtlasAbility.EDITS)
                    : before.parsed()
                            .whyReadOnly(before.characters().get(0), true)
                            .isPresent()) {
                assertThrows(InputException.class, after::bytes, "a file that is only read refuses an edit");
                continue;
            }
            String change = change(Fixtures.text(before), Fixtures.text(after));
            assertTrue(change.matches(format.isAtlas() ? "\\d{0,3} -> \\d{1,4}" : " -> Z"), file + ": " + change);
            assertTrue(Document.read(file, after.bytes()).hasSameSavedValues(after), file.toString());
        }
    }

    @ParameterizedTest
    @MethodSource("pegbar.io.testing.TestFormats#readableOutputs")
    void whatIsPackedReadsBack(AtlasOutput output) throws IOException {
        Path file = pack(output);
        Document document = Document.read(file);
        assertEquals(output.format(), document.format());
        assertEquals(Optional.of(output), AtlasOutput.of(document));
        assertEquals(pictures, Set.copyOf(TestImages.frames(file)));

        // Packing the atlas again patches its own text.
        Path again = folder.resolve("again" + output.fileEnding());
        write(List.of(Fixtures.open(file)), List.of(), output, again);
        assertEquals(TestImages.frames(file), TestImages.frames(again));
    }

    @ParameterizedTest
    @MethodSource("pegbar.io.testing.TestFormats#readableOutputs")
    void packingUnsavedEditsEqualsSavingAndThenPacking(AtlasOutput output) throws IOException {
        Path file = pack(output);
        Document document = Document.read(file);
        List<Frame> old = document.atlas().frames();
        Frame added = old.get(1).withId(document.nextFrameId()).withName("extra");
        Document edited = document.with(new Atlas(
                List.of(old.get(2), added, old.get(0).withName("renamed")),
                document.atlas().tags(),
                List.of()));

        Path unsaved = folder.resolve("unsaved/a" + output.fileEnding());
        Path saved = folder.resolve("saved/a" + output.fileEnding());

        write(List.of(OpenFile.resolve(file, edited, List::of)), List.of(), output.keepingNames(), unsaved);
        Files.write(file, edited.bytes());
        write(List.of(Fixtures.open(file)), List.of(), output.keepingNames(), saved);
        assertTrue(Files.readString(saved).contains("extra"));
        assertEquals(Files.readString(saved), Files.readString(unsaved));
    }

    @Test
    void aBlankCharacterIsReadAsItsOwnFormat() {
        for (Format format : Formats.all()) {
            if (!(format instanceof CharacterFormat characters)) continue;
            Document blank = Document.blank(characters, folder.resolve("new" + characters.newFileEnding()));
            assertEquals(format, blank.format());
            assertEquals(1, blank.characters().size());
        }
    }

    private List<Path> samples(Format format) throws IOException, URISyntaxException {
        List<Path> files = new ArrayList<>();
        URL own = FormatContractTest.class.getResource("samples/" + format.id());
        if (own != null) {
            try (Stream<Path> all = Files.list(Path.of(own.toURI()))) {
                all.map(Document::mainFile)
                        .distinct()
                        .filter(file -> format.matchesFileName(file.toString()))
                        .forEach(files::add);
            }
        }
        if (format instanceof AtlasFormat atlas) {
            for (AtlasOutput output : atlas.outputs()) files.add(pack(output));
        }
        assertFalse(files.isEmpty(), "add a file to the test resources, in pegbar/io/format/samples/" + format.id());
        return files;
    }

    /** Packs three images with clear edges, so that trimming and rotation have something to do. */
    private Path pack(AtlasOutput output) throws IOException {
        Path images = folder.resolve("images");
        Random random = new Random(1);
        for (int frame = 0; frame < 3; frame++) {
            int margin = frame;
            int[] pixels = IntStream.range(0, WIDTH * HEIGHT)
                    .map(i -> i % WIDTH < margin || i / WIDTH < margin ? 0 : random.nextInt() | 0xFF000000)
                    .toArray();
            TestImages.png(images.resolve("walk_" + frame + ".png"), WIDTH, HEIGHT, pixels);
            pictures.add(IntStream.concat(IntStream.of(WIDTH, HEIGHT), IntStream.of(pixels))
                    .boxed()
                    .toList());
        }
        Path out = folder.resolve(output.id() + output.fileEnding());
        write(List.of(), List.of(images), output, out);
        return out;
    }

    private static void write(List<OpenFile> files, List<Path> images, AtlasOutput output, Path out) {
        PackOptions options = new PackOptions(256, 2, 0, 0, true, false, true, true, 1);
        PackPlan plan = PackJob.plan(files, images, PackRequest.of(options, List::of), output, out, Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
    }

    private static Document withFirstFrameMoved(Document document) {
        List<Frame> frames = new ArrayList<>(document.atlas().frames());
        Frame old = frames.get(0);
        Rect moved = new Rect(
                old.rect().x() + 1000,
                old.rect().y(),
                old.rect().width(),
                old.rect().height());
        frames.set(0, new Frame(old.id(), old.name(), old.page(), moved, old.turn(), old.frame(), old.attributes()));
        return document.with(
                new Atlas(frames, document.atlas().tags(), document.atlas().slices()));
    }

    private static Document withFirstClipRenamed(Document document) {
        CharacterDef character = document.characters().get(0);
        List<Clip> clips = new ArrayList<>(character.clips());
        clips.set(
                0, clips.get(0).with(FieldRole.NAME, FieldValue.of(clips.get(0).name() + "Z")));
        return document.with(character.withClips(clips));
    }

    /** What remains of two texts without their common start and end, as "old -> new". */
    private static String change(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int start = 0;
        while (start < shorter && before.charAt(start) == after.charAt(start)) start++;
        int end = 0;
        while (start + end < shorter
                && before.charAt(before.length() - 1 - end) == after.charAt(after.length() - 1 - end)) {
            end++;
        }
        return before.substring(start, before.length() - end) + " -> " + after.substring(start, after.length() - end);
    }
}
