package pegbar.cli;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.OpenFile;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngDecoder;
import pegbar.io.ops.pack.PageEdits;
import pegbar.io.pack.LooseImages;
import pegbar.io.store.UserFolders;
import pegbar.io.testing.ChildJvm;
import pegbar.io.testing.Fixtures;
import pegbar.model.atlas.Frame;
import pegbar.model.image.Page;
import pegbar.model.pack.FrameImage;

/** Images of every kind serve as frames and as pages, and no file of a folder is passed over in silence. */
class ImageKindsTest {
    private static final Path FILES = Path.of("../io/src/test/resources/pegbar/io/image");

    @TempDir
    Path folder;

    /** All that a command printed. It must succeed. */
    private String run(Object... args) {
        StringWriter said = new StringWriter();
        int status = Cli.run(
                Stream.of(args).map(String::valueOf).toArray(String[]::new),
                new PrintWriter(said),
                new PrintWriter(said),
                UserFolders.in(folder.resolve("home")),
                (paths, roots, at) -> {});
        assertEquals(0, status, said.toString());
        return said.toString();
    }

    private Path copy(String name, String to) throws IOException {
        Files.createDirectories(requireNonNull(folder.resolve(to).getParent()));
        return Files.copy(FILES.resolve(name), folder.resolve(to));
    }

    private static List<String> names(Path atlas) {
        return Document.read(atlas).atlas().frames().stream().map(Frame::name).toList();
    }

    @Test
    void everyImageOfAMixedFolderIsPacked() {
        run("pack", FILES.resolve("mixed"), "-o", folder.resolve("o.json"));
        assertEquals(List.of("anim0000", "anim0001", "run0", "run1", "run2", "run3"), names(folder.resolve("o.json")));
    }

    @Test
    void asepriteFilesAreUsedAndAllOthersAreNamed() throws IOException {
        copy("hero.aseprite", "f/hero.aseprite");
        List<String> others = List.of("a.psd", "b.txt", "c.svg", "d.avif", "e.tif", "sub/f.kra", "g", ".h.png");
        others.forEach(name -> Fixtures.write(folder.resolve("f").resolve(name), "x"));
        for (String said : List.of(
                run("pack", folder.resolve("f"), "-o", folder.resolve("o.json")),
                run("convert", folder.resolve("f"), "--to", "psych", "-o", folder.resolve("mod")))) {
            assertTrue(said.contains(".h.png, a.psd, b.txt, c.svg, d.avif, e.tif, g, sub/f.kra"), said);
        }
        assertTrue(names(folder.resolve("o.json")).contains("hero_idle0001"));
    }

    @Test
    void aNinePatchLosesItsGuidesAndTheNinthFrameDoesNot() throws IOException {
        copy("button.9.png", "ui/button.9.png");
        copy("mixed/run0.png", "ui/walk.9.png");
        run("pack", folder.resolve("ui"), "-o", folder.resolve("ui.atlas"));
        assertEquals(List.of("button", "walk.9"), names(folder.resolve("ui.atlas")));
        Frame button =
                Document.read(folder.resolve("ui.atlas")).atlas().frames().get(0);
        assertEquals(
                List.of(8.0, 8.0), List.of(button.rect().width(), button.rect().height()));
        assertTrue(Files.readString(folder.resolve("ui.atlas")).contains("split: 2, 2, 2, 2"));
    }

    private Path atlasOn(Path image) {
        return Fixtures.write(
                folder.resolve("p.json"),
                ("{'frames': {'tile': {'frame': {'x': 0, 'y': 0, 'w': 32, 'h': 32}}}, 'meta': {'image': '"
                                + image.getFileName() + "'}}")
                        .replace('\'', '"'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run1.webp", "run2.tga", "run3.jfif"})
    void aPageOfAnyKindIsDrawnAndIsNeverWrittenOver(String name) throws IOException {
        Path image = copy("mixed/" + name, name);
        Path atlas = atlasOn(image);
        run("check", atlas);
        run("diff", atlas, atlas);
        run("render", atlas, "-o", folder.resolve("o.png"), "--renderer", "cpu");
        Page stored = LooseImages.firstPicture(image);
        Page drawn = PngDecoder.read(folder.resolve("o.png"));
        assertEquals(stored.pixel(16, 16), drawn.pixel(drawn.width() / 2, drawn.height() / 2));

        OpenFile file = Fixtures.open(atlas);
        CharacterSheets sheets = file.sheets().values().iterator().next();
        Document edited = new PageEdits(sheets, sheets.atlasFiles().get(0), page -> page.decode(early -> {}, () -> {}))
                .mergeFrames(List.of(FrameImage.of("more", stored)));
        assertEquals(
                List.of("p.png"),
                edited.unsavedImages().stream()
                        .map(page -> String.valueOf(page.path().getFileName()))
                        .toList());
        assertTrue(Fixtures.text(edited).contains("\"p.png\""));

        run("pack", atlas, "-o", atlas, "--force");
        assertArrayEquals(Files.readAllBytes(FILES.resolve("mixed/" + name)), Files.readAllBytes(image));
        assertTrue(Files.readString(atlas).contains("\"p.png\""));
    }

    @Test
    void aConvertedSheetIsAPngWhateverItWas() throws IOException {
        copy("p.jpg", "p.jpg");
        Path atlas = Fixtures.write(
                folder.resolve("p.xml"),
                Fixtures.sparrow("idle0000").replace("<TextureAtlas>", "<TextureAtlas imagePath=\"p.jpg\">"));
        run("convert", atlas, "--to", "psych", "-o", folder.resolve("mod"));
        assertTrue(ImageFile.isPng(Files.readAllBytes(folder.resolve("mod/images/characters/p.png"))));
    }

    @Test
    void inspectingAPngAtlasDoesNotLoadImageIo() throws IOException, InterruptedException {
        Path atlas = atlasOn(copy("mixed/run0.png", "p.png"));
        String said = ChildJvm.run(
                ChildJvm.with(folder.resolve("home"), "-verbose:class", "pegbar.app.Main", "inspect", atlas));
        assertTrue(said.startsWith("0 ") && said.contains("pegbar.io.image.PngHeader"));
        assertFalse(said.contains("imageio"));
    }
}
