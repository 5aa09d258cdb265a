package pegbar.io.layers;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pegbar.io.InputException;
import pegbar.io.assets.CharacterSheets;
import pegbar.io.assets.FileCache;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.SheetLoader;
import pegbar.io.format.Document;
import pegbar.io.image.ImageFile;
import pegbar.io.ops.create.NewCharacter;
import pegbar.io.ops.pack.LayerBake;
import pegbar.io.ops.pack.PackJob;
import pegbar.io.ops.pack.PackPlan;
import pegbar.io.ops.pack.PackRequest;
import pegbar.io.ops.render.ClipPictures;
import pegbar.io.ops.render.LayerOverrides;
import pegbar.io.ops.render.RenderOptions;
import pegbar.io.testing.Fixtures;
import pegbar.io.testing.TestFormats;
import pegbar.io.testing.TestImages;
import pegbar.model.atlas.Atlas;
import pegbar.model.character.CharacterDef;
import pegbar.model.character.Clip;
import pegbar.model.draw.Painter;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Page;
import pegbar.model.image.Recolouring;
import pegbar.model.layer.Layer;
import pegbar.model.layer.LayerComposition;
import pegbar.model.layer.LayerCoverage;
import pegbar.model.pack.PackOptions;
import pegbar.model.raster.CpuRenderer;
import pegbar.model.work.Progress;
import pegbar.testing.TestRequirements;

class LayeredCharacterTest {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path folder;

    private static OpenFile clipped(Path path, UnaryOperator<CharacterDef> change) {
        Document document = Document.read(path);
        CharacterDef changed = change.apply(document.characters().get(0));
        Atlas atlas = SheetLoader.load(path, document.with(changed), changed, new FileCache(List::of))
                .atlas();
        return OpenFile.resolve(path, document.with(LayerComposition.withClips(changed, atlas)), List::of);
    }

    /** Cells of 2 x 1. The body walks and runs; the hat only walks, and its second cell is empty. */
    private OpenFile hero() throws IOException {
        TestImages.png(folder.resolve("body.png"), 4, 2, RED, RED, RED, RED, RED, GREEN, RED, GREEN);
        TestImages.png(folder.resolve("hat/blue.png"), 4, 1, BLUE, 0, 0, 0);
        TestImages.png(folder.resolve("hat/green.png"), 4, 1, GREEN, 0, GREEN, 0);
        Fixtures.write(
                folder.resolve("skin.json"),
                "{\"red\": [\"#FF0000\", \"#00FF00\"], \"next\": [\"#00FF00\", \"#0000FF\"]}");
        return clipped(Fixtures.write(folder.resolve("hero.character.json"), """
                {"format_version": 1, "pixel_art": true, "animations": [], "layers": [
                  {"name": "body", "sheet": "body.png", "grid": "2x1", "rows": ["walk", "run"], "credit": "Body's maker"},
                  {"name": "hat", "sheet": "hat/{variant}.png", "variant": "blue", "grid": "2x1", "rows": ["walk"]}],
                 "zones": [{"name": "skin", "from": ["#FF0000", "#00FF00"], "palette": "skin.json", "slots": ["body"]}]}"""), same -> same);
    }

    private static Page picture(OpenFile file, String clip, int frame) {
        return new ClipPictures(file, RenderOptions.of(null, clip), PackRequest.decoder())
                .draw(new Painter(new CpuRenderer(1)), frame);
    }

    private static OpenFile withVariants(OpenFile file, List<String> variants, String... zones) {
        return new LayerOverrides(variants, List.of(zones)).applyTo(file, new FileCache(List::of), read -> {});
    }

    private OpenFile lpc(String... items) {
        LpcFolder lpc = LpcFolder.read(TestRequirements.corpus("lpc"));
        Path path =
                NewCharacter.createLayered(folder.resolve("lpc" + items.length + ".character.json"), Fixtures.WRITER);
        return clipped(path, character -> {
            CharacterDef dressed = character;
            for (String item : items) {
                String[] parts = item.split(":");
                dressed = lpc.withItem(
                        dressed,
                        path,
                        lpc.items().stream()
                                .filter(one -> one.slot().equals(parts[0]))
                                .findFirst()
                                .orElseThrow(),
                        "male",
                        parts[1]);
            }
            return dressed;
        });
    }

    private static BufferedImage sheet(String name) throws IOException {
        return ImageIO.read(TestRequirements.corpus("lpc/spritesheets/" + name).toFile());
    }

    @Test
    void layersStackSwapHideAndMove() throws IOException {
        OpenFile hero = hero();
        assertArrayEquals(new int[] {BLUE, RED}, picture(hero, "walk", 0).pixels());
        assertArrayEquals(
                new int[] {GREEN, RED},
                picture(withVariants(hero, List.of("hat=green")), "walk", 0).pixels());
        assertArrayEquals(
                new int[] {RED, RED},
                picture(withVariants(hero, List.of("hat=none")), "walk", 0).pixels());
        Page moved = picture(
                clipped(
                        hero.path(),
                        character -> Layer.updateSlot(character, "hat", layer -> layer.withOffset(new Vec2(1, 0)))),
                "walk",
                0);
        assertEquals(List.of(RED, BLUE), List.of(moved.pixel(0, 0), moved.pixel(1, 0)));
        assertTrue(assertThrows(InputException.class, () -> withVariants(hero, List.of("hat=pink")))
                .getMessage()
                .contains("green"));
    }

    @Test
    void aZoneRecoloursItsSlotsInOnePass() throws IOException {
        OpenFile next = withVariants(hero(), List.of("hat=green"), "skin=next");
        assertArrayEquals(new int[] {GREEN, BLUE}, picture(next, "run", 0).pixels());
        assertArrayEquals(new int[] {GREEN, GREEN}, picture(next, "walk", 0).pixels());
        assertArrayEquals(
                new int[] {0xFF010203, 0xFF040506},
                picture(withVariants(hero(), List.of(), "skin=#010203,#040506"), "run", 0)
                        .pixels());
    }

    @ParameterizedTest
    @CsvSource({
        "body_ulpc, body/bodies/male/universal, light, olive",
        "body_ulpc, head/heads/human_male/universal, light, olive",
        "hair_ulpc, hair/plain/male, orange, blonde"
    })
    void recolouringEqualsTheArtistsFiles(String palette, String images, String from, String to) throws IOException {
        Map<String, List<Integer>> ramps =
                PaletteFiles.read(TestRequirements.corpus("lpc/palettes/" + palette + ".json"));
        ImageFile art = ImageFile.of(TestRequirements.corpus("lpc/spritesheets/" + images + "/" + from + ".png"));
        assertEquals(
                TestImages.of(sheet(images + "/" + to + ".png")),
                TestImages.of(
                        PackRequest.decoder().apply(art.recoloured(new Recolouring(ramps.get(from), ramps.get(to))))));
    }

    @Test
    void aGimpPaletteIsOneRamp() {
        Path file = Fixtures.write(
                folder.resolve("ink.gpl"),
                "GIMP Palette\nName: Ink\n# dark first\n  1   2   3\tnight\n250 251 252 day\n");
        assertEquals(
                List.of(List.of(0xFF010203, 0xFFFAFBFC)),
                List.copyOf(PaletteFiles.read(file).values()));
    }

    @Test
    void gapsAreFoundDownToOneCellAndABakeNamesThemWithItsCredits() throws IOException {
        OpenFile hero = hero();
        CharacterSheets sheets = hero.sheets(hero.character(null));
        LayerCoverage coverage =
                LayerCoverage.of(Layer.of(hero.character(null)), sheets.atlas(), sheets.pixels(PackRequest.decoder()));
        assertEquals(
                List.of(true, 1, 0),
                List.of(
                        coverage.cell("hat", "run").isAbsent(),
                        coverage.cell("hat", "walk").missing().size(),
                        coverage.cell("body", "run").missing().size()));
        assertEquals(List.of("walk0001"), coverage.cell("hat", "walk").missing());
        PackPlan plan = PackJob.plan(
                List.of(hero),
                List.of(),
                PackRequest.of(PackOptions.DEFAULT, List::of),
                TestFormats.output("aseprite"),
                folder.resolve("out/hero.json"),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        assertTrue(
                plan.losses().stream().anyMatch(loss -> loss.contains("hat") && loss.contains("run")),
                plan.losses()::toString);
        assertArrayEquals(
                new int[] {BLUE, RED},
                picture(Fixtures.open(plan.file()), "walk", 0).pixels());
        String credits = Files.readString(folder.resolve("out/hero.credits.txt"));
        assertTrue(
                credits.contains("Body's maker") && credits.contains("hat/blue.png") && !credits.contains("green"),
                credits);
    }

    @Test
    void anOversizeWeaponHasTheBodyCentredBetweenItsTwoLayers() throws IOException {
        BufferedImage expected = new BufferedImage(192, 192, BufferedImage.TYPE_INT_ARGB);
        java.awt.Graphics2D g = expected.createGraphics();
        g.drawImage(
                sheet("weapon/sword/longsword/attack_slash/behind/longsword.png")
                        .getSubimage(4 * 192, 3 * 192, 192, 192),
                0,
                0,
                null);
        g.drawImage(sheet("body/bodies/male/universal/light.png").getSubimage(4 * 64, 15 * 64, 64, 64), 64, 64, null);
        g.drawImage(
                sheet("weapon/sword/longsword/attack_slash/longsword.png").getSubimage(4 * 192, 3 * 192, 192, 192),
                0,
                0,
                null);
        assertEquals(
                TestImages.of(expected),
                TestImages.of(picture(lpc("weapon:longsword", "body:light"), "slash_oversize-right", 4)));
    }

    @Test
    void addingACharacterToAListNeedsNoPermissionButReplacingOneDoes() throws IOException {
        Path list = folder.resolve("assets/characters/characters.ron");
        Files.createDirectories(list.getParent());
        Files.writeString(list, """
    (characters: [(name: "old", max_health: 1.0, base_move_speed: 1.0, run_speed_multiplier: 1.0,
    texture_path: "old.png", tile_size: 64, atlas_columns: 9, animations: {})])
    """);
        OpenFile hero = lpc("body:light");
        PackPlan first = LayerBake.toGrid(hero, PackRequest.decoder(), list, Progress.NONE);
        assertEquals(List.of(), first.outputs().replacedFiles());
        Fixtures.WRITER.write(first.outputs(), false, Progress.NONE);
        assertEquals(2, Fixtures.open(list).document().characters().size());
        PackPlan again = LayerBake.toGrid(hero, PackRequest.decoder(), list, Progress.NONE);
        assertTrue(again.outputs().replacedFiles().stream().anyMatch(file -> file.endsWith("characters.ron")));
    }

    @Test
    void anLpcCharacterBakesToTheGamesGridWithExactlyItsCredits() throws IOException {
        Path list = folder.resolve("assets/characters/characters.ron");
        PackPlan plan = LayerBake.toGrid(
                withVariants(lpc("body:light", "shoes:brown"), List.of("shoes=none")),
                PackRequest.decoder(),
                list,
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        OpenFile baked = Fixtures.open(list);
        assertEquals(
                List.of("Jump", "Run", "Walk"),
                baked.character(null).clips().stream().map(Clip::name).sorted().toList());
        assertEquals(
                TestImages.of(sheet("body/bodies/male/run/light.png").getSubimage(3 * 64, 2 * 64, 64, 64)),
                TestImages.of(picture(baked, "Run", 3)));
        assertEquals(
                Stream.of("idle", "jump", "run", "universal")
                        .map(part -> "body/bodies/male/" + part + "/light.png")
                        .toList(),
                Files.readAllLines(folder.resolve("assets/lpc2.credits.txt")).stream()
                        .filter(line -> line.matches("\\S+\\.png"))
                        .toList());
    }

    @Test
    void anOversizeSlashIsExportedAboutOnePivot() {
        OpenFile hero = lpc("weapon:longsword", "body:light");
        PackPlan plan = PackJob.plan(
                List.of(hero),
                List.of(),
                PackRequest.of(PackOptions.DEFAULT, List::of),
                TestFormats.output("hash"),
                folder.resolve("out/hero.json"),
                Progress.NONE);
        Fixtures.WRITER.write(plan.outputs(), false, Progress.NONE);
        List<Vec2> pivots = Document.read(plan.file()).atlas().frames().stream()
                .map(frame -> frame.attributes().pivot())
                .distinct()
                .toList();
        assertTrue(pivots.size() == 1 && pivots.get(0) != null, pivots::toString);
        assertEquals(
                TestImages.of(picture(hero, "slash_oversize-right", 4)),
                TestImages.of(picture(Fixtures.open(plan.file()), "slash_oversize-right", 4)));
    }
}
