package pegbar.io.assets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.image.PngEncoder;
import pegbar.io.rules.CheckContext;
import pegbar.io.rules.Rule;
import pegbar.io.rules.Rules;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.ProblemCode;
import pegbar.model.draw.Painter;
import pegbar.model.hud.HealthBar;
import pegbar.model.image.Page;
import pegbar.model.raster.CpuRenderer;

/** Icons are found, cut and placed as section "Icons and bar" of each engine's rules says. */
class IconLoaderTest {
    private static final int[] CELLS = {0xFF0000FF, 0xFF00FFFF, 0xFFFF00FF};
    private static final String PSYCH =
            "{'image': 'h', 'animations': [], 'healthicon': 'NAME', 'healthbar_colors': [255, 136, 68]}";
    private static final String V_SLICE =
            "{'assetPath': 'h', 'animations': [], 'isPixel': true, 'healthIcon': {'id': 'NAME'}}";
    private static final String CODENAME = "<character icon='NAME' color='#102030'/>";

    @TempDir
    Path mod;

    @Test
    void psychShowsTheLosingCellButNeverAWinningOne() throws IOException {
        icon("icon-hero.png", 150);
        Path file = character("characters/hero.json", PSYCH, "hero");
        // The fill runs from 342.5 to 937.5, so at 10% the colours meet at 878. The icons start at y = 565.8.
        Page losing = bar(file, 0.2);
        assertEquals(CELLS[1], losing.pixel(990, 570));
        assertEquals(0, losing.pixel(1004, 570));
        assertEquals(CELLS[0], losing.pixel(753, 570));
        assertEquals(0, losing.pixel(749, 570));
        assertEquals(0, losing.pixel(753, 564));
        assertEquals(0xFFFF8844, losing.pixel(400, 650));
    }

    @Test
    void vSliceCutsPixelIconsAt32AndHasItsOwnColours() throws IOException {
        icon("icon-hero.png", 32);
        // The fill runs from 343.5 to 936.5, so at 90% the colours meet at 402.8. The icons start at y = 577.
        Page winning = bar(character("data/characters/hero.json", V_SLICE, "hero"), 1.8);
        assertEquals(CELLS[2], winning.pixel(524, 578));
        assertEquals(0, winning.pixel(528, 578));
        assertEquals(CELLS[1], winning.pixel(281, 578));
        assertEquals(0xFF66FF33, winning.pixel(800, 657));
    }

    @Test
    void codenameFollowsTheStepsAndScaleOfItsSettings() throws IOException {
        icon("cast/hero/icon.png", 10);
        Files.writeString(
                mod.resolve("images/icons/cast/hero/data.xml"),
                "<icon scale='5' antialiasing='false'><step percent='0' name='losing'/><step percent='40' name='winning'/></icon>");
        Path file = character("data/characters/hero.xml", CODENAME, "cast/hero");
        Page even = bar(file, 1);
        assertEquals(CELLS[2], even.pixel(662, 630));
        assertEquals(0, even.pixel(666, 630));
        assertEquals(0xFF102030, even.pixel(800, 657));
        FileCache cache = new FileCache(List::of);
        assertEquals(
                List.of("cast/hero"),
                new IconLoader(file, cache.document(file).format().layout().orElseThrow(), cache).names());
        assertTrue(new GameIndex(cache)
                .candidates(List.of(mod.resolve("images/icons/cast/hero/icon.png")), List.of()).mentions().stream()
                        .anyMatch(mention -> mention.file().equals(file)));
    }

    @Test
    void onlyAnIconThatNeitherTheModNorTheGameHasIsMissing() throws IOException {
        icon("icon-hero.png", 150);
        Files.writeString(mod.resolve("images/icons/icon-broken.png"), "not an image");
        List<String> missing = new ArrayList<>();
        for (String name : List.of("hero", "icon-hero", "bf", "icon-dad", "gone", "broken")) {
            FileCache cache = new FileCache(List::of);
            Path file = character("characters/hero.json", PSYCH, name);
            if (Rules.check(
                            OpenFile.resolve(file, cache.document(file), cache),
                            rule -> rule.needs() == Rule.Need.OTHER_FILES,
                            CheckContext.forGame(cache, 0))
                    .stream()
                    .anyMatch(problem -> problem.code() == ProblemCode.MISSING_ICON)) {
                missing.add(name);
            }
        }
        assertEquals(List.of("gone", "broken"), missing);
    }

    private void icon(String name, int cell) throws IOException {
        int[] pixels = new int[3 * cell * cell];
        Arrays.setAll(pixels, i -> CELLS[i % (3 * cell) / cell]);
        Path image = mod.resolve("images/icons/" + name);
        Files.createDirectories(image.getParent());
        Files.write(image, PngEncoder.encode(Page.of(3 * cell, cell, pixels)));
    }

    private Path character(String path, String text, String icon) throws IOException {
        Files.createDirectories(mod.resolve(path).getParent());
        return Files.writeString(mod.resolve(path), text.replace('\'', '"').replace("NAME", icon));
    }

    private static Page bar(Path file, double health) {
        FileCache cache = new FileCache(List::of);
        CharacterDef character = cache.document(file).characters().get(0);
        CharacterIcon icon = IconLoader.load(file, cache.document(file), character, cache);
        HealthBar.Side side = icon.side(character, image -> Optional.of(image.decode(page -> {}, () -> {})));
        return new Painter(new CpuRenderer())
                .picture(
                        1280,
                        720,
                        0,
                        painter -> new HealthBar(icon.style(), side, side)
                                .paint(painter, health, Double.POSITIVE_INFINITY));
    }
}
