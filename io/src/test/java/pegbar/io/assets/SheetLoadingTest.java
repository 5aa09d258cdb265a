package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pegbar.io.image.ImageFile;
import pegbar.io.rules.Rules;
import pegbar.io.testing.Fixtures;
import pegbar.model.check.FilePosition;
import pegbar.model.check.Problem;

class SheetLoadingTest {
    private static FileSystem fileSystem(String name) {
        return Jimfs.newFileSystem(
                name.equals("windows")
                        ? com.google.common.jimfs.Configuration.windows()
                        : com.google.common.jimfs.Configuration.unix());
    }

    private static Path root(String system) {
        return fileSystem(system).getRootDirectories().iterator().next().resolve("My Games");
    }

    private static Optional<Path> image(OpenFile file) {
        return file.sheets(file.character(null)).image(0).map(ImageFile::path);
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows", "unix"})
    void aModFallsBackOnItsGameAndThenOnFurtherRoots(String system) throws IOException {
        Path game = root(system);
        Path character = Fixtures.mod(
                game.resolve("mods/mine"), Fixtures.PSYCH.replace("characters/hero", "Characters\\\\HERO"), "L0", "U0");
        Path own = game.resolve("mods/mine/images/characters/hero.png");
        assertTrue(Files.isSameFile(own, image(Fixtures.open(character)).orElseThrow()));
        Files.delete(own);
        Path shared = Fixtures.image(game.resolve("assets/shared/images/characters/hero.png"), 2, 2);
        assertTrue(Files.isSameFile(shared, image(Fixtures.open(character)).orElseThrow()));
        Files.delete(shared);

        OpenFile without = Fixtures.open(character);
        Problem missing = Rules.checkText(without).get(0);
        assertEquals(new FilePosition(character.toString(), 17, 11), missing.place());
        assertTrue(
                missing.message().contains("HERO.png") && missing.message().contains("asset root"), missing.message());
        assertEquals(1, without.playable(without.character(null)).clips().frameCount("idle"));

        Path other = Fixtures.image(game.resolveSibling("Other/assets/images/characters/hero.png"), 2, 2);
        assertTrue(Files.isSameFile(
                other,
                image(Fixtures.open(character, game.resolveSibling("Other"))).orElseThrow()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows", "unix"})
    void aRonTextureIsRelativeToTheAssetRoot(String system) {
        Path assets = root(system).resolve("src/assets");
        Fixtures.image(assets.resolve("characters/scout.png"), 1, 1);
        Path right = Fixtures.image(assets.resolve("scout.png"), 1, 1);
        assertEquals(
                Optional.of(right),
                image(Fixtures.open(Fixtures.write(assets.resolve("characters/characters.ron"), Fixtures.RON))));
    }

    @Test
    void anAtlasPrefersTheImageOfItsOwnNameAndSurvivesAnImpossibleOne() {
        Path folder = root("windows");
        Path atlas = Fixtures.write(
                folder.resolve("a.xml"),
                Fixtures.sparrow("f").replace("<TextureAtlas", "<TextureAtlas imagePath='b.png'"));
        assertEquals(Optional.of(Fixtures.image(folder.resolve("b.png"), 1, 1)), image(Fixtures.open(atlas)));
        assertEquals(Optional.of(Fixtures.image(folder.resolve("a.png"), 1, 1)), image(Fixtures.open(atlas)));
        Path odd = Fixtures.write(
                folder.resolve("c.xml"),
                Fixtures.sparrow("f").replace("<TextureAtlas", "<TextureAtlas imagePath='what?*.png'"));
        assertEquals(Optional.empty(), image(Fixtures.open(odd)));
    }

    @Test
    void aNewCharacterNamesItsSheetWithSlashes() {
        assertEquals(
                Optional.of("characters/sub/hero"),
                SheetLoader.funkinName(root("windows").resolve("images\\characters\\sub\\hero.xml")));
    }

    @Test
    void openingAndDecodingHoldNoFileOpen(@TempDir Path folder) throws IOException {
        Path descriptors = Path.of("/proc/self/fd");
        Assumptions.assumeTrue(Files.isDirectory(descriptors), "this system does not list open files");
        OpenFile file = Fixtures.open(Fixtures.mod(folder, Fixtures.PSYCH, "L0"));
        PageStore.blocking()
                .load(file.sheets(file.character(null)).image(0).orElseThrow())
                .await();
        FolderListing.of(folder);
        try (Stream<Path> open = Files.list(descriptors)) {
            for (Path descriptor : open.toList()) {
                assertFalse(descriptor
                        .toFile()
                        .getCanonicalPath()
                        .startsWith(folder.toRealPath().toString()));
            }
        }
    }
}
