package pegbar.io.catalogue;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.Finding;
import pegbar.io.testing.Fixtures;

class GameScannerTest {
    private Path mod = Path.of("");
    private long clock;

    @BeforeEach
    void writeMod(@TempDir Path folder) throws IOException {
        mod = folder.toRealPath();
        sheet("a", 16, "L0000", "U0000");
        sheet("b", 32, "L0000");
        sheet("spare", 64, "L0000");
        Fixtures.write(mod.resolve("images/menu.xml"), Fixtures.sparrow("L0000"));
        Fixtures.image(mod.resolve("images/menu.png"), 8, 8);
        character("one", "a", "L");
        character("two", "a", "U");
        character("three", "b", "absent");
    }

    @Test
    void saysWhatIsSharedAndUnusedAndCountsEachImageOnce() {
        GameCatalogue game = new GameScanner(mod, List::of).scan();
        CatalogueItem one = item(game, "characters/one.json");
        assertEquals(7, game.items().size());
        assertEquals(4 * 16 * 16, one.videoBytes());
        assertEquals(List.of(mod.resolve("images/characters/a.xml")), one.uses());
        assertEquals(List.of(item(game, "characters/two.json")), game.sharingSheetWith(one));
        assertEquals(
                List.of(one.file(), mod.resolve("characters/two.json")),
                item(game, "images/characters/a.xml").usedBy());
        assertEquals(List.of(item(game, "images/characters/spare.xml")), game.unusedSheets());
        assertEquals(4 * (16 * 16 + 32 * 32 + 64 * 64 + 8 * 8), game.videoBytes());
        assertEquals(1, item(game, "characters/three.json").errors());
    }

    @Test
    void aFolderOfCharacterSheetsMayLieDeeperAndHaveAnyLetterCase() {
        Path atlas = Fixtures.write(mod.resolve("images/week2/Characters/old.xml"), Fixtures.sparrow("L0000"));
        GameCatalogue game = new GameScanner(mod, List::of).scan();
        assertEquals(
                List.of(mod.resolve("images/characters/spare.xml"), atlas),
                game.unusedSheets().stream().map(CatalogueItem::file).toList());
    }

    @Test
    void readsOnlyTheHeadersOfImages() throws IOException {
        Path image = mod.resolve("images/characters/a.png");
        Files.write(image, Arrays.copyOf(Files.readAllBytes(image), 40));
        CatalogueItem one = item(new GameScanner(mod, List::of).scan(), "characters/one.json");
        assertEquals(List.of(0, 4L * 16 * 16), List.of(one.errors(), one.videoBytes()));
    }

    @Test
    void readsAgainOnlyWhatAChangeAffects() throws IOException {
        GameScanner scanner = new GameScanner(mod, List::of);
        GameCatalogue before = scanner.scan();
        assertSame(before, scanner.scan());
        character("three", "b", "L");
        GameCatalogue after = scanner.scan();
        assertSame(item(before, "characters/one.json"), item(after, "characters/one.json"));
        assertNotEquals(
                item(before, "characters/three.json").fileState(),
                item(after, "characters/three.json").fileState());
        assertEquals(0, item(after, "characters/three.json").errors());
    }

    @Test
    void agreesWithAFreshScanAndWithCheckAfterAnyChanges() throws IOException {
        Random random = new Random(18);
        GameScanner scanner = new GameScanner(mod, List::of);
        for (int step = 0; step < 40; step++) {
            String name = List.of("one", "two", "three").get(random.nextInt(3));
            String sheet = List.of("a", "b", "spare").get(random.nextInt(3));
            String prefix = random.nextBoolean() ? "L" : "U";
            switch (random.nextInt(9)) {
                case 0 -> sheet(sheet, 4 << random.nextInt(3), prefix + "0000", "L0000");
                case 1 -> touch(Fixtures.write(mod.resolve("characters/" + name + ".json"), "{ \"animations\": ["));
                case 2 -> Files.deleteIfExists(mod.resolve("images/characters/" + sheet + ".png"));
                case 3 ->
                    touch(Fixtures.write(mod.resolve("images/characters/" + sheet + ".xml"), "<TextureAtlas><Sub"));
                default -> character(name, sheet, prefix);
            }
            GameCatalogue game = scanner.scan();
            assertEquals(describe(new GameScanner(mod, List::of).scan()), describe(game), "step " + step);
            CheckJob.Result checked = CheckJob.check(List.of(mod), new CheckJob.Options(false, 0, null), List.of());
            assertEquals(texts(checked.findings()), texts(game.findings()), "step " + step);
        }
    }

    @Test
    void refusesAMissingFolder() {
        assertThrows(InputException.class, () -> new GameScanner(mod.resolve("absent"), List::of).scan());
    }

    private static List<?> describe(GameCatalogue game) {
        return game.items().stream()
                .map(item -> List.of(item.withFindings(List.of()), texts(item.findings())))
                .toList();
    }

    private static List<String> texts(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.problem().severity() + " " + finding.problem())
                .sorted()
                .toList();
    }

    private CatalogueItem item(GameCatalogue game, String file) {
        return game.item(mod.resolve(file)).orElseThrow();
    }

    private void sheet(String name, int side, String... frames) throws IOException {
        touch(Fixtures.write(mod.resolve("images/characters/" + name + ".xml"), Fixtures.sparrow(frames)));
        touch(Fixtures.image(mod.resolve("images/characters/" + name + ".png"), side, side));
    }

    private void character(String name, String sheet, String prefix) throws IOException {
        touch(Fixtures.write(mod.resolve("characters/" + name + ".json"), """
                {"image": "characters/%s", "animations": [{"anim": "idle", "name": "%s", "fps": 24}]}
                """.formatted(sheet, prefix)));
    }

    /** Gives each write its own time, because a test writes faster than the clock of a file system ticks. */
    private void touch(Path file) throws IOException {
        clock += 2000;
        Files.setLastModifiedTime(file, FileTime.fromMillis(clock));
    }
}
