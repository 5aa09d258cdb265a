package pegbar.io.ops.align;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pegbar.io.image.PngEncoder;
import pegbar.io.testing.Fixtures;
import pegbar.model.geom.Vec2;
import pegbar.model.image.Argb;
import pegbar.model.image.Page;

/** Auto-align does not guess when the reference's feet fit in two places of a frame. */
class AutoAlignRepeatedArtTest {
    private static final int SIDE = 96;
    private static final int SPACING = 20;
    private static final int IDLE_LEFT = 10;
    private static final int MOVE_LEFT = 19;

    @TempDir
    Path mod;

    /** Aligns a figure whose idle has two equal legs, and whose other clip has some legs 9 pixels further right. */
    private AutoAlign align(int legs, int offset) throws IOException {
        int[] sheet = new int[2 * SIDE * SIDE];
        draw(sheet, IDLE_LEFT, 2);
        draw(sheet, SIDE + MOVE_LEFT, legs);
        Path path = Fixtures.character(
                        mod,
                        "characters/hero.json",
                        Fixtures.psych("", "idle:a:0,0", "move:b:" + offset + ",0"),
                        "name='a0' x='0' y='0' width='96' height='96'",
                        "name='b0' x='96' y='0' width='96' height='96'")
                .path();
        Files.write(mod.resolve("images/characters/hero.png"), PngEncoder.encode(Page.of(2 * SIDE, SIDE, sheet)));
        return AutoAlign.of(Fixtures.open(path), null, List.of());
    }

    private static void draw(int[] sheet, int left, int legs) {
        for (int y = 40; y < 90; y++) {
            for (int x = 0; x < legs * SPACING; x++) {
                if (y < 70 || x % SPACING < 8) sheet[y * 2 * SIDE + left + x] = Argb.BLACK;
            }
        }
    }

    private static void assertResult(AutoAlign align, int offset, String words) {
        assertEquals(
                new Vec2(offset, 0),
                Fixtures.offset(align.edit().apply(align.playable().character()), "move"));
        assertTrue(align.text().contains(words), align.text());
    }

    @Test
    void feetThatFitInOnePlaceAreMoved() throws IOException {
        assertResult(align(2, 0), MOVE_LEFT - IDLE_LEFT, "->");
    }

    @Test
    void feetThatFitInTwoPlacesAreLeftAlone() throws IOException {
        assertResult(align(3, 0), 0, "more than one place");
    }

    @Test
    void aClipThatIsInRegisterAtEitherPlaceStaysThere() throws IOException {
        for (int offset : List.of(MOVE_LEFT - IDLE_LEFT, MOVE_LEFT - IDLE_LEFT + SPACING)) {
            assertResult(align(3, offset), offset, "already at");
        }
    }
}
