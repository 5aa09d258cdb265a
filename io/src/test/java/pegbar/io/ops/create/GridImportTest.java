package pegbar.io.ops.create;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.assets.OpenFile;
import pegbar.io.assets.PageStore;
import pegbar.io.image.ImageFile;
import pegbar.io.image.PngEncoder;
import pegbar.io.ops.check.CheckJob;
import pegbar.io.rules.Finding;
import pegbar.io.rules.Rules;
import pegbar.io.store.AtomicWriter;
import pegbar.io.testing.Fixtures;
import pegbar.model.character.CharacterDef;
import pegbar.model.check.Problem;
import pegbar.model.check.ProblemCode;
import pegbar.model.check.Severity;
import pegbar.model.field.FieldRole;
import pegbar.model.geom.IntRect;
import pegbar.model.grid.CellLayout;
import pegbar.model.grid.GridDetector;
import pegbar.model.grid.GridEdits;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;
import pegbar.testing.TestRequirements;

class GridImportTest {
    @TempDir
    Path folder;

    private static Page sheet(
            int width, int height, CellLayout cells, int columns, int rows, Function<IntRect, IntRect> art) {
        int[] pixels = new int[width * height];
        for (int cell = 0; cell < columns * rows; cell++) {
            IntRect area = art.apply(new IntRect(
                    cells.margin() + cell % columns * (cells.width() + cells.spacing()),
                    cells.margin() + cell / columns * (cells.height() + cells.spacing()),
                    cells.width(),
                    cells.height()));
            for (int y = area.y(); y < area.bottom(); y++) {
                Arrays.fill(pixels, y * width + area.x(), y * width + area.right(), Argb.BLACK | cell + 1);
            }
        }
        return Page.of(width, height, pixels);
    }

    private static List<String> codes(String text) {
        return Rules.checkText(OpenFile.resolve(Path.of("c.ron"), Fixtures.read("c.ron", text), List::of)).stream()
                .filter(problem -> problem.code() != ProblemCode.MISSING_FILE)
                .map(problem -> problem.severity().id() + " " + problem.code())
                .toList();
    }

    @Test
    void spacingAfterEachCellIsNotTakenForPartOfIt() throws IOException {
        CellLayout cells = new CellLayout(16, 16, 0, 1);
        Page page = sheet(51, 17, cells, 3, 1, cell -> cell);
        assertEquals(Optional.of(cells), GridDetector.of(page));
        assertEquals(
                List.of(0, 17, 34),
                IntStream.range(0, cells.columns(page))
                        .mapToObj(column -> cells.at(0, column).x())
                        .toList());
        GridImport plan = new GridImport(folder.resolve("assets/art/tiles.png"), page, cells);
        plan.write(plan.suggestedFile(), Fixtures.WRITER);
        OpenFile file = Fixtures.open(folder.resolve("assets/characters/characters.ron"));
        assertEquals("art/tiles-grid.png", file.character(null).fields().text(FieldRole.SHEET));
        assertEquals(List.of(), Rules.checkText(file));
        BufferedImage copy =
                ImageIO.read(folder.resolve("assets/art/tiles-grid.png").toFile());
        assertEquals(
                List.of(48, 1, 2, 3),
                List.of(
                        copy.getWidth(),
                        copy.getRGB(15, 0) & 255,
                        copy.getRGB(16, 15) & 255,
                        copy.getRGB(47, 15) & 255));
    }

    @Test
    void seededGridsAreFound() {
        Random random = new Random(2);
        for (int round = 0; round < 60; round++) {
            boolean gutters = round % 2 == 0;
            CellLayout cells = new CellLayout(
                    8 * (2 + random.nextInt(6)),
                    8 * (2 + random.nextInt(6)),
                    gutters ? random.nextInt(4) : 0,
                    gutters ? 1 + random.nextInt(3) : 0);
            int columns = 3 + random.nextInt(6);
            int rows = 3 + random.nextInt(4);
            Page page = sheet(
                    2 * cells.margin() + columns * (cells.width() + cells.spacing()) - cells.spacing(),
                    2 * cells.margin() + rows * (cells.height() + cells.spacing()) - cells.spacing(),
                    cells,
                    columns,
                    rows,
                    cell -> gutters
                            ? cell
                            : new IntRect(
                                    cell.x() + 1 + random.nextInt(3),
                                    cell.y() + 2 + random.nextInt(3),
                                    cell.width() - 6,
                                    cell.height() - 6));
            assertEquals(Optional.of(cells), GridDetector.of(page), "round " + round);
        }
        assertEquals(
                Optional.empty(),
                GridDetector.of(sheet(40, 40, new CellLayout(40, 40, 0, 0), 1, 1, cell -> new IntRect(2, 2, 36, 36))));
    }

    @Test
    void realLpcSheetsAreRecognisedAndGetTheGamesOwnRows() {
        for (Path image : Stream.concat(
                        TestRequirements.corpusFiles("bevy-ron", ".png").stream(),
                        TestRequirements.corpusFiles("lpc", "male/universal/light.png").stream())
                .toList()) {
            Page page = PageStore.blocking().load(ImageFile.of(image)).await();
            CharacterDef character = new GridImport(
                            image, page, GridDetector.of(page).orElseThrow())
                    .character(folder.resolve("characters.ron"));
            assertEquals(
                    page.height() == 1344 ? "8 9, 8 9, 0 7" : "8 9, 38 8, 26 5",
                    character.clips().stream()
                            .map(GridEdits::cellBlockOf)
                            .map(block -> block.y() + " " + block.width())
                            .collect(Collectors.joining(", ")),
                    image.toString());
        }
    }

    @Test
    void whatTheGamesReaderRefusesIsAnErrorAndItsSpellingCanBeFixed() throws IOException {
        String good = Fixtures.RON.replace("tile_size: 0x40", "tile_size: 64");
        String bad = good.replace("tile_size: 64", "tile_size: 64.0")
                .replace("Run:", "\"Run\":")
                .replace("max_health: 90.0", "max_health: \"90\"");
        assertEquals(List.of(), codes(good));
        assertEquals(Collections.nCopies(3, "error game-refuses"), codes(bad));
        Path file = Fixtures.write(folder.resolve("characters.ron"), "\uFEFF" + bad);
        CheckJob.fix(List.of(file), new CheckJob.Options(false, 0, null), List.of(), Fixtures.WRITER);
        assertEquals(good, Files.readString(file));
        assertEquals(
                List.of("error repeated-field"),
                codes(good.replace("mana", "tile_size").replace("3.,", "3,")));
        assertEquals(List.of("error missing-field"), codes(good.replace("max_health", "health")));
        assertEquals(List.of("error bad-value"), codes(good.replace("start_row: 8", "start_row: -1")));
        assertEquals(List.of("warning struct-name"), codes(good.replace("CharactersList", "Cast")));
        assertEquals(
                List.of("warning missing-animation", "warning unknown-animation"), codes(good.replace("Jump", "Idle")));
        assertEquals(List.of("warning frame-time-under-tick"), codes(good.replace("0.08", "0.01")));
    }

    @Test
    void anEmptyCellInsideAClipIsNamed() {
        Path file = Fixtures.write(folder.resolve("characters.ron"), Fixtures.RON.replace("0x40", "2"));
        AtomicWriter.PLAIN.write(
                folder.resolve("scout.png"),
                PngEncoder.encode(sheet(
                        18,
                        84,
                        new CellLayout(2, 2, 0, 0),
                        9,
                        42,
                        cell -> cell.x() == 6 && cell.y() == 22 ? IntRect.EMPTY : cell)));
        List<Finding> found = CheckJob.check(List.of(file), new CheckJob.Options(true, 0, null), List.of())
                .findings();
        assertEquals(
                List.of("Walk of scout blinks out: row 11, column 3 is empty; lower Frames, or check Start row"),
                found.stream()
                        .map(Finding::problem)
                        .filter(problem -> problem.severity() != Severity.NOTE)
                        .map(Problem::message)
                        .toList());
    }
}
