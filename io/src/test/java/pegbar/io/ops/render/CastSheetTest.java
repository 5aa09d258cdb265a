package pegbar.io.ops.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.InputException;
import pegbar.io.testing.Fixtures;
import pegbar.model.geom.Rect;
import pegbar.model.image.Page;
import pegbar.model.work.Progress;

class CastSheetTest {
    @TempDir
    Path folder;

    /** A character whose only frame is one pixel of the sheet, drawn at a scale. Its colour is 1 + {@code x}. */
    private Path character(String name, int x, int scale) {
        return Fixtures.character(
                        folder.resolve(name),
                        "characters/" + name + ".json",
                        Fixtures.psych("", "idle:a:7,9").replace("'scale': 1", "'scale': " + scale),
                        "name='a0000' x='" + x + "' y='0' width='1' height='1'")
                .path();
    }

    private static CastSheet draw(long budget, Path... files) {
        return CastSheet.draw(List.of(files), Fixtures::open, RenderOptions.of(null, null), budget, Progress.NONE);
    }

    private static Rect placeOf(Page page, int colour) {
        return IntStream.range(0, page.pixels().length)
                .filter(i -> page.pixels()[i] == colour)
                .mapToObj(i -> new Rect(i % page.width(), Math.floorDiv(i, page.width()), 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
    }

    @Test
    void charactersHaveTheGamesSizesAndStandOnOneLine() {
        CastSheet sheet = draw(100_000, character("a", 0, 10), character("b", 1, 40));
        Rect small = placeOf(sheet.picture(), 0xFF000001);
        Rect large = placeOf(sheet.picture(), 0xFF000002);
        assertEquals(List.of(10.0, 40.0, large.bottom()), List.of(small.height(), large.height(), small.bottom()));
        assertTrue(small.right() < large.x());
        assertEquals(List.of("a", "b"), sheet.names());
    }

    @Test
    void theBudgetShrinksEveryoneAlike() {
        CastSheet sheet = draw(40_000, character("a", 0, 100), character("b", 1, 400));
        assertTrue(sheet.picture().pixels().length <= 40_000);
        assertEquals(
                placeOf(sheet.picture(), 0xFF000002).height() / 4,
                placeOf(sheet.picture(), 0xFF000001).height(),
                1);
        assertTrue(sheet.notes().get(0).contains("scale is lowered"));
    }

    @Test
    void aBrokenCharacterIsNamedAndNoInputIsReplaced() throws IOException {
        Path lost = character("lost", 0, 1);
        Files.delete(folder.resolve("lost/images/characters/hero.png"));
        CastSheet sheet = draw(100_000, lost, Fixtures.write(folder.resolve("bad.json"), "{"), character("ok", 0, 1));
        assertEquals(List.of("ok"), sheet.names());
        assertEquals(
                List.of("bad.json", "lost"),
                sheet.notes().stream()
                        .map(note -> note.substring(1, note.indexOf("\" ")))
                        .sorted()
                        .toList());
        assertThrows(
                InputException.class,
                () -> Fixtures.WRITER.write(
                        sheet.plan(folder.resolve("ok/images/characters/hero.png")), true, Progress.NONE));
    }
}
